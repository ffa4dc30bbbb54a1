#pragma once

#include "model/validate/problem.h"

namespace throng::inline model {

/// A null value unsets the property.
Fix settingFix(std::string label, Id id, std::string key, Value value);

Fix deletingFix(Id id);

/// Returns a fix that replaces `text` in an object's values of a kind. An empty `by` removes them.
Fix replacingFix(std::string label, Id id, FieldKind kind, std::string text, std::string by);

}  // namespace throng::inline model
