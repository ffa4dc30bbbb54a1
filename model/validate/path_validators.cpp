#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/outlines.h"
#include "model/edit/usual_choices.h"
#include "model/geometry/preview_path.h"
#include "model/validate/fixes.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/nav/reachability.h"
#include "simcore/nav/track.h"
#include "simcore/types/objects/person.h"
#include "simcore/types/objects/vehicle.h"

namespace throng::inline model {
namespace {

Ids followersOf(const Level& level, const Id& route, std::string_view role) {
  Ids followers = level.withRole(role);
  std::erase_if(followers,
                [&](const Id& id) { return effectiveValue(level, id, "route").text() != route; });
  return followers;
}

/// Returns whether every point is on the navmesh.
bool checkPointsOnNavMesh(ValidationContext& context, const Id& id) {
  std::vector<Vec3> points = pointsOf(context.level, id);
  const auto isOff = [&](Vec3 point) { return !context.navMesh->snapMarker(point).isValid(); };
  const auto first = std::ranges::find_if(points, isOff) - points.begin();
  if (first == std::ssize(points)) {
    return true;
  }
  for (Vec3& point : points) {
    point = isOff(point) ? nearestGround(*context.navMesh, point) : point;
  }
  context.warn("off-navmesh", id, "has its point " + std::to_string(first) + " off the navmesh",
               settingFix("Move its points onto the navmesh", id, "points", pathValue(points)));
  return false;
}

void checkLegs(ValidationContext& context, const Id& id) {
  const NavMesh& navMesh = *context.navMesh;
  const Reachability reachability(navMesh.graph(), linkLanesOf(navMesh, context.level));
  const std::vector<Vec3> points = pointsOf(context.level, id);
  for (std::size_t end = 1; end < points.size(); ++end) {
    if (!reachability.connects(navMesh.snapMarker(points[end - 1]),
                               navMesh.snapMarker(points[end]))) {
      context.warn("unreachable", id,
                   "cannot be walked from its point " + std::to_string(end - 1) + " to the next");
      return;
    }
  }
}

void checkStops(ValidationContext& context, const DrawnRoute& route) {
  Value::List stops = effectiveValue(context.level, route.id, "stops").list();
  std::set<double> used;
  const auto isBad = [&](const Value& stop) {
    const double point = pointOfStop(stop);
    return point >= static_cast<double>(route.points.size()) || !used.insert(point).second;
  };
  if (std::erase_if(stops, isBad) > 0) {
    context.warn("bad-stop", route.id, "has a stop at a point that it lacks, or two at one point",
                 settingFix("Remove that stop", route.id, "stops", stops));
  }
}

/// Returns the first point at which a vehicle's middle would pass through something solid.
std::optional<Vec3> findCrash(const NavMesh& navMesh, const DrawnRoute& route,
                              const Vehicle& vehicle) {
  const Track track(route);
  const auto bodyAt = [&](float distance) {
    const Vec3 point = track.at(distance);
    const NavPoint ground = navMesh.snap(point);
    return atHeight(flat(point), (ground.isValid() ? ground.position.y : point.y) +
                                     std::max(vehicle.size.y / 2, 0.6F));
  };
  const float steps = std::min(std::ceil(track.length()), 5000.0F);
  for (int step = 0; static_cast<float>(step) < steps; ++step) {
    const float distance = track.length() * static_cast<float>(step) / steps;
    if (navMesh.collisionMesh()->blocks(bodyAt(distance),
                                        bodyAt(distance + track.length() / steps))) {
      return track.at(distance);
    }
  }
  return std::nullopt;
}

}  // namespace

void checkPaths(ValidationContext& context) {
  const Level& level = context.level;
  const bool hasGround = context.navMesh != nullptr && !context.navMesh->graph().polygons.empty();
  for (const Id& id : level.withRole(role::path)) {
    const bool isRoute = level.hasRole(id, role::route);
    const bool isWalked = !isRoute || !followersOf(level, id, role::person).empty();
    if (pointsOf(level, id).size() < (isRoute ? 1U : 2U)) {
      context.warn("bad-path", id, "has too few points to lead anywhere", deletingFix(id));
      continue;
    }
    if (!isWalked && followersOf(level, id, role::vehicle).empty()) {
      const auto addPerson = [id](Transaction& edit) {
        createObject(
            edit, Person::typeName,
            {{"position", positionValue(pointsOf(edit.level(), id).front())}, {"route", id}});
      };
      context.warn("never-used", id, "is not followed by any person or vehicle",
                   {"Put a person on it", addPerson});
    }
    if (isRoute) {
      checkStops(context, resolve<DrawnRoute>(level, id));
    }
    if (hasGround && isWalked && checkPointsOnNavMesh(context, id) && isRoute) {
      checkLegs(context, id);
    }
  }
}

void checkPersons(ValidationContext& context) {
  for (const Id& id : context.level.withRole(role::person)) {
    if (effectiveValue(context.level, id, "archetype").text().empty()) {
      const auto choose = [id](Transaction& edit) {
        settingFix({}, id, "archetype", crowdArchetypeOrNew(edit)).apply(edit);
      };
      context.warn("nobody-to-spawn", id, "has no archetype, so it never appears",
                   {"Give it one", choose});
    }
  }
}

void checkVehicles(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::vehicle)) {
    const auto vehicle = resolve<Vehicle>(level, id);
    if (vehicle.route.id.empty()) {
      const Ids routes = level.withRole(role::route);
      context.warn("no-route", id, "has no route, so it never appears",
                   routes.empty()      ? deletingFix(id)
                   : routes.size() > 1 ? Fix()
                                       : settingFix("Put it on " + context.quote(routes.front()),
                                                    id, "route", routes.front()));
    } else if (context.navMesh != nullptr && level.hasRole(vehicle.route.id, role::route)) {
      if (const auto crash =
              findCrash(*context.navMesh, resolve<DrawnRoute>(level, vehicle.route.id), vehicle)) {
        context.warn(
            "drives-through-wall", id,
            "would drive through something solid at x = " + formatNumber(std::round(crash->x)) +
                ", z = " + formatNumber(std::round(crash->z)));
      }
    }
  }
}

}  // namespace throng::inline model
