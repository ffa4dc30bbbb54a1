#include <set>

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/geometry/way.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/links/connections.h"
#include "simcore/nav/path.h"

namespace throng {
namespace {

/// Looks for links that nobody can walk, and blames the end that is cut off from the rest.
class ReachabilityCheck {
 public:
  explicit ReachabilityCheck(Inspection& inspection)
      : inspection_(inspection),
        connections_(inspection.navMesh->graph(),
                     transitsOf(*inspection.navMesh, inspection.level)) {
    for (const Id& id : inspection.level.withRole(role::destination)) {
      ++destinationsOn_[islandOf(id)];
    }
  }

  void checkWays(const Id& from, const Ids& targets) {
    const Index start = targets.empty() ? noIndex : islandOf(from);
    for (const Id& target : targets) {
      const Index end = islandOf(target);
      if (start == end || start == noIndex || end == noIndex || isLinked(from, target)) {
        continue;
      }
      const Ids back = targetsOf(inspection_.level, target, "nextDestinations");
      const bool isReportedOnTheWayBack = destinationsOn_[start] < destinationsOn_[end] &&
                                          std::ranges::count(back, from) > 0 &&
                                          !isLinked(target, from);
      if (!isReportedOnTheWayBack && reported_.insert(target).second) {
        report(from, target);
      }
    }
  }

 private:
  /// A queue must lie on its destination's own ground.
  bool isLinked(const Id& from, const Id& target) const {
    const Level& level = inspection_.level;
    return !level.hasRole(target, role::queuePoint) &&
           connections_.connects(inspection_.navMesh->snap(positionOf(level, from)),
                                 inspection_.navMesh->snap(positionOf(level, target)));
  }

  void report(const Id& from, const Id& target) {
    const std::string text = "cannot be walked to from " + inspection_.quote(from);
    if (const auto gap = findNarrowGap(from, target)) {
      const Value radius = effectiveValue(inspection_.level, settingsId, "agentRadius");
      const auto tenths = [](double metres) { return formatNumber(std::round(metres * 10) / 10); };
      inspection_.warn("narrow-door", target,
                       text + ": the gap at x = " + tenths(gap->x) + ", z = " + tenths(gap->z) +
                           " is too narrow for an agentRadius of " + formatNumber(radius.number()) +
                           " m");
    } else {
      inspection_.warn("unreachable", target, text);
    }
  }

  /// Where the way that people with no width would take leaves the island that it starts on.
  std::optional<Vec3> findNarrowGap(const Id& from, const Id& target) {
    if (!thin_) {
      thin_ = inspection_.bakeWithoutRadius();
    }
    if (!*thin_) {
      return std::nullopt;
    }
    const NavMesh& thin = *(*thin_)->navMesh;
    const NavPoint start = thin.snap(positionOf(inspection_.level, from));
    const NavPoint goal = thin.snap(positionOf(inspection_.level, target));
    if (!start.isValid() || !goal.isValid() || !thin.graph().connects(start, goal)) {
      return std::nullopt;
    }
    Path path;
    path.trace(Route(thin.atlas(), goal), start);
    const int samples = std::min(static_cast<int>(path.length() * 10) + 1, 2000);
    const Index home = islandOf(from);
    for (int sample = 0; sample < samples; ++sample) {
      const Vec3 point =
          path.at(thin, static_cast<float>(sample) / static_cast<float>(samples)).position;
      if (islandAt(point) != home) {
        return point;
      }
    }
    return goal.position;
  }

  Index islandOf(const Id& id) const { return islandAt(positionOf(inspection_.level, id)); }

  Index islandAt(Vec3 position) const {
    const NavPoint point = inspection_.navMesh->snap(position);
    return point.isValid() ? inspection_.navMesh->graph().polygons[point.polygon].island : noIndex;
  }

  Inspection& inspection_;
  Connections connections_;
  std::map<Index, int> destinationsOn_;  ///< By island.
  std::set<Id> reported_;
  std::optional<Result<BakedNavMesh>> thin_;
};

/// The navmesh must have a polygon.
Vec3 nearestGround(const NavMesh& navMesh, Vec3 position) {
  const NavGraph& graph = navMesh.graph();
  const auto nearestIn = [&](Index polygon) {
    return navMesh.onGround(polygon, graph.clampInto(polygon, flat(position))).position;
  };
  return nearestIn(
      std::ranges::min(std::views::iota(0, static_cast<Index>(graph.polygons.size())), {},
                       [&](Index polygon) { return glm::distance(nearestIn(polygon), position); }));
}

}  // namespace

void checkMarkersOnNavMesh(Inspection& inspection) {
  const Level& level = inspection.level;
  std::set<Id> markers;
  for (const auto& [id, record] : level.objects) {
    if (record->hasRole(role::destination) || record->hasRole(role::queuePoint)) {
      markers.insert(id);
    }
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      markers.insert(point);
    }
  }
  if (inspection.navMesh == nullptr || markers.empty()) {
    return;
  }
  if (inspection.navMesh->graph().polygons.empty()) {
    inspection.problems.push_back(
        {Severity::Warning, "no-navmesh", settingsId,
         "The level has nothing to walk on: add a block or import a mesh."});
    return;
  }
  for (const Id& id : markers) {
    if (!inspection.navMesh->snap(positionOf(level, id)).isValid()) {
      const Vec3 ground = nearestGround(*inspection.navMesh, positionOf(level, id));
      inspection.warn(
          "off-navmesh", id, "is more than 2 m from the navmesh, so nobody can reach it",
          settingFix("Move it onto the navmesh", id, "position", positionValue(ground)));
    }
  }
}

void checkReachability(Inspection& inspection) {
  if (inspection.navMesh == nullptr) {
    return;
  }
  const Level& level = inspection.level;
  ReachabilityCheck check(inspection);
  for (const Id& id : level.withRole(role::spawner)) {
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      check.checkWays(point, targetsOf(level, id, "destinations"));
    }
  }
  for (const Id& id : level.withRole(role::destination)) {
    check.checkWays(id, targetsOf(level, id, "nextDestinations"));
    check.checkWays(id, queueOf(level, id));
  }
}

}  // namespace throng
