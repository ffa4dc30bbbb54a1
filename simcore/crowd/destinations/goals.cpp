#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

void waitOrStay(Simulation& sim, const Party& party, Refusal reason) {
  const Action* panic = panicOf(sim, party);
  const bool hasNoWayOn = panic == nullptr && optionsOf(sim, party.leader()).empty();
  const Tick retry = sim.after(sim.randomOf(party.leader()).between(0.75F, 1.25F));
  awaitRoom(sim, party);
  for (const AgentIndex member : party) {
    Goal& goal = changeGoal(sim, member);
    goal.activity = hasNoWayOn ? Activity::Staying : Activity::Waiting;
    goal.due = retry;
    goal.waitReason = reason;
    if (panic != nullptr) {
      ownDestinations(sim).withNowhereToFlee.push_back(member);
    }
  }
}

void startWalkingTo(Simulation& sim, AgentIndex agent, Index destination) {
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Walking;
  goal.waitReason = Refusal::None;
  intend(sim, agent, destination);
  sim.report(EventKind::DestinationChosen, agent, destination);
  headForDestination(sim, agent);
}

/// Gives an agent who has been away the plans of a mate who has not.
void catchUpWith(Simulation& sim, AgentIndex agent, AgentIndex mate) {
  const Goal& led = goalOf(sim, mate);
  changeGoal(sim, agent) = {.activity = Activity::Gathering,
                            .lastStop = led.lastStop,
                            .stopBefore = led.stopBefore,
                            .firstStop = led.firstStop,
                            .home = led.home,
                            .hasArrivedAnywhere = led.hasArrivedAnywhere,
                            .sending = led.sending};
  if (hasDuty(sim, agent)) {
    ownDestinations(sim).duties[agent] = sim.destinations->duties[mate];
    for (const AgentIndex member : partyOf(sim, agent)) {
      dropGoal(sim, member);
    }
  } else if (led.destination != noIndex && destinationOf(sim, mate).capacity == 0 &&
             isOpenTo(sim, agent, led.destination)) {
    startWalkingTo(sim, agent, led.destination);
  } else {
    // There may be no room for it where they are, so it waits for them nearby.
    const NavPoint near = footingOf(sim, mate);
    const NavPoint beside =
        walkFrom(sim, sim.graphOf(agent), near,
                 unitOr(flat(positionOf(sim, agent) - near.position), {1, 0}) * 1.5F);
    if (sim.graphOf(agent).connects(footingOf(sim, agent), near)) {
      setTarget(sim, agent,
                {.approach = Approach::Stop,
                 .spot = beside.isValid() ? beside : near,
                 .routesToSpot = true});
    }
  }
}

void leaveDestination(Simulation& sim, AgentIndex agent) {
  const Index index = goalOf(sim, agent).destination;
  const float delay = sim.pack.destinations[index].interactionDelay;
  stopActions(sim, agent, &Action::belongsToVisit);
  sim.report(EventKind::Left, agent, index);
  if (sim.layout.tags[index] != noIndex && delay != 0) {
    const Tick until = delay < 0 ? never : sim.after(delay);
    ownDestinations(sim).recentTags.add(agent, {sim.layout.tags[index], until});
  }
}

}  // namespace

void startGoal(Simulation& sim, AgentIndex agent, Index lastStop, Index firstStop) {
  changeGoal(sim, agent) = {.lastStop = lastStop, .firstStop = firstStop};
}

void setOff(Simulation& sim, const Party& party, const Choice& choice) {
  if (hasDuty(sim, party.leader()) && panicOf(sim, party) == nullptr) {
    resumeDuty(sim, party);
    return;
  }
  if (choice.destination == noIndex) {
    waitOrStay(sim, party, choice.whyNone);
    return;
  }
  // Room that has been waited for is taken at once, from however far.
  const bool hasWaited = waitsForRoom(sim, party.leader());
  for (const AgentIndex member : party) {
    startWalkingTo(sim, member, choice.destination);
  }
  for (const AgentIndex member : party) {
    if (goalOf(sim, member).claim == Claim::Intended &&
        (hasWaited || isNearEnoughToReserve(sim, member, choice.destination))) {
      reserve(sim, member);
    }
  }
}

void chooseWhenGathered(Simulation& sim, AgentIndex agent) {
  const auto isFree = [&](AgentIndex member) { return goalOf(sim, member).claim == Claim::None; };
  if (std::ranges::all_of(partyOf(sim, agent), isFree)) {
    shedCutOffMembers(sim, partyOf(sim, agent).leader());
    const Party party = partyOf(sim, agent);
    setOff(sim, party, chooseDestination(sim, party));
  }
}

void dropGoal(Simulation& sim, AgentIndex agent) {
  Goal& goal = changeGoal(sim, agent);
  // Someone who was passing through walks on to its spot, and so is seldom seen to falter.
  const bool wasPassing = goal.isPresent && targetOf(sim, agent).approach == Approach::Pass;
  setApproach(sim, agent, wasPassing ? Approach::Stop : Approach::Stand);
  if (goal.isPresent) {
    leaveDestination(sim, agent);
  } else if (goal.activity == Activity::AtPost) {
    stopActions(sim, agent, &Action::belongsToVisit);
  }
  releaseClaim(sim, agent);
  goal.isPresent = false;
  goal.activity = Activity::Gathering;
}

void abandonGoal(Simulation& sim, AgentIndex agent) {
  if (Goal& goal = changeGoal(sim, agent); goal.isPresent && goal.home == noIndex &&
                                           destinationOf(sim, agent).nextDestinations.empty() &&
                                           !destinationOf(sim, agent).fleeDestination) {
    goal.home = goal.destination;
  }
  dropGoal(sim, agent);
}

void moveOn(Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const Index index = goal.destination;
  const bool isInTheWay =
      goal.claim == Claim::Queued || (goal.isPresent && isScarce(sim.pack.destinations[index]));
  dropGoal(sim, agent);
  chooseWhenGathered(sim, agent);
  if (isInTheWay && goal.activity != Activity::Walking && !isPanicked(sim, agent)) {
    stepAside(sim, agent, index);
  }
}

void giveUpOnDestination(Simulation& sim, AgentIndex agent, Tick until) {
  ownDestinations(sim).shunned.add(agent, {goalOf(sim, agent).destination, until});
  moveOn(sim, agent);
}

void switchDestination(Simulation& sim, AgentIndex agent, Index destination) {
  releaseClaim(sim, agent);
  startWalkingTo(sim, agent, destination);
  reserve(sim, agent);
}

void suspendGoal(Simulation& sim, AgentIndex agent) {
  abandonGoal(sim, agent);
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Directed;
  goal.waitingSince = never;
  setTarget(sim, agent, {});
}

void resumeGoal(Simulation& sim, AgentIndex agent, Index destination) {
  changeGoal(sim, agent).activity = Activity::Gathering;
  setTarget(sim, agent, {});
  const Party party = partyOf(sim, agent);
  if (party.headcount() > 1) {
    catchUpWith(sim, agent,
                party.leader() != agent ? party.leader() : membershipOf(sim, agent).next);
  } else if (destination != noIndex) {
    const Choice choice =
        chooseAmong(sim, party, std::span(sim.layout.destinations).subspan(destination, 1));
    if (choice.destination != noIndex) {
      setOff(sim, party, choice);
    }
  }
}

}  // namespace throng
