#pragma once

#include "simcore/pack/level_edits.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// Moves a placed object, and with a destination its queue.
struct MoveObject {
  static constexpr const char* savedName = "moveObject";

  std::string object;
  Vec3 position{0};
  std::optional<float> yaw;

  static void fields(auto& self, auto field) {
    field("object", self.object);
    field("position", self.position);
    field("yaw", self.yaw);
  }

  Status check(const Pack& pack) const {
    if (!isYaw(yaw)) {
      return Error{"the facing is not finite"};
    }
    return checkMove(pack, object, position);
  }

  void edit(const Pack& pack, LevelEdits& edits) const {
    edits.move({object, position, yaw.value_or(pack.places[findById(pack.places, object)].yaw())});
  }
};

}  // namespace throng::input
