#pragma once

#include "model/document/level.h"

namespace throng {

struct Merger {
  Level level;
  std::vector<std::string> conflicts;  ///< A sentence for each.
};

/// Joins what two people did to one level, property by property. Both may add to a list. Where
/// they disagree, ours stands, and an object that only one of them removed stays. All three levels
/// must be in one folder.
Merger mergeLevels(const Level& base, const Level& ours, const Level& theirs);

}  // namespace throng
