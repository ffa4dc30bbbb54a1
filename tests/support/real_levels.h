#pragma once

#include <optional>

#include "tests/support/test_level.h"

namespace throng::test {

/// The paths of the real maps, within the test data's `levels`.
std::vector<std::string> realMaps();
/// The same, but only the small ones in the quick tier.
std::vector<std::string> realMapsOfTier();

/// Returns a level that holds just this map, at a person's scale. Without the test data, there is
/// none.
std::optional<TestLevel> levelOfRealMap(const std::string& map);

/// Returns the area of each polygon of the navmesh's largest island, and 0 for each of the rest.
std::vector<float> areasOnLargestIsland(const NavGraph& graph);

}  // namespace throng::test
