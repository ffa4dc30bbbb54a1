#include "simcore/world/agent_view.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {
namespace {

Lighting lightingOf(const Pack& pack, const Origin& origin) {
  if (origin.spawner != noIndex) {
    return pack.spawners[origin.spawner];
  }
  if (origin.manager != noIndex) {
    return pack.managers[origin.manager];
  }
  return {};
}

Index destinationOfParty(const Simulation& sim, AgentIndex agent) {
  for (const AgentIndex member : partyOf(sim, agent)) {
    if (const Index destination = goalOf(sim, member).destination; destination != noIndex) {
      return destination;
    }
  }
  return noIndex;
}

Index nextLinkOf(const Simulation& sim, AgentIndex agent) {
  const Index lane = tripOf(sim, agent).lane;
  return lane != noIndex ? sim.layout.linkLanes[lane].link : noIndex;
}

void explainReactions(const Simulation& sim, AgentIndex agent, AgentPlan& plan) {
  const Goal& goal = goalOf(sim, agent);
  const Action& action = actionOf(sim, agent);
  plan.waitsForStaff = goal.isPresent && hasBeenUnstaffedFor(sim, goal.destination, 0);
  plan.isGoingHome = goal.sending.isGoingHome;
  plan.sentBy = goal.sending.node;
  plan.isGoingBack = action.excursion.isReturning;
  if (const Raising* raising = findRaising(sim, action.raising)) {
    plan.stimulus = raising->stimulus;
  }
  if (const KeepOut* keepOut = keepOutAhead(sim, agent)) {
    plan.isGoingRoundRing = keepOut->raising == noIndex && action.ringPlace == noIndex;
    plan.avoided =
        keepOut->raising != noIndex ? raisingsOf(sim)[keepOut->raising].stimulus : noIndex;
  }
  if (action.isActive() && shownBehaviorOf(sim, agent) == noIndex && !plan.isGoingBack) {
    plan.sceneAhead = action.behavior;
  }
  if (const Performance* performance = performanceOf(sim, agent)) {
    plan.sceneRole = roleOf(sim, agent);
    for (const AgentHandle member : performance->cast) {
      if (const AgentIndex other = sim.agents.findLiving(member);
          other != noIndex && other != agent) {
        plan.partners.push_back(sim.identityOf(other).number);
      }
    }
  }
}

}  // namespace

AgentState AgentView::stateKind() const {
  if (isDead) {
    return AgentState::Dead;
  }
  return isPanicked ? AgentState::Panicking : calmStateKind();
}

AgentState AgentView::calmStateKind() const {
  if (ride.link != noIndex) {
    return ride.stage == RideStage::None ? AgentState::Boarding : AgentState::Riding;
  }
  switch (activity) {
    case Activity::Waiting:
      return AgentState::Waiting;
    case Activity::Walking:
    case Activity::OnRoute:
      return isPaused ? AgentState::Acting : AgentState::Walking;
    case Activity::Queueing:
      return AgentState::Queueing;
    case Activity::Turning:
    case Activity::Arrived:
    case Activity::Using:
      return AgentState::Using;
    case Activity::Gathering:
      return AgentState::Gathering;
    case Activity::Staying:
    case Activity::AtPost:
      return AgentState::Staying;
    case Activity::Directed:
      if (order == Command::Take) {
        return AgentState::Taken;
      }
      if (isPaused) {
        return AgentState::Acting;
      }
      return order == Command::GoTo || (order == Command::Follow && speed > 0.1F)
                 ? AgentState::Walking
                 : AgentState::Staying;
  }
  return {};
}

std::string_view AgentView::state() const {
  constexpr auto names = std::to_array<std::string_view>(
      {"waiting", "walking", "acting", "queueing", "using", "gathering", "staying", "panicking",
       "dead", "boarding", "riding", "taken"});
  return names.at(static_cast<std::size_t>(stateKind()));
}

AgentView viewOf(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const PlayerExposure& exposure = exposureOf(sim, agent);
  const RideStage stage = glideOf(sim, agent).stage;
  AgentView view;
  viewAnimation(sim, agent, view);
  view.handle = sim.agents.handleOf(agent);
  view.id = sim.agents.idOf(agent);
  view.group = bodyOf(sim, agent).group;
  view.destination = destinationOfParty(sim, agent);
  view.person = personOf(sim, agent);
  view.activity = goal.activity;
  view.waitReason = goal.activity == Activity::Waiting ? goal.waitReason : Refusal::None;
  view.isPanicked = isPanicked(sim, agent);
  view.isPaused = isPaused(sim, agent);
  view.isSeen = exposure.isSeen;
  view.isAnimated = exposure.distance <= sim.archetypeOf(agent).maxAnimationDistance;
  view.health = vitalsOf(sim, agent).health;
  view.order = sim.orders->isInUse ? orderOf(sim, agent).kind : Command::None;
  view.userData = userDataOf(sim, agent);
  view.ride = {
      .link = isInLine(sim, agent) || isCarried(sim, agent) ? nextLinkOf(sim, agent) : noIndex,
      .stage = stage,
      .isSeated = stage != RideStage::Along && view.rideClips.weight() > 0};
  view.lighting = lightingOf(sim.pack, originOf(sim, agent));
  return view;
}

AgentPlace placeOf(const Simulation& sim, AgentIndex agent) {
  return {.handle = sim.agents.handleOf(agent),
          .number = sim.identityOf(agent).number,
          .group = bodyOf(sim, agent).group,
          .archetype = sim.identityOf(agent).archetype,
          .position = positionOf(sim, agent),
          .id = sim.agents.idOf(agent)};
}

AgentPlan planOf(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  AgentPlan plan{.lastStop = goal.lastStop,
                 .stopBefore = goal.stopBefore,
                 .options = optionsOf(sim, agent),
                 .destination = goal.destination,
                 .target = targetOf(sim, agent).spot.position,
                 .nextLink = nextLinkOf(sim, agent),
                 .placeInLine = placeInLineOf(sim, agent),
                 .placeInQueue = sim.queues->tickets[agent].place,
                 .secondsStalled = static_cast<float>(ticksStalled(sim, agent)) * sim.tickSeconds,
                 .blockedWays = blockedWayCountOf(sim, agent),
                 .isMakingWay = isMakingWay(sim, agent),
                 .isSqueezingPast = jamPartOf(sim, agent).blocker != Blocker::None,
                 .isHeldAtLink = isHeldAtLink(sim, agent)};
  if (waitsForRoom(sim, agent)) {
    plan.waitForRoom = sim.secondsSince(goal.waitingSince);
  }
  if (const Origin& origin = originOf(sim, agent); origin.spawner != noIndex) {
    plan.source = &sim.pack.spawners[origin.spawner];
  } else if (origin.manager != noIndex) {
    plan.source = &sim.pack.managers[origin.manager];
  } else if (origin.area != noIndex) {
    plan.source = &sim.pack.destinations[origin.area];
  } else if (origin.person != noIndex) {
    plan.source = &sim.pack.persons[origin.person];
    plan.hasDuty = true;
    plan.route = sim.pack.persons[origin.person].route.index;
    plan.routePoint = sim.destinations->duties[agent].point;
  }
  plan.isStrolling = goal.isPresent && goal.activity == Activity::Walking;
  plan.lane = followedLaneOf(sim, agent);
  plan.isGivingWay = wasJustAskedToGiveWay(sim, agent);
  explainReactions(sim, agent, plan);
  return plan;
}

}  // namespace throng
