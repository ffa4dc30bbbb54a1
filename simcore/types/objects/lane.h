#pragma once

#include "simcore/base/hash.h"
#include "simcore/types/object.h"

namespace throng {

struct Lane : Object {
  static constexpr std::string_view typeName = "Lane";
  static constexpr std::string_view summary =
      "A strip of ground that people prefer, such as a pavement or an aisle.";
  static constexpr std::array roles = {role::path};

  std::vector<Vec3> points;
  float width = 2;
  bool oneWay = false;
  float cost = 0.4F;

  /// Returns the key that identifies a one-way lane's polygons in the navmesh.
  std::uint64_t zoneKey() const { return Hasher().addText(id).value(); }

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Lane");
    fields.add("width", &Lane::width, "People spread across all of it.").unit("m").range(0.3, 100);
    fields.add(
        "oneWay", &Lane::oneWay,
        "It leads only from its first point to its last. Those going the other way avoid it.");
    fields.add("cost", &Lane::cost, "A metre of it counts as this many when people pick their way.")
        .range(0.05, 1);
    fields.add("points", &Lane::points, "Its middle line.")
        .holds(FieldKind::Point)
        .unit("m")
        .range(-100000, 100000);
  }
};

}  // namespace throng
