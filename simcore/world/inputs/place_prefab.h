#pragma once

#include "simcore/pack/level_edits.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// Adds a copy of one of the pack's prefabs, or moves the copy that has this id.
struct PlacePrefab {
  static constexpr const char* savedName = "placePrefab";

  std::string prefab;
  std::string id;
  Vec3 position{0};
  float yaw = 0;

  static void fields(auto& self, auto field) {
    field("prefab", self.prefab);
    field("id", self.id);
    field("position", self.position);
    field("yaw", self.yaw);
  }

  Status check(const Pack& pack) const {
    if (!isYaw(yaw)) {
      return Error{"the facing is not finite"};
    }
    return checkPlacing(pack, {id, position, yaw, prefab});
  }

  void edit(const Pack& /*pack*/, LevelEdits& edits) const {
    edits.place({id, position, yaw, prefab});
  }
};

}  // namespace throng::input
