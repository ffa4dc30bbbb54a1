#pragma once

#include <array>

#include "simcore/types/link.h"

// A signal or a lift follows the clock alone, so it has no state.

namespace throng {

struct Timetable {
  /// At its position, then at its end: for how many more seconds people may board. 0 when closed.
  std::array<float, 2> openFor{};
  float cabin = 0;  ///< Where a lift is, from 0 at its position to 1 at its end.
};

/// `seconds` count the pre-roll too.
Timetable timetableOf(const Link& link, double seconds);

/// From one end to the other, for someone who walks at `pace`.
float travelTimeOf(const Link& link, float pace);
/// The share of the way that is covered in a share of that time.
float progressOf(const Link& link, float shareOfTime);
/// The least time between one person and the next in a lane.
float headwayOf(const Link& link, float pace);
/// How many a lift's cabin holds.
int batchOf(const Link& link);

/// The mean seconds until someone boards, who comes at any moment and has so many ahead.
float expectedWaitAt(const Link& link, int ahead, float pace);

}  // namespace throng
