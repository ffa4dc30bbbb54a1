#pragma once

#include "simcore/anim/playlist.h"
#include "simcore/crowd/agents.h"
#include "simcore/crowd/alarm.h"
#include "simcore/crowd/decision.h"
#include "simcore/crowd/memories.h"

namespace throng {

/// What set a behaviour off, and so what the agent turns to or runs from.
struct Focus {
  Bool isSet;
  Vec3 point{0};  ///< Where it was when last looked at.
  AgentHandle agent;
  Index player = noIndex;
};

/// A behaviour gives way only to one of a higher rank.
enum class Rank : std::int32_t { None, Casual, Reached, Script, Panic };

/// One agent's playing of one behaviour.
struct Action {
  Index behavior = noIndex;
  Rank rank = Rank::None;
  Bool isTurning;  ///< It is turning to its focus, and the behaviour has not started yet.
  Bool holdsStill;
  Bool hasTakenFlight;  ///< Its panic has made it drop its goal.
  Tick start = 0;
  Tick end = never;
  Tick resumedAt = 0;  ///< Its clips fade in again from here.
  PlaylistVariation variation;
  Focus focus;
  std::uint32_t outbreak = 0;  ///< Shared by all who caught it from one another.
  Index node = noIndex;        ///< The script node that asked for it.
  Vec2 velocity{0};            ///< What the behaviour steers the agent with.

  bool isActive() const { return behavior != noIndex; }
  /// Whether it is played standing at a destination, and so ends when the agent leaves.
  bool belongsToVisit() const { return rank == Rank::Reached && holdsStill; }
};

/// Something that an agent has noticed, and is about to act on.
struct Reaction {
  Trigger trigger = Trigger::None;
  Tick due = never;
  Focus focus;
  std::uint32_t outbreak = 0;
  Index behavior = noIndex;  ///< The one that it has caught from another.
};

/// What an agent has made of its surroundings.
struct Awareness {
  Tick seePlayerAt = 0;  ///< When seeing a player counts again.
  Tick randomAt = never;
  float paceNearby = 0;  ///< The mean of those who walk its way, or 0 when there is nobody.
};

struct BehaviorState {
  struct Key;

  PlanColumn<Action> actions;
  /// What each agent will go back to after its action. The times count from the interruption.
  PlanColumn<Action> suspended;
  PlanColumn<Reaction> reactions;
  std::vector<Awareness> awareness;

  AgentMemories spent;   ///< The behaviours that each agent will never repeat.
  AgentMemories met;     ///< The numbers of those whom it has encountered, and not yet parted from.
  AgentMemories caught;  ///< The outbreaks that it has been part of.

  std::vector<Alarm> alarms;
  std::uint32_t outbreakCount = 0;
};

}  // namespace throng
