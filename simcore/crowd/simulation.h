#pragma once

#include <set>

#include "simcore/base/parallel.h"
#include "simcore/base/scratch.h"
#include "simcore/crowd/agents.h"
#include "simcore/crowd/animation/state.h"
#include "simcore/crowd/behaviors/state.h"
#include "simcore/crowd/decision.h"
#include "simcore/crowd/destinations/state.h"
#include "simcore/crowd/event.h"
#include "simcore/crowd/game_hooks.h"
#include "simcore/crowd/groups/state.h"
#include "simcore/crowd/lifecycle/state.h"
#include "simcore/crowd/links/state.h"
#include "simcore/crowd/motion/state.h"
#include "simcore/crowd/navigation.h"
#include "simcore/crowd/obstacles/state.h"
#include "simcore/crowd/orders/state.h"
#include "simcore/crowd/owned.h"
#include "simcore/crowd/players/state.h"
#include "simcore/crowd/queues/state.h"
#include "simcore/crowd/scenes/state.h"
#include "simcore/crowd/script/state.h"
#include "simcore/crowd/seats/state.h"
#include "simcore/crowd/spawning/state.h"
#include "simcore/crowd/stimuli/state.h"
#include "simcore/crowd/tables/state_tables.h"
#include "simcore/crowd/vehicles/state.h"
#include "simcore/movement/neighbor_grid.h"
#include "simcore/movement/obstacle_grid.h"

namespace throng {

struct Clock {
  std::uint64_t seed = 0;
  Tick tick = 0;       ///< Counts the pre-roll too.
  Tick startTick = 0;  ///< The tick at which the pre-roll ends, which is time 0.
};

/// All that changes as a world runs: the clock, the agents, and the state of each system. A copy is
/// a snapshot.
struct WorldState : Clock {
  Agents agents;
  Owned<AnimationState> animation;
  Owned<BehaviorState> behaviors;
  Owned<DestinationState> destinations;
  Owned<GroupState> groups;
  Owned<LifecycleState> lifecycle;
  Owned<LinkState> links;
  Owned<MotionState> motion;
  Owned<ObstacleState> obstacles;
  Owned<OrderState> orders;
  Owned<PlayersState> players;
  Owned<QueueState> queues;
  Owned<ScenesState> scenes;
  Owned<ScriptState> script;
  Owned<SeatState> seats;
  Owned<SpawningState> spawning;
  Owned<StimuliState> stimuli;
  Owned<VehiclesState> vehicles;
};

/// The inside of a world, which is passed to every system. Beside the state, it has what the state
/// is run against and what a step puts out. Only the state carries a result from step to step.
struct Simulation : WorldState {
  explicit Simulation(const Pack& levelPack);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation();

  const Pack& pack;
  const NavMesh& navMesh;
  const LevelLayout layout;
  const float tickSeconds;

  BehaviorHandlers handlers;
  SightTest isSightBlocked;
  ParallelFor parallelFor;

  StateTables tables;  ///< Lists the state, for adding agents, hashing and saving.
  Navigation navigation;
  NeighborGrid grid;
  ObstacleGrid obstacleGrid;
  WayRoundPlanner wayRoundPlanner;
  Scratch scratch;
  std::vector<Bool> isPicked;  ///< The result of the last test in `agent_loops.h`.

  std::vector<Event> events;
  std::vector<const Wire*> firedWires;
  std::vector<Candidate> candidates;  ///< Those of the decision that is being taken.
  std::set<std::uint32_t> traced;     ///< The numbers of the agents whose decisions are kept.
  std::vector<Decision> decisions;

  const Ways& waysOf(AgentIndex agent) const {
    return navigation.waysOf(identityOf(agent).archetype);
  }
  Ways& waysOf(AgentIndex agent) { return navigation.waysOf(identityOf(agent).archetype); }
  /// Returns the ground as it is for an agent, with the gates that are closed to it.
  const NavGraph& graphOf(AgentIndex agent) const { return waysOf(agent).graph(); }
  /// The same, for those who are exempt from nothing. Every graph has the same polygons and edges.
  const NavGraph& commonGraph() const { return navigation.common().graph(); }
  const Identity& identityOf(AgentIndex agent) const { return agents.identities()[agent]; }
  Random& randomOf(AgentIndex agent) { return agents.randomOf(agent); }
  const Archetype& archetypeOf(AgentIndex agent) const {
    return pack.archetypes[identityOf(agent).archetype];
  }
  const AnimSet& animSetOf(AgentIndex agent) const {
    return pack.animSets[identityOf(agent).archetype];
  }
  const Rig& rigOf(AgentIndex agent) const { return *animSetOf(agent).rig; }
  Vec3 scaleOf(AgentIndex agent) const;

  /// Returns the seconds since the pre-roll began.
  double clockSeconds() const { return static_cast<double>(tick) / pack.settings.tickRate; }
  bool isInPreRoll() const { return tick < startTick; }
  Tick ticksIn(float seconds) const { return pack.settings.ticksIn(seconds); }
  /// Returns the tick that is nearest to this many seconds from now, or `never`.
  Tick after(float seconds) const;
  float secondsSince(Tick then) const { return static_cast<float>(tick - then) * tickSeconds; }

  /// Is true once in `period` ticks. Agents take their turns on different ticks.
  bool isTurnOf(AgentIndex agent, Tick period) const {
    return period <= 1 || ticksSinceTurnOf(agent, period) == 0;
  }
  Tick nextTurnOf(AgentIndex agent, Tick period) const {
    return tick + period - ticksSinceTurnOf(agent, period);
  }
  Tick ticksSinceTurnOf(AgentIndex agent, Tick period) const {
    return static_cast<Tick>(((identityOf(agent).look >> 8U) + tick) % period);
  }

  /// Returns a number in [0, 1) that is the agent's own for this `key`, and takes no draw.
  float whimOf(AgentIndex agent, std::uint64_t key) const {
    return Random(scramble(identityOf(agent).look) + scramble(key)).unit();
  }

  /// Clears the events, the decisions and the scratch memory.
  void forgetLastStep();
  /// Adds an event, which the caller can fill in further. `agent` may be `noIndex`.
  Event& report(EventKind kind, AgentIndex agent, Index destination = noIndex,
                Index behavior = noIndex);
  /// Keeps `candidates` as a decision, if the agent is traced. Returns it, or null.
  Decision* trace(AgentIndex agent, Trigger trigger, Index chosen);
};

}  // namespace throng
