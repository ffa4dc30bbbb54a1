#include "simcore/movement/way_round.h"

#include <algorithm>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

constexpr float latticeStep = 0.25F;
constexpr int latticeSide = static_cast<int>(2 * WayRoundPlanner::halfWidth / latticeStep);
/// Bounds the time of one search to about a millisecond.
constexpr int mostExpansions = 6000;

}  // namespace

void WayRoundPlanner::start(const NavPoint& from) {
  from_ = from;
  nodes_.assign(latticeSide * latticeSide, {});
  open_.reserve(nodes_.size());
  trail_.reserve(nodes_.size());
}

void WayRoundPlanner::addStander(Vec2 position, float clearance, float cost) {
  // A slight cost beyond the clearance keeps the way in the middle of a gap.
  const float margin = clearance + 0.3F;
  const Index low = nodeAt(position - margin);
  const Index high = nodeAt(position + margin);
  for (Index row = low / latticeSide; row <= high / latticeSide; ++row) {
    for (Index column = low % latticeSide; column <= high % latticeSide; ++column) {
      const Index node = row * latticeSide + column;
      const float distance = glm::distance(positionOf(node), position);
      nodes_[node].penalty +=
          distance < clearance ? cost : 0.5F * std::max(margin - distance, 0.0F);
    }
  }
}

WayRound WayRoundPlanner::plan(const ClusterGraph& ground, Vec2 goal) {
  trail_.clear();
  for (Index node = search(ground, goal); node != noIndex; node = nodes_[node].before) {
    trail_.push_back(node);
  }
  std::ranges::reverse(trail_);
  WayRound way;
  std::size_t bend = 0;
  for (std::size_t next = 2; next < trail_.size() && way.count < std::ssize(way.bends); ++next) {
    if (!isShortcut(ground, trail_[bend], trail_[next])) {
      bend = next - 1;
      way.bends[way.count++] = positionOf(trail_[bend]);
    }
  }
  return way;
}

Vec2 WayRoundPlanner::positionOf(Index node) const {
  const glm::ivec2 cell(node % latticeSide, node / latticeSide);
  return flat(from_.position) + Vec2(cell - latticeSide / 2) * latticeStep;
}

Index WayRoundPlanner::nodeAt(Vec2 point) const {
  const Vec2 steps = (point - flat(from_.position)) / latticeStep + (latticeSide / 2.0F + 0.5F);
  const glm::ivec2 cell(glm::clamp(steps, Vec2(0), Vec2(latticeSide - 1)));
  return cell.y * latticeSide + cell.x;
}

/// Returns the node at which the way ends, or `noIndex`.
Index WayRoundPlanner::search(const ClusterGraph& ground, Vec2 goal) {
  const Index first = nodeAt(flat(from_.position));
  nodes_[first] = {.cost = 0, .polygon = from_.polygon};
  open_.assign(1, {0.0F, first});
  for (int expansions = 0; !open_.empty() && expansions < mostExpansions;) {
    std::ranges::pop_heap(open_, std::greater());
    const auto [estimate, node] = open_.back();
    open_.pop_back();
    const float toGo = glm::distance(positionOf(node), goal);
    if (toGo < 1.5F * latticeStep) {
      return node;
    }
    if (estimate <= nodes_[node].cost + toGo) {
      expand(ground, node, goal);
      ++expansions;
    }
  }
  return noIndex;
}

void WayRoundPlanner::expand(const ClusterGraph& ground, Index node, Vec2 goal) {
  const Index column = node % latticeSide;
  const Index row = node / latticeSide;
  if (std::min(column, row) == 0 || std::max(column, row) == latticeSide - 1) {
    return;
  }
  const Node& own = nodes_[node];
  const Vec2 here = positionOf(node);
  const float height = ground.graph().polygons[own.polygon].centre.y;
  for (int way = 0; way < 9; ++way) {
    const Index next = node + (way / 3 - 1) * latticeSide + way % 3 - 1;
    const Vec2 there = positionOf(next);
    const float cost = own.cost + nodes_[next].penalty +
                       ground.costOf(own.polygon, atHeight(here, height), atHeight(there, height));
    if (!(cost < nodes_[next].cost)) {
      continue;
    }
    if (const WalkEnd end = walkStraight(ground.graph(), own.polygon, here, there);
        end.wall == nullptr) {
      nodes_[next] = {nodes_[next].penalty, cost, end.polygon, node};
      open_.emplace_back(cost + glm::distance(there, goal), next);
      std::ranges::push_heap(open_, std::greater());
    }
  }
}

/// Whether a straight walk between two nodes of the way costs no more than the way does.
bool WayRoundPlanner::isShortcut(const ClusterGraph& ground, Index from, Index to) const {
  const Vec2 start = positionOf(from);
  const Vec2 end = positionOf(to);
  const Index polygon = nodes_[from].polygon;
  const NavPoint point{atHeight(start, ground.graph().polygons[polygon].centre.y), polygon};
  if (walkStraight(ground.graph(), polygon, start, end).wall != nullptr ||
      !ground.allowsWalk(point, atHeight(end, point.position.y))) {
    return false;
  }
  const Vec2 span = glm::abs(end - start);
  const int steps = static_cast<int>(std::floor(std::max(span.x, span.y) / latticeStep + 0.5F));
  float cost = costOfWalk(ground.graph(), point, end);
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    cost += nodes_[nodeAt(glm::mix(start, end, share))].penalty;
  }
  return cost <= nodes_[to].cost - nodes_[from].cost + 0.1F;
}

}  // namespace throng
