#include "simcore/nav/route.h"

#include <limits>
#include <queue>

namespace throng {
namespace {

constexpr float noWay = std::numeric_limits<float>::infinity();

}  // namespace

Route::Route(const NavGraph& graph, const NavPoint& goal)
    : goal_(goal), steps_(graph.edges.size(), {noWay, noIndex}) {
  // Dijkstra's search, outward from the goal. Ties go to the lower portal, on any platform.
  using Candidate = std::pair<float, Index>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
  const auto offerWaysInto = [&](Index polygon, Vec3 onward, float remaining, Index next) {
    for (const Index exit : graph.edgesOf(polygon)) {
      const NavEdge& edge = graph.edges[exit];
      const float total =
          remaining + glm::distance(edge.middle(), onward) * graph.polygons[polygon].cost;
      const bool isWayIn = edge.twin != noIndex && !graph.edges[edge.twin].isClosed;
      if (isWayIn && exit != next && total < steps_[edge.twin].remaining) {
        steps_[edge.twin] = {total, next};
        open.emplace(total, edge.twin);
      }
    }
  };

  offerWaysInto(goal.polygon, goal.position, 0, noIndex);
  while (!open.empty()) {
    const auto [remaining, portal] = open.top();
    open.pop();
    const NavEdge& edge = graph.edges[portal];
    const Index owner = graph.edges[edge.twin].neighbor;
    if (remaining == steps_[portal].remaining && owner != goal.polygon) {
      offerWaysInto(owner, edge.middle(), remaining, portal);
    }
  }
}

Index Route::firstPortal(const NavGraph& graph, const NavPoint& from) const {
  Index best = noIndex;
  float shortest = noWay;
  if (from.polygon == goal_.polygon) {
    return best;
  }
  for (const Index portal : graph.edgesOf(from.polygon)) {
    const float total =
        steps_[portal].remaining + glm::distance(from.position, graph.edges[portal].middle()) *
                                       graph.polygons[from.polygon].cost;
    if (total < shortest) {
      best = portal;
      shortest = total;
    }
  }
  return best;
}

}  // namespace throng
