#pragma once

#include <string>

#include "simcore/base/geometry.h"
#include "simcore/crowd/agent_handle.h"

namespace throng {

/// One way in which an agent differs from how it was saved, because the level has been edited.
struct RestoreChange {
  enum class Kind {
    Removed,          ///< Its archetype has gone, or the level has no ground left.
    Moved,            ///< Its ground has gone, so it stands on the nearest.
    LostDestination,  ///< Its destination has gone, or is closed to it, so it chooses again.
    LostSeat,         ///< It takes another seat, if its destination has one.
    LostLink,         ///< The link that it was on has gone, so it has been put down.
    LostBehavior,     ///< The behaviour that it was playing has gone.
    LostSource,       ///< Its spawner or population manager has gone.
  };

  Kind kind{};
  AgentId agent = 0;
  std::uint32_t number = 0;
  Vec3 position{0};    ///< Where it was saved.
  std::string object;  ///< The id of what has gone or changed. It may be empty.
};

}  // namespace throng
