#pragma once

#include <functional>

#include "simcore/crowd/groups/party.h"

namespace throng {

// Something happens to an agent, which draws a behaviour from a list and plays it as its action.
// What each type of behaviour does is in `types/behaviors`.

inline const Action& actionOf(const Simulation& sim, AgentIndex agent) {
  return sim.behaviors->actions[agent];
}
inline const Reaction& reactionOf(const Simulation& sim, AgentIndex agent) {
  return sim.behaviors->reactions[agent];
}
/// Whether its behaviour keeps the agent from its goal.
inline bool isPaused(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  return action.holdsStill || action.velocity != Vec2(0);
}
/// Returns null when the agent is calm. A panic that is only suspended counts.
inline const Action* panicOf(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  if (!action.isActive()) {
    return nullptr;  // Nothing is suspended either.
  }
  if (action.rank == Rank::Panic) {
    return &action;
  }
  const Action& suspended = sim.behaviors->suspended[agent];
  return suspended.rank == Rank::Panic ? &suspended : nullptr;
}
inline bool isPanicked(const Simulation& sim, AgentIndex agent) {
  return panicOf(sim, agent) != nullptr;
}
/// Returns the panic of the first member who has one, or null.
const Action* panicOf(const Simulation& sim, const Party& party);
inline float paceNearby(const Simulation& sim, AgentIndex agent) {
  return sim.behaviors->awareness[agent].paceNearby;
}

// What an agent turns to.

inline Focus focusOnPoint(Vec3 point) {
  return {true, point};
}
Focus focusOnAgent(const Simulation& sim, AgentIndex agent);
/// The focus is not set when there is no player.
Focus focusOnNearestPlayer(const Simulation& sim, AgentIndex agent);
/// `place` is among the pack's places. A player or a person is followed as it moves.
Focus focusOnPlace(const Simulation& sim, Index place);
/// The player must exist.
Focus focusOnPlayer(const Simulation& sim, Index player);
/// The focus is not set while that person is not alive.
Focus focusOnPerson(const Simulation& sim, Index person);
/// Moves a focus to where its agent or player is now. It reads other agents' rows, so it is not for
/// work on many threads.
void followFocus(const Simulation& sim, Focus& focus);
void setFocus(Simulation& sim, AgentIndex agent, const Focus& focus);
/// Lists a focus's members for a save.
void describeFocus(RowLayout& row, const Focus& focus);
/// Returns the way that the agent's action wants it to face while it stands, if any.
std::optional<Vec2> facingForAction(const Simulation& sim, AgentIndex agent);
/// Returns where the agent's eyes would go for its action, if anything set that off.
std::optional<Vec3> gazeOf(const Simulation& sim, AgentIndex agent);

// Starting and stopping.

/// What an action is started with.
struct ActionRequest {
  Index behavior = noIndex;
  Rank rank = Rank::Casual;
  Focus focus;
  std::uint32_t outbreak = 0;  ///< 0 starts a new one, if the behaviour needs one.
  Index node = noIndex;
  std::uint32_t raising = 0;
  bool isOrdered = false;
};

/// Whether what the agent is doing now would give way to a behaviour of this rank.
bool givesWayTo(const Simulation& sim, AgentIndex agent, Rank rank);
/// Ends or suspends whatever the agent was playing.
void startAction(Simulation& sim, AgentIndex agent, const ActionRequest& request);
/// Cuts short those of the agent's actions, playing or suspended, for which `isToStop` holds.
void stopActions(Simulation& sim, AgentIndex agent,
                 const std::function<bool(const Action&)>& isToStop);
void stopAllActions(Simulation& sim, AgentIndex agent);
/// Starts the behaviour of an agent who has been getting into place for it.
void beginPlaying(Simulation& sim, AgentIndex agent);
/// Ends the agent's behaviour as if its time were up. It goes on to its next step, or back to what
/// it was doing.
void finishAction(Simulation& sim, AgentIndex agent);
/// Remembers where the agent stands, unless it has already left that for a behaviour.
void noteLeaving(Simulation& sim, AgentIndex agent);
/// Returns the behaviour that games and tools are told of. Walking to or from one does not count.
Index shownBehaviorOf(const Simulation& sim, AgentIndex agent);

/// Whether any entry of a list could start now. Conditions are tested only in the draw.
bool hasUsableEntry(const Simulation& sim, AgentIndex agent, const BehaviorList& list,
                    Trigger trigger);
/// Draws one of the usable entries and starts it. Returns false when there is none.
bool drawBehavior(Simulation& sim, AgentIndex agent, std::span<const BehaviorEntry> list,
                  const Reaction& cause);
/// Makes the agent react when `due`, or else after a small delay of its own. Only a panic or a
/// stimulus displaces a reaction that is already on its way.
void alert(Simulation& sim, AgentIndex agent, Reaction reaction);
void cancelReaction(Simulation& sim, AgentIndex agent);

// Panic, and whatever else passes from one agent to the next.

/// Returns a number that no other outbreak has.
std::uint32_t newOutbreak(Simulation& sim);
/// Starts an outbreak of panic. `node` is the script node that may call it off.
void raiseAlarm(Simulation& sim, Vec3 position, float radius, Tick until, Index node = noIndex);
bool isAlarmSounding(const Simulation& sim, Index node);
/// Ends the node's alarm, and calms all who caught its panic.
void callOffAlarm(Simulation& sim, Index node);
/// Whether the agent has started to panic, and has yet to drop its goal.
inline bool mustTakeFlight(const Simulation& sim, AgentIndex agent) {
  return actionOf(sim, agent).rank == Rank::Panic && !actionOf(sim, agent).hasTakenFlight;
}
/// Notes that the agent has taken flight. Returns whether it is the first of its party to do so.
bool takeFlight(Simulation& sim, AgentIndex agent);

// Rings, which form round whatever people gather to.

struct Ring {
  Vec3 centre{0};
  float radius = 0;       ///< To the backs of its last row.
  float innerRadius = 0;  ///< To its first row.
  int people = 0;
};

/// Returns the rings in which some have taken their places, in scratch memory.
std::pmr::vector<Ring> listRings(Simulation& sim);

// In each step.

/// Whether `advanceBehavior` would change nothing.
bool isBehaviorSteady(const Simulation& sim, AgentIndex agent);
/// Takes the agent's action through one tick, and acts on its reaction when that is due.
void advanceBehavior(Simulation& sim, AgentIndex agent);
/// Frightens whoever is near an alarm.
void soundAlarms(Simulation& sim);
/// Passes viral behaviours to those near whoever plays them. The grid must be up to date.
void spreadBehaviors(Simulation& sim);
/// Lets agents notice other agents and players, and do something at random now and then. The grid
/// must be up to date.
void lookAround(Simulation& sim);
/// Drops the memories that have run out, and those of outbreaks that are over.
void forgetOldOutbreaks(Simulation& sim);

void declareBehaviors(Simulation& sim);
/// Takes away an agent's actions during a restore, with no events.
void forgetActions(Simulation& sim, AgentIndex agent);
/// Ends the actions whose behaviour or destination has gone. The goals must be mended.
void mendBehaviors(Simulation& sim, RestoreContext& restore);
/// Sends the events that the last restore held back, for an edit that is part of a step.
void announceForgottenActions(Simulation& sim);

}  // namespace throng
