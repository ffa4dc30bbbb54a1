#include "simcore/nav/lane_network.h"

#include <map>

#include "simcore/nav/path.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

constexpr float nodeSpacing = 2.5F;
constexpr float mostNodesASegment = 2000;

/// Returns points along a lane's middle line, with one at each of its own.
std::vector<Vec3> samplesOf(const Lane& lane) {
  std::vector<Vec3> samples;
  for (const Vec3 end : lane.points) {
    const Vec3 start = samples.empty() ? end : samples.back();
    const auto count = static_cast<int>(std::min(
        std::ceil(glm::distance(flat(start), flat(end)) / nodeSpacing), mostNodesASegment));
    for (int step = 1; step <= (samples.empty() ? 1 : count); ++step) {
      samples.push_back(
          glm::mix(start, end, static_cast<float>(step) / static_cast<float>(std::max(count, 1))));
    }
  }
  return samples;
}

/// Carries a chain on to a sample, round any small thing in the way. Returns false if it cannot.
bool extend(const NavMesh& navMesh, std::vector<NavPoint>& chain, Vec3 sample) {
  const NavGraph& graph = navMesh.graph();
  const NavPoint last = chain.back();
  if (const WalkEnd end = walkStraight(graph, last.polygon, flat(last.position), flat(sample));
      end.wall == nullptr) {
    chain.push_back(navMesh.onGround(end.polygon, end.point));
    return true;
  }
  const NavPoint next = navMesh.snapMarker(sample);
  if (!graph.connects(last, next)) {
    return false;
  }
  Path path;
  path.trace(Route(navMesh.clusterGraph(), next), last);
  if (path.length() > 2 * glm::distance(last.position, next.position) + 4) {
    return false;
  }
  for (const NavPoint& corner : path.corners() | std::views::drop(1)) {
    chain.push_back(navMesh.onGround(corner.polygon,
                                     nudgeInside(graph, corner.polygon, flat(corner.position))));
  }
  return true;
}

float roomBeside(const NavGraph& graph, const NavPoint& point, Vec2 side, float most) {
  const Vec2 from = flat(point.position);
  constexpr float wallGap = 0.15F;
  const Vec2 reached =
      walkStraight(graph, point.polygon, from, from + side * (most + wallGap)).point;
  return std::max(glm::distance(from, reached) - wallGap, 0.0F);
}

}  // namespace

LaneNetwork::LaneNetwork(const NavMesh& navMesh, std::span<const Lane> lanes) {
  const NavGraph& graph = navMesh.graph();
  for (Index index = 0; index < std::ssize(lanes); ++index) {
    std::vector<NavPoint> chain;
    for (const Vec3 sample : samplesOf(lanes[index])) {
      if (!chain.empty() && extend(navMesh, chain, sample)) {
        continue;
      }
      // A sample inside a stall or a planter is passed over. One beyond a wall starts a new chain.
      const NavPoint ground = navMesh.snapMarker(sample);
      const bool isAside = !chain.empty() && !graph.connects(chain.back(), ground) &&
                           glm::distance(chain.back().position, sample) < 4 * nodeSpacing;
      if (ground.isValid() && !isAside) {
        addChain(graph, chain, lanes[index], index);
        chain = {ground};
      }
    }
    addChain(graph, chain, lanes[index], index);
  }
  std::ranges::sort(cells_);
  addCrossings(graph, lanes);
  std::ranges::stable_sort(hops_, {}, &Hop::to);
}

void LaneNetwork::addChain(const NavGraph& graph, std::span<const NavPoint> points,
                           const Lane& lane, Index index) {
  // People need room to pass each other without stepping off.
  constexpr float verge = 0.35F;
  const float half = std::max(lane.width / 2 - verge, 0.0F);
  for (std::size_t at = 0; at < points.size() && points.size() > 1; ++at) {
    const Vec2 here = flat(points[at].position);
    const Vec2 before = unitOr(here - flat(points[at > 0 ? at - 1 : at].position), {0, 0});
    const Vec2 after =
        unitOr(flat(points[std::min(at + 1, points.size() - 1)].position) - here, {0, 0});
    const Vec2 along = unitOr(before + after, {0, 1});
    const auto node = static_cast<Index>(nodes_.size());
    nodes_.push_back({points[at], index, along,
                      roomBeside(graph, points[at], perpendicular(along), half),
                      roomBeside(graph, points[at], -perpendicular(along), half)});
    cells_.emplace_back(cellOf(here).y, cellOf(here).x, node);
    if (at > 0) {
      hops_.push_back({node - 1, node, lane.cost});
    }
    if (at > 0 && !lane.oneWay) {
      hops_.push_back({node, node - 1, lane.cost});
    }
  }
}

void LaneNetwork::addCrossings(const NavGraph& graph, std::span<const Lane> lanes) {
  constexpr float longestCrossing = 12;
  std::map<Index, std::pair<float, Index>> nearest;  // On each other lane.
  for (Index from = 0; from < std::ssize(nodes_); ++from) {
    nearest.clear();
    forEachNear(nodes_[from].point.position, longestCrossing, [&](Index to, float metres) {
      // A lane that comes back on itself can be crossed to as well.
      const bool isOnward =
          nodes_[to].lane == nodes_[from].lane &&
          std::abs(to - from) <= static_cast<int>(2 * longestCrossing / nodeSpacing);
      if (!isOnward) {
        auto& best = nearest.try_emplace(nodes_[to].lane, metres, to).first->second;
        best = std::min(best, std::pair(metres, to));
      }
    });
    for (const auto& [lane, best] : nearest) {
      const auto [metres, to] = best;
      if (canWalkStraight(graph, nodes_[from].point, nodes_[to].point)) {
        // Where two lanes meet, the step from one to the other is still on a lane.
        const bool meet = metres <= (lanes[lane].width + lanes[nodes_[from].lane].width) / 2;
        hops_.push_back({from, to, meet ? std::min(1.0F, lanes[lane].cost + 0.2F) : 1});
      }
    }
  }
}

}  // namespace throng
