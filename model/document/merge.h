#pragma once

#include "model/document/level.h"

namespace throng::inline model {

struct MergeResult {
  Level level;
  std::vector<std::string> conflicts;  ///< A sentence for each conflict.
};

/// Merges two edited versions of a level, property by property. In a conflict ours wins, and an
/// object that one side removed is kept if the other changed it or came to need it. All three
/// levels must be in the same folder.
MergeResult mergeLevels(const Level& base, const Level& ours, const Level& theirs);

}  // namespace throng::inline model
