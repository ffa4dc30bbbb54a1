#include "simcore/nav/lane_guide.h"

#include <queue>

#include "simcore/nav/path.h"
#include "simcore/nav/walk.h"

namespace throng {

void LaneGuide::follow(const NavGraph& graph) {
  fields_.clear();
  hopCosts_.clear();
  for (const LaneNetwork::Hop& hop : network_.hops()) {
    const NavPoint& from = network_.nodes()[hop.from].point;
    const NavPoint& to = network_.nodes()[hop.to].point;
    const bool isOpen = !graph.hasClosedZones || (!graph.polygons[from.polygon].isClosed &&
                                                  canWalkStraight(graph, from, to));
    // The floor keeps each hop's cost above rounding, so that costs fall strictly along a way.
    hopCosts_.push_back(isOpen ? 0.01F + hop.cost * effortOfWalk(graph, from, to.position) : noWay);
  }
}

std::shared_ptr<const LaneField> LaneGuide::fieldTo(Index goal) const {
  auto field = fields_.find(goal);
  if (!field) {
    field = std::make_shared<LaneField>(makeField(*routes_.routeTo(goal)));
    fields_.add(goal, field, field->size() * sizeof(NextHop));
  }
  return field;
}

// This is Dijkstra's search, outward from the goal. The way from a node straight to the goal is
// slow to measure, so the node enters with the distance as the crow flies. It is measured only if
// no lane has done better by the time that it comes up.
LaneField LaneGuide::makeField(const Route& route) const {
  const std::vector<LaneNetwork::Node>& nodes = network_.nodes();
  LaneField field(nodes.size());
  using Entry = std::tuple<float, Index, bool>;  // The flag is set for an estimate.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (Index node = 0; node < std::ssize(nodes); ++node) {
    const NavPoint& point = nodes[node].point;
    if (route.graph().connects(point, route.goal()) &&
        !route.graph().polygons[point.polygon].isClosed) {
      open.emplace(glm::distance(flat(point.position), flat(route.goal().position)), node, true);
    }
  }
  const auto offer = [&](Index node, float remaining, Index next) {
    if (remaining < field[node].remaining) {
      field[node] = {remaining, next};
      open.emplace(remaining, node, false);
    }
  };
  while (!open.empty()) {
    const auto [remaining, node, isEstimate] = open.top();
    open.pop();
    if (isEstimate && remaining < field[node].remaining) {
      offer(node, effortOfWay(route, nodes[node].point), noIndex);
    } else if (!isEstimate && remaining == field[node].remaining) {
      for (const auto& hop :
           std::ranges::equal_range(network_.hops(), node, {}, &LaneNetwork::Hop::to)) {
        offer(hop.from, remaining + hopCosts_[&hop - network_.hops().data()], node);
      }
    }
  }
  return field;
}

}  // namespace throng
