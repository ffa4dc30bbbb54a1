#include "simcore/crowd/choice.h"

#include "simcore/crowd/claims.h"
#include "simcore/crowd/eligibility.h"
#include "simcore/crowd/service.h"
#include "simcore/players/sight.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

using Rule = Destination::Choice;

bool isEligible(const Candidate& candidate) {
  return candidate.refusal == Refusal::None;
}

float expectedWait(const Simulation& sim, Slot slot, Index index) {
  const Destination& destination = sim.pack.destinations[index];
  const int ahead = sim.destinations[index].claims + 1 - destination.capacity;
  return destination.capacity == 0 || ahead <= 0
             ? 0
             : (changeoverTime + serviceTime(sim.pack, *sim.repertoireOf(slot).rig, destination)) *
                   ahead / destination.capacity;
}

/// One choice by one party. It works in the simulation's list of candidates.
class Ballot {
 public:
  Ballot(Simulation& sim, const Party& party, std::span<const Reference> ways, Rule rule)
      : sim_(sim),
        party_(party),
        rule_(rule),
        leader_(party.leader()),
        candidates_(sim.candidates) {
    candidates_.clear();
    for (const Reference& way : ways) {
      add(way.index);
    }
  }

  void add(Index index) {
    if (index != noIndex) {
      const bool hasWeight = rule_ != Rule::Weighted || sim_.pack.destinations[index].frequency > 0;
      candidates_.push_back(
          {index, hasWeight ? refusalOf(sim_, party_, index) : Refusal::NoWeight});
    }
  }

  template <class IsRefused>
  void refuse(Refusal refusal, IsRefused isRefused) {
    for (Candidate& candidate : candidates_) {
      candidate.refusal =
          isEligible(candidate) && isRefused(candidate.object) ? refusal : candidate.refusal;
    }
  }

  /// Refuses none of them, when that would leave nothing.
  template <class IsRefused>
  void avoid(Refusal refusal, IsRefused isRefused) {
    if (std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
          return isEligible(candidate) && !isRefused(candidate.object);
        })) {
      refuse(refusal, isRefused);
    }
  }

  Choice decide(Trigger trigger) {
    Choice choice{rule_ == Rule::Weighted ? draw() : pickBest()};
    for (const Slot member : party_) {
      sim_.trace(member, trigger, choice.destination);
    }
    if (choice.destination == noIndex && !candidates_.empty()) {
      choice.whyNone = std::ranges::max(candidates_, {}, &Candidate::refusal).refusal;
    }
    return choice;
  }

 private:
  Index draw() {
    const Archetype& archetype = sim_.archetypeOf(leader_);
    const bool isFirst = !sim_.agents.errand[leader_].hasArrivedAnywhere;
    const bool prefersVisible =
        !sim_.players.empty() && (archetype.preferVisibleDestination ||
                                  (isFirst && archetype.preferVisibleDestinationOnSpawn));
    for (Candidate& candidate : candidates_ | std::views::filter(isEligible)) {
      const bool isDoubled =
          prefersVisible && isVisible(sim_, sim_.layout.goals[candidate.object].position);
      candidate.weight =
          sim_.pack.destinations[candidate.object].frequency * (isDoubled ? 2.0F : 1.0F);
    }
    const int drawn = sim_.agents.random[leader_].weighted(
        candidates_.size(), [&](std::size_t at) { return candidates_[at].weight; });
    return drawn < 0 ? noIndex : candidates_[drawn].object;
  }

  /// Of equal waits, the nearest.
  Index pickBest() {
    Candidate* best = nullptr;
    std::pair<float, float> lowest;
    for (Candidate& candidate : candidates_ | std::views::filter(isEligible)) {
      const float distance = walkingDistance(sim_, leader_, candidate.object);
      candidate.cost =
          rule_ == Rule::Nearest ? distance : expectedWait(sim_, leader_, candidate.object);
      if (const std::pair score(candidate.cost, distance); best == nullptr || score < lowest) {
        best = &candidate;
        lowest = score;
      }
    }
    if (best == nullptr) {
      return noIndex;
    }
    best->weight = 1;
    return best->object;
  }

  Simulation& sim_;
  Party party_;
  Rule rule_;
  Slot leader_;
  std::vector<Candidate>& candidates_;
};

Choice chooseInPanic(Simulation& sim, const Party& party, const Focus& source) {
  const Vec3 here = sim.agents.position(party.leader());
  const auto leadsToDanger = [&](Index index) {
    return source.isSet &&
           glm::dot(flat(sim.layout.goals[index].position - here), flat(here - source.point)) < 0;
  };
  if (!sim.layout.fleeDestinations.empty()) {
    Ballot exits(sim, party, sim.layout.fleeDestinations, Rule::Nearest);
    exits.avoid(Refusal::TowardDanger, leadsToDanger);
    if (const Choice exit = exits.decide(Trigger::Flight); exit.destination != noIndex) {
      return exit;
    }
  }
  // Between two stops, the way back may be the way out.
  Ballot links(sim, party, waysOn(sim, party.leader()), Rule::Weighted);
  const Index behind = sim.agents.errand[party.leader()].lastStop;
  if (behind != noIndex && glm::distance(here, sim.layout.goals[behind].position) >
                               sim.pack.destinations[behind].radius + 1) {
    links.add(behind);
  }
  links.refuse(Refusal::TowardDanger, leadsToDanger);
  return links.decide(Trigger::PanicRoute);
}

}  // namespace

std::span<const Reference> waysOn(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  const Index spawner = sim.agents.identity[slot].spawner;
  if (!errand.hasArrivedAnywhere && spawner != noIndex &&
      !sim.pack.spawners[spawner].destinations.empty()) {
    return sim.pack.spawners[spawner].destinations;
  }
  if (errand.lastStop == noIndex) {
    const Index first = sim.agents.identity[slot].firstStop;
    return first == noIndex ? std::span<const Reference>()
                            : std::span(sim.layout.destinations).subspan(first, 1);
  }
  return sim.pack.destinations[errand.lastStop].nextDestinations;
}

Choice chooseDestination(Simulation& sim, const Party& party) {
  const Action* panic = panicOf(sim, party);
  return panic != nullptr ? chooseInPanic(sim, party, panic->focus)
                          : chooseAmong(sim, party, waysOn(sim, party.leader()));
}

Choice chooseAmong(Simulation& sim, const Party& party, std::span<const Reference> ways) {
  const Errand& errand = sim.agents.errand[party.leader()];
  const Rule rule =
      errand.lastStop == noIndex ? Rule::Weighted : sim.pack.destinations[errand.lastStop].choice;
  Ballot ballot(sim, party, ways, rule);
  ballot.avoid(Refusal::PreviousStop, [&](Index index) {
    return index == errand.stopBefore && !sim.pack.destinations[index].allowAsPreviousDestination;
  });

  return ballot.decide(Trigger::NextStop);
}

float walkingDistance(const Simulation& sim, Slot slot, Index destination) {
  if (!sim.agents.identity[slot].findsPaths) {
    return glm::distance(sim.agents.position(slot), sim.layout.goals[destination].position);
  }
  if (!sim.layout.transits.empty()) {
    if (const Itinerary way = itineraryTo(sim, slot, destination); way.firstTransit != noIndex) {
      return way.seconds * sim.paceOf(slot);
    }
  }
  return lengthOfWay(*sim.network.routes().routeTo(destination), sim.footingOf(slot));
}

}  // namespace throng
