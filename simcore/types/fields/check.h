#pragma once

#include <optional>
#include <string>

#include "simcore/types/fields/field.h"

namespace throng {

/// Why a value does not suit its field.
struct ValueMismatch {
  enum class Kind { WrongType, OutOfRange };
  Kind kind;
  std::string message;  ///< Follows the property's name: "must be a number, not true".
};

/// Returns why a value does not suit its field, or nothing. It does not check the items of a list
/// or the members of an entry.
std::optional<ValueMismatch> findMismatch(const Field& field, const Value& value);

/// Whether the value and everything nested in it suit the field. Undeclared keys are ignored.
bool fits(const Field& field, const Value& value);

}  // namespace throng
