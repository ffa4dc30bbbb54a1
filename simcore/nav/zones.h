#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// What a gate, a cost volume or a one-way lane does to its polygons.
struct ZoneRule {
  std::uint64_t key = 0;
  bool isClosed = false;
  float cost = 1;
  std::vector<Vec3> flow{};  ///< The middle line of a one-way lane.

  bool operator==(const ZoneRule&) const = default;
};

/// Applies these rules and no others to `graph`, a copy of `baked`. No agent can walk into a closed
/// zone, and one that is caught inside can walk out on any side.
void applyZoneRules(NavGraph& graph, const NavGraph& baked, std::span<const ZoneRule> rules);

/// Numbers the islands, and lists those that can be reached from inside each closed gate.
void findIslands(NavGraph& graph);

}  // namespace throng
