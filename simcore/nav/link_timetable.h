#pragma once

#include <array>

#include "simcore/types/objects/link.h"

// A signal or a lift follows the clock alone, so it has no state.

namespace throng {

struct Timetable {
  /// The seconds left to board, at the link's position and then at its end. 0 when closed.
  std::array<float, 2> openFor{};
  float cabin = 0;  ///< Where a lift is, from 0 at its position to 1 at its end.
};

/// Returns the seconds after which a signal or a lift repeats itself.
float periodOf(const Link& link);
/// Returns a link's timetable at a time. `seconds` includes the pre-roll.
Timetable timetableOf(const Link& link, double seconds);

/// Returns the seconds from one end to the other, for an agent that walks at `pace`.
float travelTimeOf(const Link& link, float pace);
/// Returns the fraction of the distance that is covered in a fraction of the travel time.
float progressOf(const Link& link, float shareOfTime);
/// Returns the least time between one person and the next in a lane.
float headwayOf(const Link& link, float pace);
/// Returns how many people a lift's cabin holds.
int cabinCapacityOf(const Link& link);

/// Returns the mean seconds until boarding, for an agent that arrives at a random moment behind
/// `ahead` others.
float expectedWaitAt(const Link& link, int ahead, float pace);

}  // namespace throng
