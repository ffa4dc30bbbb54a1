#pragma once

#include "simcore/nav/corridor.h"
#include "simcore/nav/door.h"

namespace throng {

/// A door on someone's way.
struct Passage {
  /// Metres. Farther off than this, a door does not concern a walker.
  static constexpr float noticeDistance = 10;

  Door door;           ///< With its end on the walker's positive side.
  float distance = 0;  ///< Metres of the way to it.
};

/// The first passage on the way through a corridor, unless it lies well beyond the corner that the
/// walker is heading for.
Passage findPassage(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                    const Corner& aim);

}  // namespace throng
