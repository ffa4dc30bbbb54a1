#pragma once

#include "simcore/anim/animated_agent.h"
#include "simcore/crowd/activity.h"
#include "simcore/crowd/agent_handle.h"
#include "simcore/crowd/decision.h"
#include "simcore/crowd/event.h"
#include "simcore/types/lighting.h"
#include "simcore/types/scene_behavior.h"

namespace throng {

struct Simulation;

/// What an agent is doing, in the words that games and trajectories use.
enum class AgentState {
  Waiting,
  Walking,
  Acting,
  Queueing,
  Using,
  Gathering,
  Staying,
  Panicking,
  Dead,
  Boarding,  ///< It is in line for a link.
  Riding,
  Taken,  ///< The game moves it.
};

/// An agent's dealings with a link or a seat.
struct RideView {
  Index link = noIndex;  ///< The one that it waits for, or is on.
  RideStage stage = RideStage::None;
  bool isSeated = false;  ///< From the start of its enter clip to the end of its exit clip.
};

/// An agent as a game or a viewport sees it. The indices are into the pack's arrays.
struct AgentView : AnimatedAgent {
  AgentHandle handle;
  AgentId id = 0;
  std::uint32_t group = 0;      ///< 0 for someone who is alone.
  Index destination = noIndex;  ///< Its own, or its group's while it waits for them.
  Index person = noIndex;       ///< Set when it is one of the level's persons.
  Activity activity = Activity::Waiting;
  Refusal waitReason = Refusal::None;
  bool isPanicked = false;
  bool isPaused = false;  ///< By its behaviour.
  bool isSeen = true;
  bool isAnimated = true;  ///< False when it is too far from every player to be worth posing.
  float health = 0;
  Command order = Command::None;  ///< `GoTo`, `Stop`, `Follow` or `Take`, if the game directs it.
  std::uint64_t userData = 0;
  RideView ride;
  Lighting lighting;

  AgentState stateKind() const;
  /// Returns the state that it would be in, were it neither dead nor in a panic.
  AgentState calmStateKind() const;
  /// Returns the word for its state, in trajectories.
  std::string_view state() const;
};

/// Only who and where an agent is. This is far cheaper to list than a view.
struct AgentPlace {
  AgentHandle handle;
  std::uint32_t number = 0;
  std::uint32_t group = 0;
  Index archetype = noIndex;
  Vec3 position{0};  ///< On the navmesh, or on whatever carries it.
  AgentId id = 0;
};

/// Where an agent has come from and is going, for tools that explain the crowd.
struct AgentPlan {
  const Object* source = nullptr;  ///< The spawner, manager, area or person that brought it.
  Index lastStop = noIndex;
  Index stopBefore = noIndex;
  std::span<const Reference> options;  ///< The destinations that it chooses among next.
  Index destination = noIndex;         ///< The one that it has a claim on.
  Vec3 target{0};                      ///< The spot that it walks to.
  Index nextLink = noIndex;            ///< The link that it makes for, or is on.
  Index placeInLine = noIndex;         ///< Its rank in the line for that link, from 0.
  Index placeInQueue = noIndex;  ///< The place that it has in its destination's queue, from 0.
  /// For how many seconds it has waited for room at a full destination, if it is doing so.
  std::optional<float> waitForRoom;
  float secondsStalled = 0;  ///< For how long it has walked without getting any nearer.
  int blockedWays = 0;       ///< How many ways it has found blocked, and is going round.
  bool isMakingWay = false;  ///< It is stepping aside or back, for someone with the right of way.
  bool isGivingWay = false;  ///< To a vehicle, or to someone whose `rightOfWay` is greater.
  Index lane = noIndex;      ///< The one that it follows, or is making for.
  bool isStrolling = false;  ///< It walks from one spot of an area to the next.
  bool hasDuty = false;      ///< It is a person or a companion, with a post or else the next two.
  Index route = noIndex;
  Index routePoint = noIndex;
  bool isSqueezingPast = false;
  bool isHeldAtLink = false;  ///< Its link is held, because there is no room to step off.
  bool waitsForStaff = false;
  bool isGoingHome = false;  ///< Its source wants fewer people at this hour.
  Index sentBy = noIndex;    ///< The `SendCrowd` node that chose its destination.
  Index stimulus = noIndex;  ///< The one that it is reacting to.
  Index avoided = noIndex;   ///< The stimulus whose place it is going round.
  bool isGoingRoundRing = false;
  bool isGoingBack = false;    ///< A behaviour has led it off, and it returns to where it stood.
  Index sceneAhead = noIndex;  ///< The behaviour whose cast it seeks, or whose mark it walks to.
  const SceneRole* sceneRole = nullptr;
  std::vector<std::uint32_t> partners;  ///< The numbers of the others in its scene.
};

AgentView viewOf(const Simulation& sim, AgentIndex agent);
AgentPlace placeOf(const Simulation& sim, AgentIndex agent);
AgentPlan planOf(const Simulation& sim, AgentIndex agent);

}  // namespace throng
