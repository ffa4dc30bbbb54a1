#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/transforms.h"
#include "model/geometry/preview_path.h"
#include "model/validate/fixes.h"
#include "model/validate/validate.h"
#include "simcore/base/text.h"
#include "simcore/nav/reachability.h"

namespace throng::inline model {

Problems compareNavMeshes(const Level& level, const NavMesh& before, const NavMesh& after) {
  constexpr float noticeable = 0.15F;
  Problems problems;
  const auto report = [&](const char* code, const Id& id, const std::string& text, Fix fix) {
    problems.push_back({Severity::Warning, code, id,
                        "Since the last import, " + inQuotes(level.nameOf(id)) + " " + text + ".",
                        std::move(fix)});
  };
  const Reachability waysBefore(before.graph(), linkLanesOf(before, level));
  const Reachability waysAfter(after.graph(), linkLanesOf(after, level));
  const auto isWalkable = [&](const NavMesh& navMesh, const Id& from, const Id& to) {
    return (&navMesh == &before ? waysBefore : waysAfter)
        .connects(navMesh.snapMarker(positionOf(level, from)),
                  navMesh.snapMarker(positionOf(level, to)));
  };
  for (const auto& [id, record] : level.objects) {
    const NavPoint was =
        standsOnFloor(level, id) ? before.snapMarker(positionOf(level, id)) : NavPoint();
    if (!was.isValid()) {
      continue;
    }
    const NavPoint now = after.snapMarker(positionOf(level, id));
    if (!now.isValid()) {
      report("marker-moved", id, "has lost its floor", {});
    } else if (const float moved = glm::distance(was.position, now.position); moved > noticeable) {
      report("marker-moved", id,
             "takes effect " + formatNumber(std::round(moved * 10.0) / 10) + " m from where it did",
             settingFix("Move it there", id, "position", positionValue(now.position)));
    }
    for (const Id& next : targetsOf(level, id, "nextDestinations")) {
      if (isWalkable(before, id, next) && !isWalkable(after, id, next)) {
        report("route-broke", id, "has no way to " + inQuotes(level.nameOf(next)), {});
      }
    }
  }
  return problems;
}

}  // namespace throng::inline model
