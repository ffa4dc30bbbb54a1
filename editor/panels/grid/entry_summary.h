#pragma once

#include "model/document/level.h"

namespace throng::inline editor {

/// Returns a line that tells a list's entry from the others: its first member, and those of the
/// rest that are set.
QString summarize(const Level& level, const Field& field, const Value& entry);

}  // namespace throng::inline editor
