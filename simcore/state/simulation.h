#pragma once

#include <set>

#include "simcore/base/scratch.h"
#include "simcore/movement/squad.h"
#include "simcore/state/event.h"
#include "simcore/state/game_hooks.h"
#include "simcore/state/network.h"
#include "simcore/state/party.h"

namespace throng {

/// Someone whom the game has asked for, and who appears in this step.
struct Guest {
  Index archetype = noIndex;
  NavPoint point;
  float yaw = 0;
  Index destination = noIndex;
  std::uint32_t tag = 0;
};

/// The inside of a world, which the phases of a step work on.
struct Simulation : WorldState {
  explicit Simulation(const Pack& levelPack);

  const Pack& pack;
  const NavMesh& navMesh;
  const Layout layout;
  const float tickSeconds;
  const Tick preRoll;
  BehaviorHandlers handlers;
  SightTest isSightBlocked;
  ParallelFor parallelFor;

  // None of these carries anything that affects a result from one step to the next.
  Network network;
  NeighborGrid grid;
  bool hasSwitched = false;
  /// The last input that each script node passed to all of its target's agents in this step.
  std::vector<std::string_view> broadcasts;
  std::vector<PlayerBody> playerBodies;
  std::vector<ObstacleBody> obstacleBodies;
  std::vector<Guest> invited;
  Scratch scratch;
  std::vector<Bool> isPicked;  ///< For `forEachAliveWho`.
  std::vector<Event> events;
  std::vector<const Wire*> firedWires;
  std::vector<Candidate> candidates;  ///< Of the decision that is being taken.
  std::set<std::uint32_t> traced;     ///< Agents, by number.
  std::vector<Decision> decisions;

  const NavGraph& graph() const { return network.graph(); }
  const Archetype& archetypeOf(Slot slot) const {
    return pack.archetypes[agents.identity[slot].archetype];
  }
  const Repertoire& repertoireOf(Slot slot) const {
    return pack.repertoires[agents.identity[slot].archetype];
  }
  /// The `Locomotion` that it follows, or null.
  const LocomotionStyle* styleOf(Slot slot) const {
    const Index style = agents.footwork[slot].style;
    return style == noIndex ? nullptr : &pack.behaviors[style];
  }
  Party partyOf(Slot slot) const { return {agents, slot}; }
  SourceState& sourceOf(Slot slot);
  /// Metres a second when unhindered: its walk, or its run.
  float paceOf(Slot slot) const;
  /// The nearest point of the navmesh, for an agent who may have left it.
  NavPoint footingOf(Slot slot) const;
  /// Where its feet go first: to the next link on its way, or else to its target.
  Target legOf(Slot slot) const;
  Vec3 scaleOf(Slot slot) const;
  Vec3 feetOf(Slot slot) const;
  /// Since the pre-roll began.
  double clock() const { return static_cast<double>(tick) / pack.settings.tickRate; }
  bool isInPreRoll() const { return tick < preRoll; }

  /// Oldest first. `visit` may remove agents, but not add any.
  template <class Visit>
  void forEachAlive(Visit visit) const {
    for (const Slot slot : agents.living) {
      if (agents.isAlive(slot)) {
        visit(slot);
      }
    }
  }

  /// On any number of threads, so `work` must write nothing that another agent's call reads.
  template <class Work>
  void forEachAliveAtOnce(Work work) const {
    // Slots are in the order of memory, which the living soon are not.
    forEachInParallel(parallelFor, agents.generation.size(), [&](std::size_t slot) {
      if (agents.isAlive(static_cast<Slot>(slot))) {
        work(static_cast<Slot>(slot));
      }
    });
  }

  /// Tries `test` on everyone at once, and then visits those who passed, oldest first.
  template <class Test, class Visit>
  void forEachAliveWho(Test test, Visit visit) {
    isPicked.assign(agents.generation.size(), false);
    forEachAliveAtOnce([&](Slot slot) { isPicked[slot] = test(slot); });
    forEachPicked(visit);
  }

  template <class Visit>
  void forEachPicked(Visit visit) const {
    for (const Slot slot : agents.living) {
      if (isPicked[slot] && agents.isAlive(slot)) {
        visit(slot);
      }
    }
  }

  Tick ticksIn(float seconds) const { return pack.settings.ticksIn(seconds); }
  /// The tick nearest to this many seconds from now, or `never`.
  Tick after(float seconds) const;
  /// True once in `period` ticks. Agents take their turns on different ticks.
  bool isTurnOf(Slot slot, Tick period) const {
    return period <= 1 || ticksSinceTurnOf(slot, period) == 0;
  }
  Tick nextTurnOf(Slot slot, Tick period) const {
    return tick + period - ticksSinceTurnOf(slot, period);
  }
  Tick ticksSinceTurnOf(Slot slot, Tick period) const {
    return static_cast<Tick>(((agents.identity[slot].look >> 8U) + tick) % period);
  }

  void forgetLastStep();
  /// `slot` may be `noIndex`. The caller can add to the event.
  Event& report(EventKind kind, Slot slot, Index destination = noIndex, Index behavior = noIndex);
  /// Keeps `candidates` as a decision, when the agent is traced.
  void trace(Slot slot, Trigger trigger, Index chosen);
  /// Sends something out of a script node, at the start of the next tick.
  void signal(Index node, std::string_view output, Slot slot = noIndex);
};

}  // namespace throng
