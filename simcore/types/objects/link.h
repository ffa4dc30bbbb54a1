#pragma once

#include "simcore/types/object.h"

namespace throng {

struct Link : Placed {
  static constexpr std::string_view typeName = "Link";
  static constexpr std::string_view summary =
      "A way off the navmesh: an escalator, a one-way gate, a vault, a crossing or a lift.";
  static constexpr std::array roles = {role::placed, role::link, role::switchable};

  enum class Kind { Open, Signal, Lift };

  Vec3 end{0};
  bool isEnabled = true;
  bool twoWay = false;
  float speed = 0;
  std::string clip;
  float jumpHeight = 0;

  int capacity = 0;
  float width = 0.6F;
  float spacing = 0.8F;

  Kind kind = Kind::Open;
  float openTime = 10;
  float closedTime = 20;

  float length() const { return glm::distance(position, end); }
  bool isLift() const { return kind == Kind::Lift; }
  bool isJump() const { return jumpHeight > 0 && !isLift(); }

  static void describe(auto& fields) {
    using L = Link;
    Placed::describe(fields);
    fields.group("Link");
    fields.add("end", &L::end, "Where it leads, in the level's own coordinates.")
        .holds(FieldKind::Point)
        .unit("m")
        .range(-100000, 100000);
    fields.add("isEnabled", &L::isEnabled, "Nobody boards a disabled link. Those on it finish.");
    fields.add("twoWay", &L::twoWay, "People may also take it from its end.");
    fields.add("speed", &L::speed, "It carries people at this speed. At 0 they walk.")
        .unit("m/s")
        .range(0, 20);
    fields.add("clip", &L::clip, "Played on the way, such as vault.").holds(FieldKind::Clip);
    fields
        .add("jumpHeight", &L::jumpHeight,
             "Above 0, people jump it, rising this far over its higher end. Gravity sets the time.")
        .unit("m")
        .range(0, 20);

    fields.group("Capacity");
    fields.add("capacity", &L::capacity, "How many may be on it at once. 0 is as many as fit.")
        .range(0, 1e6);
    fields.add("width", &L::width, "It has a lane for each 0.6 m. A lift's cabin is this square.")
        .unit("m")
        .range(0.3, 10);
    fields.add("spacing", &L::spacing, "Between one person and the next in a lane.")
        .unit("m")
        .range(0.3, 100);

    fields.group("Timetable");
    fields
        .add("kind", &L::kind,
             "A signal opens and closes in turn. A lift goes to and fro with a batch of people.")
        .choices({"open", "signal", "lift"});
    fields.add("openTime", &L::openTime, "How long a signal is green, or a lift waits at each end.")
        .unit("s")
        .range(3, 86400);
    fields.add("closedTime", &L::closedTime, "How long a signal is red.").unit("s").range(0, 86400);
  }
};

}  // namespace throng
