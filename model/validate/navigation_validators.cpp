#include <set>

#include "model/document/resolve.h"
#include "model/validate/validators.h"

namespace throng {
namespace {

void checkWays(Inspection& inspection, const Id& from, const Ids& targets, std::set<Id>& reported) {
  const auto snap = [&](const Id& id) {
    return inspection.navMesh->snap(positionOf(inspection.level, id));
  };
  const NavPoint start = snap(from);
  for (const Id& target : targets) {
    const NavPoint end = snap(target);
    if (start.isValid() && end.isValid() && !inspection.navMesh->graph().connects(start, end) &&
        reported.insert(target).second) {
      inspection.warn("unreachable", target, "cannot be walked to from " + inspection.quote(from));
    }
  }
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
  std::set<Id> reported;
  for (const Id& id : level.withRole(role::spawner)) {
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      checkWays(inspection, point, targetsOf(level, id, "destinations"), reported);
    }
  }
  for (const Id& id : level.withRole(role::destination)) {
    checkWays(inspection, id, targetsOf(level, id, "nextDestinations"), reported);
    checkWays(inspection, id, queueOf(level, id), reported);
  }
}

}  // namespace throng
