#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

using Rule = Destination::Choice;

bool isEligible(const Candidate& candidate) {
  return candidate.refusal == Refusal::None;
}

float expectedWait(const Simulation& sim, AgentIndex agent, Index index) {
  const Destination& destination = sim.pack.destinations[index];
  const int ahead = occupancyOf(sim, index).claims + 1 - destination.capacity;
  if (destination.capacity == 0 || ahead <= 0) {
    return 0;
  }
  return (changeoverTime + serviceTime(sim.pack, sim.rigOf(agent), destination)) * ahead /
         destination.capacity;
}

/// Makes one choice for one party. It works in the simulation's list of candidates.
class DestinationChooser {
 public:
  DestinationChooser(Simulation& sim, const Party& party, std::span<const Reference> options,
                     Rule rule)
      : sim_(sim),
        party_(party),
        rule_(rule),
        leader_(party.leader()),
        candidates_(sim.candidates) {
    candidates_.clear();
    for (const Reference& option : options) {
      add(option.index);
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

  /// Like `refuse`, but does nothing if no candidate would be left.
  template <class IsRefused>
  void avoid(Refusal refusal, IsRefused isRefused) {
    if (std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
          return isEligible(candidate) && !isRefused(candidate.object);
        })) {
      refuse(refusal, isRefused);
    }
  }

  /// With nowhere else to go, people walk to a full place that gives out room only nearby.
  void hopeForRoom() {
    if (std::ranges::any_of(candidates_, isEligible) ||
        goalOf(sim_, leader_).waitingSince != never) {
      return;
    }
    for (Candidate& candidate : candidates_) {
      if (candidate.refusal == Refusal::Full &&
          !isNearEnoughToReserve(sim_, leader_, candidate.object)) {
        candidate.refusal = Refusal::None;
      }
    }
  }

  Choice decide(Trigger trigger) {
    Choice choice{rule_ == Rule::Weighted ? draw() : pickBest()};
    for (const AgentIndex member : party_) {
      if (Decision* decision = sim_.trace(member, trigger, choice.destination)) {
        decision->node = goalOf(sim_, leader_).sending.node;
      }
    }
    if (choice.destination == noIndex && !candidates_.empty()) {
      choice.whyNone = std::ranges::max(candidates_, {}, &Candidate::refusal).refusal;
    }
    return choice;
  }

 private:
  Index draw() {
    const Archetype& archetype = sim_.archetypeOf(leader_);
    const bool isFirst = !goalOf(sim_, leader_).hasArrivedAnywhere;
    const bool prefersVisible =
        !playersOf(sim_).empty() && (archetype.preferVisibleDestination ||
                                     (isFirst && archetype.preferVisibleDestinationOnSpawn));
    for (Candidate& candidate : candidates_ | std::views::filter(isEligible)) {
      const bool isDoubled = prefersVisible && isVisible(sim_, centreOf(sim_, candidate.object));
      const Destination& destination = sim_.pack.destinations[candidate.object];
      // A panic takes no notice of opening hours.
      const bool keepsHours = !destination.byHour.empty() && panicOf(sim_, party_) == nullptr;
      candidate.weight = destination.frequency * (isDoubled ? 2.0F : 1.0F) *
                         (keepsHours ? destination.factorAt(hourOf(sim_)) : 1.0F);
    }
    const int drawn = sim_.randomOf(leader_).weighted(
        candidates_.size(), [&](std::size_t at) { return candidates_[at].weight; });
    return drawn < 0 ? noIndex : candidates_[drawn].object;
  }

  /// Picks the lowest cost. When waits are equal, the nearest wins.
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
  AgentIndex leader_;
  std::vector<Candidate>& candidates_;
};

/// Returns the dead end that an agent goes back to after any interruption, or `noIndex`.
Index homeOf(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const Index area =
      originOf(sim, agent).area != noIndex ? originOf(sim, agent).area : goal.lastStop;
  const bool keepsItsPeople = area != noIndex && sim.pack.destinations[area].isArea &&
                              sim.pack.destinations[area].nextDestinations.empty();
  return goal.home == noIndex && keepsItsPeople ? area : goal.home;
}

Choice chooseInPanic(Simulation& sim, const Party& party, const Focus& source) {
  const Vec3 here = positionOf(sim, party.leader());
  const auto leadsToDanger = [&](Index index) {
    return source.isSet &&
           glm::dot(flat(centreOf(sim, index) - here), flat(here - source.point)) < 0;
  };
  if (!sim.layout.fleeDestinations.empty()) {
    DestinationChooser exits(sim, party, sim.layout.fleeDestinations, Rule::Nearest);
    exits.avoid(Refusal::TowardDanger, leadsToDanger);
    if (const Choice exit = exits.decide(Trigger::Flight); exit.destination != noIndex) {
      return exit;
    }
  }
  // Between two stops, the way back may be the way out.
  DestinationChooser usual(sim, party, optionsOf(sim, party.leader()), Rule::Weighted);
  const Index behind = goalOf(sim, party.leader()).lastStop;
  if (behind != noIndex && !isWithinArea(sim, party.leader(), behind) &&
      glm::distance(here, centreOf(sim, behind)) > sim.pack.destinations[behind].radius + 1) {
    usual.add(behind);
  }
  usual.refuse(Refusal::TowardDanger, leadsToDanger);
  return usual.decide(Trigger::PanicRoute);
}

/// Returns nothing, and forgets the sending, if the party cannot go there and waiting will not
/// help.
std::optional<Choice> chooseAsSent(Simulation& sim, const Party& party) {
  const Sending& sending = goalOf(sim, party.leader()).sending;
  DestinationChooser chooser(sim, party,
                             std::span(sim.layout.destinations).subspan(sending.destination, 1),
                             Rule::Nearest);
  chooser.hopeForRoom();
  const Choice choice = chooser.decide(sending.isGoingHome ? Trigger::GoingHome : Trigger::Sent);
  if (choice.destination != noIndex || choice.whyNone == Refusal::Full ||
      choice.whyNone == Refusal::NoRoomForGroup) {
    return choice;
  }
  for (const AgentIndex member : party) {
    changeGoal(sim, member).sending = {};
  }
  return std::nullopt;
}

}  // namespace

std::span<const Reference> optionsOf(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.sending.destination != noIndex && !isPanicked(sim, agent)) {
    return std::span(sim.layout.destinations).subspan(goal.sending.destination, 1);
  }
  const Index spawner = originOf(sim, agent).spawner;
  if (!goal.hasArrivedAnywhere && spawner != noIndex &&
      !sim.pack.spawners[spawner].destinations.empty()) {
    return sim.pack.spawners[spawner].destinations;
  }
  if (const Index home = homeOf(sim, agent);
      home != noIndex && switchesOf(sim).destinations[home] &&
      !(goal.isPresent && goal.destination == home) && !isPanicked(sim, agent)) {
    return std::span(sim.layout.destinations).subspan(home, 1);
  }
  if (goal.lastStop != noIndex) {
    return sim.pack.destinations[goal.lastStop].nextDestinations;
  }
  return goal.firstStop == noIndex ? std::span<const Reference>()
                                   : std::span(sim.layout.destinations).subspan(goal.firstStop, 1);
}

Choice chooseDestination(Simulation& sim, const Party& party) {
  const Action* panic = panicOf(sim, party);
  if (panic == nullptr && goalOf(sim, party.leader()).sending.destination != noIndex) {
    if (const auto sent = chooseAsSent(sim, party)) {
      return *sent;
    }
  }
  return panic != nullptr ? chooseInPanic(sim, party, panic->focus)
                          : chooseAmong(sim, party, optionsOf(sim, party.leader()));
}

Choice chooseAmong(Simulation& sim, const Party& party, std::span<const Reference> options) {
  const Goal& goal = goalOf(sim, party.leader());
  const Rule rule =
      goal.lastStop == noIndex ? Rule::Weighted : sim.pack.destinations[goal.lastStop].choice;
  DestinationChooser chooser(sim, party, options, rule);
  chooser.hopeForRoom();
  chooser.avoid(Refusal::PreviousStop, [&](Index index) {
    return index == goal.stopBefore && !sim.pack.destinations[index].allowAsPreviousDestination;
  });
  return chooser.decide(Trigger::NextStop);
}

float walkingDistance(const Simulation& sim, AgentIndex agent, Index destination) {
  if (!findsPaths(sim, agent)) {
    return glm::distance(positionOf(sim, agent), centreOf(sim, destination));
  }
  if (!sim.layout.linkLanes.empty()) {
    if (const Itinerary way = itineraryTo(sim, agent, destination); way.firstLane != noIndex) {
      return way.seconds * paceOf(sim, agent);
    }
  }
  const auto [route, start] =
      sim.waysOf(agent).routeFor({.from = footingOf(sim, agent),
                                  .target = sim.layout.routeGoals[destination],
                                  .goal = destination,
                                  .limits = RouteLimits(leastRoomFor(sim, agent))});
  return lengthOfWay(*route, start);
}

}  // namespace throng
