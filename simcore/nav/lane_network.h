#pragma once

#include <tuple>

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/lane.h"

namespace throng {

/// A level's lanes, fitted to its navmesh as chains of nodes a few metres apart.
class LaneNetwork {
 public:
  /// People look this many metres around them for a lane.
  static constexpr float noticeDistance = 20;

  struct Node {
    NavPoint point;
    Index lane = noIndex;
    Vec2 along{0};  ///< The unit direction toward the lane's last point.
    /// The metres that people can use on each side, as seen along the lane.
    float right = 0;
    float left = 0;
  };

  /// A straight walk between two nodes: along a lane, or across to another that is near.
  struct Hop {
    Index from;
    Index to;
    float cost;  ///< For each metre.
  };

  LaneNetwork() = default;
  LaneNetwork(const NavMesh& navMesh, std::span<const Lane> lanes);

  const std::vector<Node>& nodes() const { return nodes_; }
  /// In the order of the nodes that they lead to.
  const std::vector<Hop>& hops() const { return hops_; }

  /// Calls `visit(node, metres)` for the nodes within `reach`, which is `noticeDistance` at most.
  void forEachNear(Vec3 point, float reach, auto visit) const {
    const glm::ivec2 low = cellOf(flat(point) - reach);
    const glm::ivec2 high = cellOf(flat(point) + reach);
    for (int row = low.y; row <= high.y; ++row) {
      auto entry = std::ranges::lower_bound(cells_, std::tuple(row, low.x, noIndex));
      for (; entry != cells_.end() && *entry < std::tuple(row, high.x + 1, noIndex); ++entry) {
        const Index node = std::get<2>(*entry);
        if (const float metres = glm::distance(point, nodes_[node].point.position);
            metres <= reach) {
          visit(node, metres);
        }
      }
    }
  }

 private:
  static glm::ivec2 cellOf(Vec2 point) { return glm::floor(point / (noticeDistance / 2)); }
  void addChain(const NavGraph& graph, std::span<const NavPoint> points, const Lane& lane,
                Index index);
  void addCrossings(const NavGraph& graph, std::span<const Lane> lanes);

  std::vector<Node> nodes_;
  std::vector<Hop> hops_;
  std::vector<std::tuple<int, int, Index>> cells_;  ///< Each node's row and column, in order.
};

}  // namespace throng
