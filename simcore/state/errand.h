#pragma once

#include <string_view>

#include "simcore/nav/waypoint.h"
#include "simcore/state/decision.h"

namespace throng {

enum class Activity : std::int32_t {
  Waiting,    ///< No destination is eligible.
  Walking,    ///< On the way to its destination.
  Queueing,   ///< In its destination's queue.
  Turning,    ///< Arrived, and turning the way that the destination faces.
  Arrived,    ///< The script has yet to finish with its arrival.
  Using,      ///< Dwelling or playing a behaviour at its destination.
  Gathering,  ///< Done with its destination, before the rest of its group.
  Staying,    ///< At a place with no way on.
  Dead,
};

/// An agent's share in its destination.
enum class Claim : std::int32_t {
  None,
  Intended,  ///< It is going there, and will ask for room later.
  Promised,  ///< There will be room for it, inside or in the queue.
  Queued,
  Held,  ///< It has one of the places that `capacity` counts.
};

struct Errand {
  Activity activity = Activity::Waiting;
  Claim claim = Claim::None;
  Index destination = noIndex;  ///< The one that it has a claim on.
  Index lastStop = noIndex;     ///< Where it last arrived, or was spawned.
  Index stopBefore = noIndex;
  Bool hasArrivedAnywhere;
  Bool isPresent;              ///< It has reached its destination, and has not left.
  Index queuePlace = noIndex;  ///< Among the destination's queue points.
  Tick due = never;            ///< When its present wait ends.
  Tick giveUpAt = never;       ///< When its patience with a queue runs out.
  Refusal waitReason = Refusal::None;
};

enum class Approach : std::int32_t {
  Stand,  ///< It is going nowhere.
  Pass,   ///< It does not slow down.
  Stop,
  StopExactly,
};

/// Where an agent's feet are going.
struct Target {
  Approach approach = Approach::Stand;
  NavPoint spot;
  /// Whose route it follows, and the spot is a straight walk from. With none, it goes straight.
  Index goal = noIndex;
  Vec2 facing{0};  ///< The way to turn when it stands there, or zero for any.
};

struct Progress {
  Waypoint waypoint;
  Vec2 refreshedAt{0};  ///< Where the waypoint was found.
  Tick refreshAt = 0;
  Tick looksForWallsAt = 0;
  Tick heldUp = 0;   ///< For how long it has hardly moved.
  Tick keptOut = 0;  ///< For how long it has been just outside its destination.
  Tick detourUntil = 0;
  float detourSide = 0;
  Index shunnedPost = noIndex;  ///< Of a door that it has given up on.
};

}  // namespace throng
