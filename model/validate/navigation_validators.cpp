#include <set>

#include "model/document/resolve.h"
#include "model/validate/validators.h"

namespace throng {
namespace {

/// Looks for links that nobody can walk, and blames the end that is cut off from the rest.
class ReachabilityCheck {
 public:
  explicit ReachabilityCheck(Inspection& inspection) : inspection_(inspection) {
    for (const Id& id : inspection.level.withRole(role::destination)) {
      ++destinationsOn_[islandOf(id)];
    }
  }

  void checkWays(const Id& from, const Ids& targets) {
    const Index start = targets.empty() ? noIndex : islandOf(from);
    for (const Id& target : targets) {
      const Index end = islandOf(target);
      if (start == end || start == noIndex || end == noIndex) {
        continue;
      }
      const Ids back = targetsOf(inspection_.level, target, "nextDestinations");
      const bool isReportedOnTheWayBack =
          destinationsOn_[start] < destinationsOn_[end] && std::ranges::count(back, from) > 0;
      if (!isReportedOnTheWayBack && reported_.insert(target).second) {
        inspection_.warn("unreachable", target,
                         "cannot be walked to from " + inspection_.quote(from));
      }
    }
  }

 private:
  Index islandOf(const Id& id) const {
    const NavPoint point = inspection_.navMesh->snap(positionOf(inspection_.level, id));
    return point.isValid() ? inspection_.navMesh->graph().polygons[point.polygon].island : noIndex;
  }

  Inspection& inspection_;
  std::map<Index, int> destinationsOn_;  ///< By island.
  std::set<Id> reported_;
};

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
      inspection.warn("off-navmesh", id,
                      "is more than 2 m from the navmesh, so nobody can reach it");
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
