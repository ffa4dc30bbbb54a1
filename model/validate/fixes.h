#pragma once

#include "model/validate/problem.h"

namespace throng {

/// A null value unsets the property.
Fix settingFix(std::string label, Id id, std::string key, Value value);

Fix deletingFix(Id id);

/// Replaces some text in each of an object's values of a kind. With no replacement, removes them.
Fix replacingFix(std::string label, Id id, FieldKind kind, std::string text, std::string by);

}  // namespace throng
