#include "model/geometry/preview_path.h"

#include "model/document/resolve.h"
#include "simcore/nav/path.h"
#include "simcore/nav/trip_planner.h"
#include "simcore/nav/walk.h"

namespace throng::inline model {
namespace {

/// Adds a straight stretch, which rises and falls with the ground.
void drape(const NavMesh& navMesh, NavPoint from, Vec3 to, std::vector<Vec3>& corners) {
  const Vec3 start = from.position;
  const int steps = std::clamp(static_cast<int>(glm::distance(start, to) * 2), 1, 200);
  for (int step = 1; step <= steps; ++step) {
    const Vec3 aim = glm::mix(start, to, static_cast<float>(step) / static_cast<float>(steps));
    const WalkEnd end = walkSliding(navMesh.graph(), from.polygon, flat(from.position), flat(aim));
    const NavPoint next = navMesh.onGround(end.polygon, end.point);
    if (std::abs(next.position.y - from.position.y) > 0.02F) {
      corners.insert(corners.end(), {from.position, next.position});
    }
    from = next;
  }
  corners.push_back(to);
}

/// Appends a walk's corners in reverse, since a plan is read from the goal backward.
void addWalk(const NavMesh& navMesh, const NavPoint& start, const NavPoint& goal,
             std::vector<Vec3>& backward) {
  Path path(start, goal);
  if (!canWalkStraight(navMesh.graph(), start, goal)) {
    path.trace(Route(navMesh.clusterGraph(), goal), start);
  }
  std::vector<Vec3> corners;
  for (std::size_t end = 1; end < path.corners().size(); ++end) {
    drape(navMesh, path.corners()[end - 1], path.corners()[end].position, corners);
  }
  backward.insert(backward.end(), corners.rbegin(), corners.rend());
}

}  // namespace

std::vector<Link> linksOf(const Level& level) {
  std::vector<Link> links;
  for (const Id& id : level.withRole(role::link)) {
    links.push_back(resolve<Link>(level, id));
  }
  return links;
}

PreviewPath findPreviewPath(const NavMesh& navMesh, std::span<const LinkLane> linkLanes, Vec3 from,
                            Vec3 to) {
  const NavPoint start = navMesh.snapMarker(from);
  NavPoint goal = navMesh.snapMarker(to);
  const auto walk = [&](Index after, Index next) {
    const NavPoint& a = after == noIndex ? start : linkLanes[after].exit;
    const NavPoint& b = next == noIndex ? goal : linkLanes[next].entry;
    return navMesh.graph().connects(a, b) ? glm::distance(a.position, b.position) : noWay;
  };
  const auto ride = [&](Index at) { return glm::distance(linkLanes[at].from, linkLanes[at].to); };
  TripPlanner planner;
  const bool needsLinkLanes = walk(noIndex, noIndex) == noWay;
  if (planner.plan(needsLinkLanes ? static_cast<Index>(linkLanes.size()) : 0, walk, ride) ==
      noWay) {
    return {{from, to}, true};
  }
  std::vector<Vec3> corners = {to};
  for (Index at = planner.last(); at != noIndex; at = planner.before(at)) {
    addWalk(navMesh, linkLanes[at].exit, std::exchange(goal, linkLanes[at].entry), corners);
    corners.insert(corners.end(), {linkLanes[at].to, linkLanes[at].from});
  }
  addWalk(navMesh, start, goal, corners);
  corners.push_back(from);
  std::ranges::reverse(corners);
  return {corners, false};
}

}  // namespace throng::inline model
