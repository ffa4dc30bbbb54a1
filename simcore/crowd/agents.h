#pragma once

#include <string_view>

#include "simcore/base/random.h"
#include "simcore/movement/bodies.h"
#include "simcore/nav/waypoint.h"

namespace throng {

/// Stays safe to use after its agent has gone, and its slot has been given to another.
struct AgentHandle {
  Slot slot = noIndex;
  std::uint32_t generation = 0;
};

/// What never changes in an agent's life.
struct Identity {
  std::uint32_t number = 0;  ///< Never reused in a run.
  Index archetype = noIndex;
  Index spawner = noIndex;
  float size = 0;          ///< From 0 to 1, between its archetype's smallest and largest.
  float clearance = 0;     ///< Metres that it likes to keep from corners.
  std::uint32_t look = 0;  ///< Random bits, for varying clothes and the like.
};

enum class Activity : std::int32_t {
  Waiting,   ///< No destination is eligible.
  Walking,   ///< On the way to its destination.
  Queueing,  ///< In its destination's queue.
  Turning,   ///< Arrived, and turning the way that the destination faces.
  Using,     ///< Dwelling or playing a behaviour at its destination.
  Staying,   ///< At a place with no way on.
};

/// The word for an activity in trajectories.
std::string_view nameOf(Activity activity);

/// An agent's share in its destination.
enum class Claim : std::int32_t {
  None,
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
  Index queuePlace = noIndex;  ///< Among the destination's queue points.
  Tick due = never;            ///< When its present wait ends.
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
  Index goal = noIndex;  ///< Whose route it follows. The spot is a straight walk from the goal.
  Bool hasFacing;
  float facing = 0;  ///< The yaw to take when it stands there.
};

struct Progress {
  Waypoint waypoint;
  Index polygon = noIndex;  ///< Where the waypoint was found.
  Tick refreshAt = 0;
  Tick heldUp = 0;  ///< For how long it has hardly moved.
  Tick detourUntil = 0;
  float detourSide = 0;
};

/// The behaviour that an agent is playing.
struct Action {
  Index behavior = noIndex;
  Tick start = 0;
  Tick end = never;
  float loopTime = 0;
};

/// Everyone's state, one array for each field.
struct Agents {
  Bodies bodies;
  std::vector<Identity> identity;
  std::vector<Random> random;
  std::vector<Errand> errand;
  std::vector<Target> target;
  std::vector<Progress> progress;
  std::vector<Action> action;
  std::vector<std::vector<Index>> spentBehaviors;  ///< Those that it will never repeat.
  std::vector<float> yaw;
  std::vector<float> distanceWalked;

  /// The slots in use, oldest agent first. Decisions are taken in this order.
  std::vector<Slot> living;
  std::vector<Slot> freeSlots;
  std::vector<std::uint32_t> generation;  ///< Odd while the slot is in use.

  static auto columns(auto& self) {
    return std::tuple_cat(
        Bodies::columns(self.bodies),
        std::tie(self.identity, self.random, self.errand, self.target, self.progress, self.action,
                 self.spentBehaviors, self.yaw, self.distanceWalked));
  }

  bool isAlive(Slot slot) const { return generation[slot] % 2 == 1; }
  Vec3 position(Slot slot) const { return bodies.point[slot].position; }

  /// A row of default values.
  Slot add();
  /// The slot stays in `living` until `sweep`, so this is safe while going through it.
  void remove(Slot slot) { ++generation[slot]; }
  void sweep();

  void addTo(Hasher& hasher) const;
};

}  // namespace throng
