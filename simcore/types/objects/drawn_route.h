#pragma once

#include "simcore/types/behavior.h"

namespace throng {

struct RouteStop {
  int point = 0;
  Interval wait{5, 5};
  float facing = 0;
  BehaviorList behaviors;

  static void describe(auto& fields) {
    using S = RouteStop;
    fields.add("point", &S::point, "Which of the route's points it is at. The first is 0.")
        .range(0, 100000)
        .isIdentity();
    fields.add("wait", &S::wait, "The time spent here. At 0, until the behaviour ends.")
        .unit("s")
        .range(0, 86400);
    fields.add("facing", &S::facing, "The way that people turn. At 0 they face +Z.")
        .unit("deg")
        .range(-3600, 3600);
    fields.add("behaviors", &S::behaviors, "Each person draws one of these on arrival.");
  }
};

/// The level's `Route`. The runtime's own `Route` is a way that it has found.
struct DrawnRoute : Object {
  static constexpr std::string_view typeName = "Route";
  static constexpr std::string_view summary = "An exact way for a person or a vehicle to go.";
  static constexpr std::array roles = {role::path, role::route};

  enum class Mode { Loop, PingPong, Once };

  std::vector<Vec3> points;
  Mode mode = Mode::Loop;
  std::vector<RouteStop> stops;

  /// Returns null for a point that is only passed.
  const RouteStop* stopAt(Index point) const {
    const auto found = std::ranges::find(stops, point, &RouteStop::point);
    return found != stops.end() ? &*found : nullptr;
  }

  static void describe(auto& fields) {
    using R = DrawnRoute;
    Object::describe(fields);
    fields.group("Route");
    fields
        .add("mode", &R::mode,
             "From its last point, a follower goes on to the first, turns back, or stays.")
        .choices({"loop", "pingPong", "once"});
    fields.add("stops", &R::stops, "The points at which its followers wait.");
    fields.add("points", &R::points, "Its corners, in order.")
        .holds(FieldKind::Point)
        .unit("m")
        .range(-100000, 100000);
  }
};

}  // namespace throng
