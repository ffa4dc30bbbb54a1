#include <set>

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/geometry/preview_path.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/nav/path.h"
#include "simcore/nav/reachability.h"
#include "simcore/types/objects/area.h"

namespace throng::inline model {
namespace {

/// Finds connections that cannot be walked, and reports the end that is cut off from the rest.
class ReachabilityCheck {
 public:
  explicit ReachabilityCheck(ValidationContext& context)
      : context_(context),
        reachability_(context.navMesh->graph(), linkLanesOf(*context.navMesh, context.level)) {
    for (const Id& id : context.level.withRole(role::destination)) {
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
      const Ids back = targetsOf(context_.level, target, "nextDestinations");
      const bool isReportedOnTheWayBack = destinationsOn_[start] < destinationsOn_[end] &&
                                          std::ranges::count(back, from) > 0 &&
                                          !isLinked(target, from);
      if (!isReportedOnTheWayBack && reported_.insert(target).second) {
        report(from, target);
      }
    }
  }

 private:
  /// Whether links lead to the target. A queue point must be on its destination's own island.
  bool isLinked(const Id& from, const Id& target) const {
    const Level& level = context_.level;
    return !level.hasRole(target, role::queuePoint) &&
           reachability_.connects(context_.navMesh->snapMarker(positionOf(level, from)),
                                  context_.navMesh->snapMarker(positionOf(level, target)));
  }

  void report(const Id& from, const Id& target) {
    const std::string text = "cannot be walked to from " + context_.quote(from);
    if (const auto gap = findNarrowGap(from, target)) {
      const Value radius = effectiveValue(context_.level, settingsId, "agentRadius");
      const auto tenths = [](double metres) { return formatNumber(std::round(metres * 10) / 10); };
      context_.warn("narrow-door", target,
                    text + ": the gap at x = " + tenths(gap->x) + ", z = " + tenths(gap->z) +
                        " is too narrow for an agentRadius of " + formatNumber(radius.number()) +
                        " m");
    } else {
      context_.warn("unreachable", target, text);
    }
  }

  /// Returns where the path of an agent with no radius leaves the island that it starts on.
  std::optional<Vec3> findNarrowGap(const Id& from, const Id& target) {
    if (!thin_) {
      thin_ = context_.bakeWithoutRadius();
    }
    if (!*thin_) {
      return std::nullopt;
    }
    const NavMesh& thin = *(*thin_)->navMesh;
    const NavPoint start = thin.snapMarker(positionOf(context_.level, from));
    const NavPoint goal = thin.snapMarker(positionOf(context_.level, target));
    if (!start.isValid() || !goal.isValid() || !thin.graph().connects(start, goal)) {
      return std::nullopt;
    }
    Path path;
    path.trace(Route(thin.clusterGraph(), goal), start);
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

  Index islandOf(const Id& id) const { return islandAt(positionOf(context_.level, id)); }

  Index islandAt(Vec3 position) const {
    const NavPoint point = context_.navMesh->snapMarker(position);
    return point.isValid() ? context_.navMesh->graph().polygons[point.polygon].island : noIndex;
  }

  ValidationContext& context_;
  Reachability reachability_;
  std::map<Index, int> destinationsOn_;  ///< The number of destinations on each island.
  std::set<Id> reported_;
  std::optional<Result<BakedNavMesh>> thin_;
};

}  // namespace

Vec3 nearestGround(const NavMesh& navMesh, Vec3 position) {
  const NavGraph& graph = navMesh.graph();
  const auto nearestIn = [&](Index polygon) {
    return navMesh.onGround(polygon, graph.clampInto(polygon, flat(position))).position;
  };
  return nearestIn(
      std::ranges::min(std::views::iota(0, static_cast<Index>(graph.polygons.size())), {},
                       [&](Index polygon) { return glm::distance(nearestIn(polygon), position); }));
}

void checkMarkersOnNavMesh(ValidationContext& context) {
  const Level& level = context.level;
  std::set<Id> markers;
  for (const auto& [id, record] : level.objects) {
    if ((record->hasRole(role::destination) && record->typeName != Area::typeName) ||
        record->hasRole(role::queuePoint) || record->hasRole(role::person)) {
      markers.insert(id);
    }
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      markers.insert(point);
    }
  }
  if (context.navMesh == nullptr || markers.empty()) {
    return;
  }
  if (context.navMesh->graph().polygons.empty()) {
    context.problems.push_back({Severity::Warning, "no-navmesh", settingsId,
                                "The level has nothing to walk on: add a block or import a mesh."});
    return;
  }
  for (const Id& id : markers) {
    if (!context.navMesh->snapMarker(positionOf(level, id)).isValid()) {
      const Vec3 ground = nearestGround(*context.navMesh, positionOf(level, id));
      context.warn("off-navmesh", id,
                   context.navMesh->snap(positionOf(level, id)).isValid()
                       ? "has a wall between it and the navmesh, so nobody can reach it"
                       : "is more than 2 m from the navmesh, so nobody can reach it",
                   settingFix("Move it onto the navmesh", id, "position", positionValue(ground)));
    }
  }
}

void checkReachability(ValidationContext& context) {
  if (context.navMesh == nullptr) {
    return;
  }
  const Level& level = context.level;
  ReachabilityCheck check(context);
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

}  // namespace throng::inline model
