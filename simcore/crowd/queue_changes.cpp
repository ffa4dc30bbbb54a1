#include "simcore/crowd/queue_changes.h"

#include "simcore/behavior/actions.h"
#include "simcore/crowd/choice.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/eligibility.h"
#include "simcore/crowd/service.h"
#include "simcore/crowd/targets.h"

namespace throng {
namespace {

bool isLookingAround(const Simulation& sim, Slot slot) {
  const Index stop = sim.agents.errand[slot].lastStop;
  return stop != noIndex &&
         sim.pack.destinations[stop].choice == Destination::Choice::ShortestWait &&
         sim.isTurnOf(slot, sim.ticksIn(0.5F)) && !isPaused(sim, slot) &&
         panicOf(sim, sim.partyOf(slot)) == nullptr;
}

/// A group spreads out only over places that lead the same way.
bool mayGoOver(const Simulation& sim, Slot slot, Index index) {
  const Destination& own = sim.pack.destinations[sim.agents.errand[slot].destination];
  const Destination& other = sim.pack.destinations[index];
  const Party party = sim.partyOf(slot);
  const bool leadsTheSameWay = std::ranges::equal(own.nextDestinations, other.nextDestinations, {},
                                                  &Reference::index, &Reference::index) &&
                               own.killWhenReached == other.killWhenReached;
  return index != sim.agents.errand[slot].stopBefore && other.capacity > 0 &&
         hasFreePlace(sim, index) && sim.queues[index].empty() &&
         (party.headcount() == 1 || (other.groupsMayQueue && leadsTheSameWay)) &&
         refusalOf(sim, party, index) == Refusal::None;
}

/// Others can have been promised the place, and still be far off.
bool wouldBeFirst(const Simulation& sim, Slot slot, Index index) {
  const auto distanceOf = [&](Slot one) {
    return glm::distance(sim.agents.position(one), sim.layout.goals[index].position);
  };
  return sim.destinations[index].claims < sim.pack.destinations[index].capacity ||
         std::ranges::none_of(sim.agents.living, [&](Slot other) {
           const Errand& errand = sim.agents.errand[other];
           return errand.destination == index && errand.claim == Claim::Promised &&
                  distanceOf(other) < distanceOf(slot);
         });
}

void changeIfQuicker(Simulation& sim, Slot slot) {
  const Index own = sim.agents.errand[slot].destination;
  const Destination& place = sim.pack.destinations[own];
  const float each = changeoverTime + serviceTime(sim.pack, *sim.repertoireOf(slot).rig, place);
  Candidate best{.object = own,
                 .weight = 1,
                 .cost = each * static_cast<float>(sim.queues[own].size()) /
                         static_cast<float>(std::max(place.capacity, 1))};
  for (const Reference& way : waysOn(sim, slot)) {
    if (way.index != noIndex && way.index != own && mayGoOver(sim, slot, way.index)) {
      const float walk = walkingDistance(sim, slot, way.index) / std::max(sim.paceOf(slot), 0.05F);
      if (walk < best.cost && wouldBeFirst(sim, slot, way.index)) {
        best = {way.index, Refusal::None, 1, walk};
      }
    }
  }
  if (best.object == own) {
    return;
  }
  sim.candidates.assign(1, best);
  sim.trace(slot, Trigger::NextStop, best.object);
  release(sim, slot);
  sim.agents.errand[slot].activity = Activity::Walking;
  intend(sim, slot, best.object);
  sim.report(EventKind::DestinationChosen, slot, best.object);
  headForDestination(sim, slot);
  reserve(sim, slot);
}

}  // namespace

void changeQueues(Simulation& sim) {
  for (const std::vector<Slot>& queue : sim.queues) {
    if (!queue.empty() && isLookingAround(sim, queue.back())) {
      changeIfQuicker(sim, queue.back());
    }
  }
}

}  // namespace throng
