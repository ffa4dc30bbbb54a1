#pragma once

#include <array>

#include "simcore/crowd/agents.h"

namespace throng {

/// An agent's dealings with a link.
struct Trip {
  Index lane = noIndex;  ///< The link lane that it makes for, or is on.
  // These are set when it boards.
  Tick departs = 0;
  Tick arrives = 0;
  Index clip = noIndex;
};

struct PlaceInLine {
  Index rank = noIndex;  ///< From 0 at the front, or `noIndex` for someone who is in no line.
};

struct LaneTraffic {
  Tick nextDeparture = 0;
  Tick nextArrival = 0;
  /// Its line's, when that was last tidied. People judge the wait by it.
  std::int32_t lineLength = 0;
  Bool isHeld;  ///< It has stopped, or takes nobody, because there is no room at its end.
};

struct LinkTraffic {
  std::array<std::int32_t, 2> riders{};  ///< From its position, and from its end.
  std::int32_t batch = 0;                ///< How many have boarded since it was last empty.
  Bool isBack;                           ///< The way that it was last taken.
  Tick turnedAt = 0;                     ///< When that changed.
  Tick busyAt = 0;                       ///< When it last had a rider.
};

struct LinkState {
  struct Key;

  // These two are empty in a level with no links.
  PlanColumn<Trip> trips;
  std::vector<PlaceInLine> places;

  std::vector<LinkTraffic> links;
  std::vector<LaneTraffic> lanes;
  /// Each lane's line, from the front. It follows from the places, and until it is next tidied it
  /// may hold some who have left it.
  std::vector<std::vector<AgentIndex>> lines;
};

}  // namespace throng
