#pragma once

#include <optional>
#include <string>

#include "simcore/fields/field.h"

namespace throng {

/// Why a value does not suit its field.
struct Misfit {
  enum class Kind { WrongType, OutOfRange };
  Kind kind;
  std::string message;  ///< Follows the property's name: "must be a number, not true".
};

/// Looks at the value itself, and not into the items of a list or the members of an entry.
std::optional<Misfit> findMisfit(const Field& field, const Value& value);

/// Whether the value and all that is nested in it suit the field. Undeclared keys do no harm.
bool fits(const Field& field, const Value& value);

}  // namespace throng
