#include <algorithm>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"

namespace throng {

// Those whom a full destination has turned away get in by the order in which they came, and a
// claim that is not being used passes to them.
namespace {

// In seconds without progress.
constexpr float leaseTime = 20;
constexpr float givingUpTime = 60;

bool isFull(const Candidate& candidate) {
  return candidate.refusal == Refusal::Full || candidate.refusal == Refusal::NoRoomForGroup;
}

/// Whether enough of a destination's places will come free for a group. If they will not, the group
/// must not keep those behind it out.
bool willHaveRoomFor(const Simulation& sim, const Party& party, Index destination) {
  const Tick soon = sim.after(600);
  const auto stayers = std::ranges::count_if(sim.agents.living(), [&](AgentIndex agent) {
    const Goal& goal = goalOf(sim, agent);
    return goal.isPresent && goal.destination == destination &&
           (goal.activity == Activity::Staying || goal.due > soon ||
            (isPaused(sim, agent) && actionOf(sim, agent).end > soon));
  });
  return usablePlacesAt(sim, destination) - stayers >= party.headcount();
}

bool waitsBehindMates(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.claim == Claim::Intended && goal.waitingSince != never &&
         isNearEnoughToReserve(sim, agent, goal.destination);
}

bool isInDemand(const Simulation& sim, Index destination) {
  return sim.destinations->demands[destination].since != never ||
         !queueAt(sim, destination).empty();
}

bool hasLeaseRunOut(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const auto isThere = [&](AgentIndex mate) { return bool{goalOf(sim, mate).isPresent}; };
  return goal.activity == Activity::Walking && goal.claim == Claim::Held &&
         ticksWithoutProgress(sim, agent) >= sim.ticksIn(leaseTime) &&
         isInDemand(sim, goal.destination) && std::ranges::none_of(partyOf(sim, agent), isThere);
}

bool hasTriedInVain(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.claim != Claim::None && !goal.isPresent &&
         ticksStalled(sim, agent) >= sim.ticksIn(givingUpTime);
}

}  // namespace

void awaitRoom(Simulation& sim, const Party& party) {
  const Tick since = std::min(goalOf(sim, party.leader()).waitingSince, sim.tick);
  const bool isTurnedAway = std::ranges::any_of(sim.candidates, isFull);
  for (const AgentIndex member : party) {
    changeGoal(sim, member).waitingSince = isTurnedAway ? since : never;
  }
  for (const Candidate& candidate : sim.candidates | std::views::filter(isFull)) {
    Tick& first = ownDestinations(sim).demands[candidate.object].since;
    if (since < first &&
        (party.headcount() == 1 || willHaveRoomFor(sim, party, candidate.object))) {
      first = since;
    }
  }
}

void awaitRoomBehindMates(Simulation& sim, AgentIndex agent) {
  Tick& first = ownDestinations(sim).demands[goalOf(sim, agent).destination].since;
  first = std::min(first, goalOf(sim, agent).waitingSince);
}

void admitWaiters(Simulation& sim) {
  DestinationState& own = ownDestinations(sim);
  const bool isTime = sim.tick % sim.ticksIn(1) == 0;
  const bool isDue = std::exchange(own.hasRoomComeFree, false) ||
                     (isTime && std::ranges::any_of(sim.pack.destinations, &Destination::capacity));
  if (!isDue) {
    return;
  }
  std::pmr::vector<AgentIndex> waiters(sim.scratch.memory());
  forEachAttentiveWho(
      sim,
      [&](AgentIndex agent) {
        const bool leadsWaiters = waitsForRoom(sim, agent) && partyOf(sim, agent).leader() == agent;
        return (leadsWaiters || waitsBehindMates(sim, agent)) && !isPaused(sim, agent);
      },
      [&](AgentIndex agent) { waiters.push_back(agent); });
  std::ranges::sort(waiters, {}, [&](AgentIndex agent) {
    return std::pair(goalOf(sim, agent).waitingSince, sim.identityOf(agent).number);
  });
  // Each who finds no room asks for it again, which keeps it from those who came later.
  std::ranges::fill(own.demands, Demand());
  for (const AgentIndex agent : waiters) {
    if (waitsForRoom(sim, agent)) {
      chooseWhenGathered(sim, agent);
    } else if (waitsBehindMates(sim, agent) && !reserve(sim, agent)) {
      awaitRoomBehindMates(sim, agent);
    }
  }
}

bool isStalled(const Simulation& sim, AgentIndex agent) {
  return ticksWithoutProgress(sim, agent) >= sim.ticksIn(leaseTime) &&
         (hasLeaseRunOut(sim, agent) || hasTriedInVain(sim, agent));
}

void giveUpIfStalled(Simulation& sim, AgentIndex agent) {
  if (!isStalled(sim, agent)) {
    return;
  }
  const Tick until = sim.after(sim.randomOf(agent).between(10, 20));
  if (hasTriedInVain(sim, agent)) {
    strayFromGroup(sim, agent);
  }
  ownDestinations(sim).blocked.add(agent, {goalOf(sim, agent).destination, until});
  for (const AgentIndex member : partyOf(sim, agent)) {
    dropGoal(sim, member);
    resetProgress(sim, member);
  }
  chooseWhenGathered(sim, agent);
}

}  // namespace throng
