#pragma once

#include <span>
#include <vector>

#include "simcore/nav/cluster_graph.h"

namespace throng {

/// A few bends that take a walker round people who stand, and back to its route.
struct WayRound {
  std::array<Vec2, 5> bends{};
  std::int32_t count = 0;
};

/// Finds a way through people who stand, by an A* search over a lattice round the walker. The
/// navmesh knows nothing of them, and steering sees only the nearest.
class WayRoundPlanner {
 public:
  /// The farthest that a goal may be, in metres.
  static constexpr float reach = 12;
  /// The lattice extends this far to each side.
  static constexpr float halfWidth = 16;

  void start(const NavPoint& from);
  /// Makes each step within `clearance` of a point count as `cost` metres more.
  void addStander(Vec2 position, float clearance, float cost);
  /// Returns no bends when it is best to go straight, or when the lattice holds no way.
  WayRound plan(const ClusterGraph& ground, Vec2 goal);

 private:
  struct Node {
    float penalty = 0;
    float cost = noWay;  ///< Of the best way to it so far.
    Index polygon = noIndex;
    Index before = noIndex;
  };

  Vec2 positionOf(Index node) const;
  Index nodeAt(Vec2 point) const;
  Index search(const ClusterGraph& ground, Vec2 goal);
  void expand(const ClusterGraph& ground, Index node, Vec2 goal);
  bool isShortcut(const ClusterGraph& ground, Index from, Index to) const;

  NavPoint from_;
  std::vector<Node> nodes_;
  std::vector<std::pair<float, Index>> open_;  ///< A heap, with the lowest estimate first.
  std::vector<Index> trail_;
};

}  // namespace throng
