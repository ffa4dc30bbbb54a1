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

/// Says which behaviours give way to which, by the rules in `givesWayTo`.
enum class Rank : std::int32_t { None, Casual, Reached, Script, Panic, Reaction };

/// How far an agent has got through a `Sequence`.
struct SequencePlace {
  Index sequence = noIndex;
  std::int32_t step = 0;
  Rank rank = Rank::None;  ///< The sequence's own. A step that is a panic has a higher one.
  Tick end = never;
};

/// The spot that an agent left for a behaviour.
struct Excursion {
  Bool hasLeft;
  Bool isReturning;  ///< The behaviour has ended, and the agent is walking back.
  Vec3 home{0};
};

/// One agent's playing of one behaviour.
struct Action {
  Index behavior = noIndex;
  Rank rank = Rank::None;
  Bool isTurning;  ///< The behaviour is not playing: the agent turns, or walks to its place.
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
  std::uint32_t raising = 0;   ///< The number of the stimulus's raising that set it off.
  Index ringPlace = noIndex;
  SequencePlace place;
  Excursion excursion;
  Bool isOrdered;  ///< The game asked for it.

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
  // For a stimulus.
  std::uint32_t raising = 0;
  Index band = 0;
  float distance = 0;
  Bool isHearsay;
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

  std::vector<AgentHandle> ringMembers;  ///< Those whose action has a `ringPlace`.
  std::vector<Alarm> alarms;
  std::uint32_t outbreakCount = 0;

  /// The actions that the last restore took away. They are not saved.
  std::vector<std::pair<AgentIndex, Action>> forgotten;
};

}  // namespace throng
