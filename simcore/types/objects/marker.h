#pragma once

#include "simcore/types/object.h"

namespace throng {

struct Marker : Placed {
  static constexpr std::string_view typeName = "Marker";
  static constexpr std::string_view summary =
      "A bare point: a spawn point, or something to look at.";
  static constexpr std::array roles = {role::placed};
};

}  // namespace throng
