#pragma once

#include <vector>

#include "simcore/types/object.h"

namespace throng {

struct Player : Placed {
  static constexpr std::string_view typeName = "Player";
  static constexpr std::string_view summary =
      "Stands in for the game's player, whom the crowd avoids and appears round.";
  static constexpr std::array roles = {role::placed, role::player};

  std::vector<Vec3> path;
  float speed = 1.5F;
  float fieldOfView = 90;
  bool warnCrowdMembers = true;

  static void describe(auto& fields) {
    using P = Player;
    Placed::describe(fields);
    fields.group("Player");
    fields.add("fieldOfView", &P::fieldOfView, "How wide the view is.").unit("deg").range(1, 360);
    fields.add("warnCrowdMembers", &P::warnCrowdMembers,
               "People see the player coming. When off, they give way only at arm's length.");
    fields.group("Walk");
    fields.add("speed", &P::speed, "The pace along the path.").unit("m/s").range(0, 100);
    fields
        .add("path", &P::path,
             "Points walked in turn, round and round, when nobody is at the controls.")
        .holds(FieldKind::Point)
        .unit("m")
        .range(-100000, 100000);
  }
};

}  // namespace throng
