#pragma once

#include "simcore/types/object.h"

namespace throng {

struct Vehicle : Object {
  static constexpr std::string_view typeName = "Vehicle";
  static constexpr std::string_view summary =
      "A cart or a car that follows a route through the crowd.";
  static constexpr std::array roles = {role::vehicle};

  Reference route;
  Vec3 size{1.6F, 1.5F, 3};
  float speed = 1.5F;
  std::string mesh;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Vehicle");
    fields.add("route", &Vehicle::route, "It starts at the first point.").refersTo(role::route);
    fields.add("size", &Vehicle::size, "Width, height and length. People keep out of this box.")
        .unit("m")
        .range(0.1, 50);
    fields.add("speed", &Vehicle::speed, "When nothing is in its way.").unit("m/s").range(0, 30);
    fields
        .add("mesh", &Vehicle::mesh, "A model that faces +Z, drawn to fit the box. Empty is a box.")
        .holds(FieldKind::File);
  }
};

}  // namespace throng
