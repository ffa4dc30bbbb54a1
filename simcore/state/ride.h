#pragma once

#include <array>

#include "simcore/movement/body.h"
#include "simcore/types/settings.h"

namespace throng {

/// A link goes through these from `Boarding` to `Alighting`, and so does a seat.
enum class RideStage : std::int32_t {
  None,
  Boarding,  ///< It walks from the navmesh to where the link or the enter clip starts.
  Holding,   ///< It turns the right way, or waits for its lift to leave.
  Along,     ///< The link.
  Entering,
  Seated,
  Exiting,
  Alighting,  ///< It walks back to the navmesh.
};

/// An agent's dealings with links and seats, which take it off the navmesh.
struct Ride {
  enum Clips : std::size_t { Enter, Loop, Exit };

  Index transit = noIndex;  ///< The one that it makes for, or is on.
  Index rank = noIndex;     ///< In that one's line.
  Index ownSeat = noIndex;  ///< The one that its claim holds.
  Index seat = noIndex;     ///< The one that its body is at.

  // In each stage it glides in a straight line.
  RideStage stage = RideStage::None;
  Tick start = 0;
  Tick end = never;
  Vec3 from{0};
  Vec3 to{0};
  Vec2 facing{0};  ///< Zero to keep its own.

  Tick departs = 0;  ///< When the link takes it, or when it was seated.
  Tick arrives = 0;
  std::array<Index, 3> clips{noIndex, noIndex, noIndex};  ///< A link has only the loop.
  NavPoint landing;
  Freedom freedom = Freedom::NavMesh;  ///< Its own, which it gets back.

  bool isUnderWay() const { return stage != RideStage::None; }
  bool isInLine() const { return rank != noIndex; }
};

struct TransitState {
  Tick nextDeparture = 0;
  Tick nextArrival = 0;
};

struct LinkState {
  std::array<std::int32_t, 2> riders{};  ///< From its position, and from its end.
  std::int32_t batch = 0;                ///< Those who have boarded since it was last empty.
  Bool isBack;                           ///< The way that it was last taken.
  Tick turnedAt = 0;                     ///< When that changed.
  Tick busyAt = 0;                       ///< When it last had a rider.
};

struct SeatState {
  Slot owner = noIndex;
  Slot occupant = noIndex;
};

struct PlaceStates {
  std::vector<LinkState> links;
  std::vector<TransitState> transits;
  std::vector<std::vector<Slot>> lines;  ///< Each transit's, from the front.
  std::vector<SeatState> seats;

  static auto members(auto& self) {
    return std::tie(self.links, self.transits, self.lines, self.seats);
  }
};

}  // namespace throng
