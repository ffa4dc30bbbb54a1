#pragma once

#include "simcore/nav/corridor.h"
#include "simcore/nav/door.h"

namespace throng {

/// A door on an agent's path.
struct DoorAhead {
  /// An agent ignores doors that are more than this many metres away.
  static constexpr float noticeDistance = 10;

  Door door;           ///< Oriented so that its end is on the agent's positive side.
  float distance = 0;  ///< Metres along the path to the door.
};

/// Returns the first door along a corridor, unless it lies well beyond the corner that the agent is
/// heading for.
DoorAhead findDoorAhead(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                        const PathCorner& aim);

}  // namespace throng
