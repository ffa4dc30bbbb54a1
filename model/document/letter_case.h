#pragma once

#include <span>

#include "simcore/types/fields/field.h"

// A name that is typed in another letter case, or with stray spaces, is read as the real one.

namespace throng::inline model {

/// Returns the one of `names` that `typed` stands for, or else `typed`.
std::string realName(const std::string& typed, std::span<const std::string> names);

/// Gives each key its `realName`, unless the map has that key already.
void mendKeys(Value::Map& members, std::span<const std::string> keys);

/// Gives real names to the keys, choices and ports in an object's values, at any depth.
void mendNames(const Field& entry, Value::Map& values);

}  // namespace throng::inline model
