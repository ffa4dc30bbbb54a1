#pragma once

#include <tuple>

#include "simcore/anim/footwork.h"
#include "simcore/base/random.h"
#include "simcore/state/action.h"
#include "simcore/state/errand.h"
#include "simcore/state/memory.h"
#include "simcore/state/performance.h"
#include "simcore/state/ride.h"
#include "simcore/types/limits.h"

namespace throng {

/// What never changes in an agent's life.
struct Identity {
  std::uint32_t number = 0;  ///< Never reused in a run.
  Index archetype = noIndex;
  Index spawner = noIndex;  ///< It has one of these two, unless the game spawned it.
  Index manager = noIndex;
  Index firstStop = noIndex;  ///< Where the game sent it.
  float size = 0;             ///< From 0 to 1, between its archetype's smallest and largest.
  float briskness = 1;        ///< Its pace, as a share of its archetype's.
  float lane = 0;             ///< From 0 to 1: how wide it swings round corners.
  std::uint32_t look = 0;     ///< Random bits, for varying clothes and the like.
  Tick spawnedAt = 0;
  Bool findsPaths;
};

/// An agent's part in its group. The members are a list that starts at the leader.
struct Membership {
  Slot leader = noIndex;  ///< `noIndex` for someone who is alone.
  Slot next = noIndex;
  float pace = 0;  ///< Of the slowest member. 0 when they are not walking together.
  Vec2 place{0};   ///< From where it is, to where it belongs beside the others.
  float lead = 0;  ///< Metres of the way by which it is ahead of the last.
};

/// How an agent stands to the players. With none, it is seen and near.
struct Exposure {
  Bool isSeen = true;
  Tick lastSeen = 0;   ///< Lies ahead while it is warming up.
  float distance = 0;  ///< To the nearest.
  Index nearest = noIndex;
};

/// What an agent makes of its surroundings.
struct Awareness {
  Tick seePlayerAt = 0;  ///< When seeing one counts again.
  Tick randomAt = never;
  float paceNearby = 0;  ///< Of those who walk its way. 0 when there is nobody.
};

/// How an agent's body is placed on its spot of the navmesh.
struct Stance {
  Vec2 facing{0, 1};
  float pitch = 0;
  float lift = 0;   ///< Of the feet above the navmesh.
  float slope = 0;  ///< Of the ground, along its way. Uphill is positive.
  float distanceWalked = 0;
};

struct Vitals {
  float health = 0;
  Tick diedAt = never;
  Index deathClip = noIndex;
};

/// Everyone's state, one array for each field.
struct Agents {
  std::vector<Body> body;
  std::vector<Identity> identity;
  std::vector<Random> random;
  std::vector<Errand> errand;
  std::vector<Target> target;
  std::vector<Progress> progress;
  std::vector<Membership> membership;
  std::vector<Action> action;
  std::vector<Action> suspended;  ///< What it will go back to. Its times count from the break.
  std::vector<Reaction> reaction;
  std::vector<Exposure> exposure;
  std::vector<Awareness> awareness;
  std::vector<Stance> stance;
  std::vector<Footwork> footwork;
  std::vector<Performance> performance;
  std::vector<Vitals> vitals;
  /// Ticks for which it will just walk on, with nothing to decide and the same intent.
  std::vector<Tick> cruise;
  std::vector<GraphState> graph;  ///< It goes only as far as the last slot that has needed one.
  std::vector<Ride> ride;         ///< Empty in a level with no links or seats.
  Memories memories;

  /// Oldest agent first. Decisions are taken in this order.
  std::vector<Slot> living;
  std::vector<Slot> dead;  ///< Those whose bodies are still there.
  std::vector<Slot> freeSlots;
  std::vector<std::uint32_t> generation;  ///< Odd while the slot is in use.

  static auto columns(auto& self) {
    return std::tie(self.body, self.identity, self.random, self.errand, self.target, self.progress,
                    self.membership, self.action, self.suspended, self.reaction, self.exposure,
                    self.awareness, self.stance, self.footwork, self.performance, self.vitals,
                    self.cruise);
  }

  static auto members(auto& self) {
    return std::tuple_cat(columns(self), std::tie(self.graph, self.ride, self.memories, self.living,
                                                  self.dead, self.freeSlots, self.generation));
  }

  bool exists(Slot slot) const { return generation[slot] % 2 == 1; }
  bool isAlive(Slot slot) const {
    return isCruising(slot) || (exists(slot) && errand[slot].activity != Activity::Dead);
  }
  bool isCruising(Slot slot) const { return cruise[slot] > 0; }
  /// For whatever changes an agent's errand, target, action or reaction from outside.
  void interrupt(Slot slot) { cruise[slot] = 0; }
  Vec3 position(Slot slot) const { return body[slot].point.position; }
  bool passesThroughWalls(Slot slot) const { return body[slot].freedom == Freedom::Anywhere; }
  bool isCarried(Slot slot) const { return body[slot].freedom == Freedom::Carried; }
  const Ride& rideOf(Slot slot) const {
    static constexpr Ride none;
    return ride.empty() ? none : ride[slot];
  }
  AgentHandle handleOf(Slot slot) const { return {slot, generation[slot]}; }
  /// `noIndex` once the agent, and its body, have gone.
  Slot find(AgentHandle handle) const;
  Slot findLiving(AgentHandle handle) const;

  /// Null when it is calm. A panic that is only suspended counts.
  const Action* panicOf(Slot slot) const {
    if (!action[slot].isActive()) {
      return nullptr;  // Nothing is suspended either.
    }
    if (action[slot].rank == Rank::Panic) {
      return &action[slot];
    }
    return suspended[slot].rank == Rank::Panic ? &suspended[slot] : nullptr;
  }
  bool isPanicked(Slot slot) const { return panicOf(slot) != nullptr; }

  bool hasRoomFor(std::size_t more) const {
    return living.size() + dead.size() + more <= mostAgents;
  }
  /// A row of default values.
  Slot add();
  /// The slot stays in its list until `sweep`, so this is safe while going through it.
  void remove(Slot slot) { ++generation[slot]; }
  /// Frees the slots of those who have gone, and moves the newly dead to their list.
  void sweep();
};

}  // namespace throng
