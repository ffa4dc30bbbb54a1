#pragma once

#include "model/document/level.h"

namespace throng::inline model {

struct MergeResult {
  Level level;
  std::vector<std::string> conflicts;  ///< A sentence for each conflict.
};

/// Merges two edited versions of a level, property by property. Both may add to a list. In a
/// conflict ours wins, and an object that one side changed and the other removed is kept. All three
/// levels must be in the same folder.
MergeResult mergeLevels(const Level& base, const Level& ours, const Level& theirs);

}  // namespace throng::inline model
