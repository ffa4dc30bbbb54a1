#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/tables/restore.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

void describeGoal(RowLayout& row, const Goal& goal) {
  row.choice("activity", goal.activity, Activity::Directed);
  row.choice("claim", goal.claim, Claim::Held);
  row.object("destination", goal.destination, IdList::Destinations);
  row.object("lastStop", goal.lastStop, IdList::Destinations);
  row.object("stopBefore", goal.stopBefore, IdList::Destinations);
  row.object("firstStop", goal.firstStop, IdList::Destinations);
  row.object("home", goal.home, IdList::Destinations);
  row.flag("hasArrivedAnywhere", goal.hasArrivedAnywhere);
  row.flag("isPresent", goal.isPresent);
  row.integer("stopsLeft", goal.stopsLeft, 0);
  row.deadline("due", goal.due);
  row.choice("waitReason", goal.waitReason, Refusal::NoRoom);
  row.deadline("waitingSince", goal.waitingSince);
  row.object("sending.destination", goal.sending.destination, IdList::Destinations);
  row.object("sending.node", goal.sending.node, IdList::Nodes);
  row.flag("sending.isGoingHome", goal.sending.isGoingHome);
}

void describeDuty(RowLayout& row, const Duty& duty) {
  row.integer("point", duty.point, noIndex);
  row.integer("before", duty.before, noIndex);
  row.flag("isBackward", duty.isBackward);
}

bool isCoherent(const Goal& goal) {
  if (goal.claim == Claim::None) {
    const bool isIdle = goal.activity == Activity::Waiting || goal.activity >= Activity::Gathering;
    return isIdle && goal.destination == noIndex && !goal.isPresent;
  }
  const bool isOnItsWay = (goal.activity == Activity::Walking && !goal.isPresent) ||
                          goal.activity == Activity::Queueing;
  return goal.destination != noIndex &&
         (goal.activity == Activity::Queueing) == (goal.claim == Claim::Queued) &&
         goal.activity < Activity::OnRoute &&
         (isOnItsWay ? !goal.isPresent : goal.isPresent && goal.claim == Claim::Held);
}

bool mayKeepClaim(const Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const Index index = goal.destination;
  if (!sim.agents.isAlive(agent) || !sim.layout.routeGoals[index].isValid() ||
      (goal.claim == Claim::Held && isAtCapacity(sim, index))) {
    return false;
  }
  if (restore.isSamePack) {
    return true;
  }
  // A gate may have closed on someone who is already there.
  const bool staysPut = goal.isPresent && !restore.isNew(IdList::RouteGoals, index);
  return switchesOf(sim).destinations[index] && (staysPut || canReach(sim, agent, index)) &&
         admits(sim.pack.archetypes, sim.pack.destinations[index], sim.identityOf(agent).archetype);
}

/// Clears a goal whose claim has not been counted.
void clearGoal(Simulation& sim, AgentIndex agent) {
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Gathering;
  goal.claim = Claim::None;
  goal.destination = noIndex;
  goal.isPresent = false;
  setTarget(sim, agent, {});
}

void mendClaim(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (!isCoherent(goal) || (goal.claim != Claim::None && !mayKeepClaim(sim, restore, agent))) {
    restore.report(RestoreChange::Kind::LostDestination, agent,
                   goal.destination != noIndex ? std::string_view(destinationOf(sim, agent).id)
                                               : restore.lostId(goal.destination));
    clearGoal(sim, agent);
  } else if (goal.claim >= Claim::Promised) {
    Occupancy& occupancy = ownDestinations(sim).occupancy[goal.destination];
    ++occupancy.claims;
    occupancy.holders += goal.claim == Claim::Held ? 1 : 0;
  }
}

Index nearestOpenDestination(const Simulation& sim, AgentIndex agent) {
  Index nearest = noIndex;
  float least = std::numeric_limits<float>::infinity();
  for (Index index = 0; index < std::ssize(sim.pack.destinations); ++index) {
    const float distance = glm::distance(positionOf(sim, agent), centreOf(sim, index));
    if (distance < least && sim.pack.destinations[index].frequency > 0 &&
        isOpenTo(sim, agent, index)) {
      least = distance;
      nearest = index;
    }
  }
  return nearest;
}

/// An agent who has lost its place in the network of destinations joins it at the nearest one.
void rejoinNetwork(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const bool isAdrift = restore.isLost(goal.destination) || restore.isLost(goal.lastStop) ||
                        restore.isLost(goal.firstStop) ||
                        restore.isLost(originOf(sim, agent).spawner) ||
                        restore.isLost(originOf(sim, agent).person);
  if (isAdrift && !goal.isPresent && optionsOf(sim, agent).empty()) {
    const Index firstStop = nearestOpenDestination(sim, agent);
    changeGoal(sim, agent).lastStop = noIndex;
    changeGoal(sim, agent).firstStop = firstStop;
  }
}

bool hasBeenLeftBehind(const Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.isPresent && !hasSeat(sim, agent) &&
         restore.isNew(IdList::RouteGoals, goal.destination) &&
         !isWithinArea(sim, agent, goal.destination) &&
         glm::distance(positionOf(sim, agent), centreOf(sim, goal.destination)) >
             destinationOf(sim, agent).radius + 0.5F;
}

void adaptToEdits(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  rejoinNetwork(sim, restore, agent);
  if (hasBeenLeftBehind(sim, restore, agent)) {
    walkThereAgain(sim, agent);
  } else if (goal.activity == Activity::Staying &&
             (!optionsOf(sim, partyOf(sim, agent).leader()).empty() ||
              (goal.isPresent && wandersIn(sim, agent)))) {
    // Its dead end has been given a way on.
    changeGoal(sim, agent).activity = goal.isPresent ? Activity::Using : Activity::Gathering;
  }
}

}  // namespace

void startDestinations(Simulation& sim) {
  ownDestinations(sim).occupancy.resize(sim.pack.destinations.size());
  ownDestinations(sim).demands.resize(sim.pack.destinations.size());
  ownDestinations(sim).unstaffedSince.resize(sim.pack.destinations.size(), never);
}

void declareDestinations(Simulation& sim) {
  DestinationState& own = ownDestinations(sim);
  sim.tables.beginSystem("destinations", 1);
  sim.tables.perAgent("goals", own.goals, describeGoal);
  if (!sim.pack.persons.empty()) {
    sim.tables.perAgent("duties", own.duties, describeDuty);
  }
  sim.tables.memories("recentTags", own.recentTags, IdList::Tags);
  sim.tables.memories("shunned", own.shunned, IdList::Destinations);
  sim.tables.memories("blocked", own.blocked, IdList::Destinations);
  sim.tables.perObject(
      "demands", own.demands, IdList::Destinations,
      [](RowLayout& row, const Demand& demand) { row.deadline("since", demand.since); });
  if (!sim.layout.staffed.empty()) {
    sim.tables.perObject(
        "staffing", own.unstaffedSince, IdList::Destinations,
        [](RowLayout& row, const Tick& since) { row.deadline("unstaffedSince", since); });
  }
  sim.tables.single("waiters", own.hasRoomComeFree,
                    [](RowLayout& row, const Bool& flag) { row.flag("hasRoomComeFree", flag); });
}

void mendClaims(Simulation& sim, RestoreContext& restore) {
  // Where a destination has fewer places now, those who are already in it keep theirs.
  std::vector<AgentIndex> others;
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (goalOf(sim, agent).isPresent) {
      mendClaim(sim, restore, agent);
    } else {
      others.push_back(agent);
    }
  });
  for (const AgentIndex agent : others) {
    mendClaim(sim, restore, agent);
  }
}

void revokeClaim(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  restore.report(RestoreChange::Kind::LostDestination, agent, destinationOf(sim, agent).id);
  releaseClaim(sim, agent);
  clearGoal(sim, agent);
}

void walkThereAgain(Simulation& sim, AgentIndex agent) {
  assert(goalOf(sim, agent).claim == Claim::Held);
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Walking;
  goal.isPresent = false;
  headForDestination(sim, agent);
}

void mendGoals(Simulation& sim, RestoreContext& restore) {
  forEachAlive(sim, [&](AgentIndex agent) {
    mendDuty(sim, restore, agent);
    if (const Sending& sending = goalOf(sim, agent).sending;
        sending.isGoingHome && sending.destination == noIndex) {
      changeGoal(sim, agent).sending = {};
    }
    if (!restore.isSamePack) {
      adaptToEdits(sim, restore, agent);
    }
    if (goalOf(sim, agent).activity == Activity::Walking &&
        targetOf(sim, agent).routeGoal == noIndex) {
      headForDestination(sim, agent);
    } else if (restore.haveWaysChanged) {
      planTrip(sim, agent);
    }
  });
}

}  // namespace throng
