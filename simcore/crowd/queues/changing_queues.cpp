#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

bool isLookingForShorterWait(const Simulation& sim, AgentIndex agent) {
  const Index stop = goalOf(sim, agent).lastStop;
  return stop != noIndex &&
         sim.pack.destinations[stop].choice == Destination::Choice::ShortestWait &&
         sim.isTurnOf(agent, sim.ticksIn(0.5F)) && !isPaused(sim, agent) &&
         panicOf(sim, partyOf(sim, agent)) == nullptr;
}

/// A group spreads out only over places that lead the same way.
bool mayGoOver(const Simulation& sim, AgentIndex agent, Index index) {
  const Destination& own = destinationOf(sim, agent);
  const Destination& other = sim.pack.destinations[index];
  const Party party = partyOf(sim, agent);
  const bool leadsTheSameWay = std::ranges::equal(own.nextDestinations, other.nextDestinations, {},
                                                  &Reference::index, &Reference::index) &&
                               own.killWhenReached == other.killWhenReached;
  return index != goalOf(sim, agent).stopBefore && other.capacity > 0 && hasFreePlace(sim, index) &&
         queueAt(sim, index).empty() &&
         (party.headcount() == 1 || (other.groupsMayQueue && leadsTheSameWay)) &&
         refusalOf(sim, party, index) == Refusal::None;
}

/// Others may have been promised the place, and still be farther from it than this agent.
bool wouldBeFirst(const Simulation& sim, AgentIndex agent, Index index) {
  const auto distanceOf = [&](AgentIndex one) {
    return glm::distance(positionOf(sim, one), sim.layout.routeGoals[index].position);
  };
  return occupancyOf(sim, index).claims < sim.pack.destinations[index].capacity ||
         std::ranges::none_of(sim.agents.living(), [&](AgentIndex other) {
           const Goal& goal = goalOf(sim, other);
           return goal.destination == index && goal.claim == Claim::Promised &&
                  distanceOf(other) < distanceOf(agent);
         });
}

void changeIfQuicker(Simulation& sim, AgentIndex agent) {
  const Index own = goalOf(sim, agent).destination;
  const Destination& place = sim.pack.destinations[own];
  const float each = changeoverTime + serviceTime(sim.pack, sim.rigOf(agent), place);
  Candidate best{.object = own,
                 .weight = 1,
                 .cost = each * static_cast<float>(queueAt(sim, own).size()) /
                         static_cast<float>(std::max(place.capacity, 1))};
  for (const Reference& option : optionsOf(sim, agent)) {
    if (option.index != noIndex && option.index != own && mayGoOver(sim, agent, option.index)) {
      const float walk =
          walkingDistance(sim, agent, option.index) / std::max(paceOf(sim, agent), 0.05F);
      if (walk < best.cost && wouldBeFirst(sim, agent, option.index)) {
        best = {option.index, Refusal::None, 1, walk};
      }
    }
  }
  if (best.object != own) {
    sim.candidates.assign(1, best);
    sim.trace(agent, Trigger::NextStop, best.object);
    switchDestination(sim, agent, best.object);
  }
}

}  // namespace

void changeQueues(Simulation& sim) {
  for (const std::vector<AgentIndex>& queue : sim.queues->members) {
    if (!queue.empty() && isLookingForShorterWait(sim, queue.back())) {
      changeIfQuicker(sim, queue.back());
    }
  }
}

}  // namespace throng
