#pragma once

#include "simcore/types/object.h"

namespace throng {

/// One of a destination's `slots`. A standing spot counts as a seat too.
struct Seat {
  Vec3 position{0};
  float yaw = 0;
  float height = 0.45F;
  bool snapsToWall = false;
  std::string enterClip = "sitDown";
  std::string loopClip = "sit";
  std::string exitClip = "standUp";

  static void describe(auto& fields) {
    fields
        .add("position", &Seat::position,
             "The floor under the hips, along the destination's own axes.")
        .unit("m")
        .range(-1000, 1000)
        .isIdentity();
    fields.add("yaw", &Seat::yaw, "The way that it faces, from the destination's.")
        .unit("deg")
        .range(-3600, 3600);
    fields.add("height", &Seat::height, "Of the seat above that floor. 0 for a standing spot.")
        .unit("m")
        .range(0, 10);
    fields.add("snapsToWall", &Seat::snapsToWall,
               "It moves to the nearest wall within 1.5 m, and has its back to it. For leaning.");
    fields.add("enterClip", &Seat::enterClip, "Ends in the slot.").holds(FieldKind::Clip);
    fields.add("loopClip", &Seat::loopClip, "Plays while it is there.").holds(FieldKind::Clip);
    fields.add("exitClip", &Seat::exitClip, "Starts in the slot.").holds(FieldKind::Clip);
  }
};

}  // namespace throng
