#include "tests/support/crowd_rules.h"

#include <cmath>
#include <set>

namespace throng::test {
namespace {

/// Counted from the agents, to compare with the world's own books.
struct Tally {
  int claims = 0;
  int holders = 0;
  std::set<Slot> queued;
  std::set<Index> queuePlaces;
};

std::vector<Tally> countClaims(const WorldState& state) {
  std::vector<Tally> tallies(state.destinations.size());
  for (const Slot slot : state.agents.living) {
    const Errand& errand = state.agents.errand[slot];
    if (errand.claim >= Claim::Promised) {
      Tally& tally = tallies.at(errand.destination);
      ++tally.claims;
      tally.holders += errand.claim == Claim::Held ? 1 : 0;
      if (errand.claim == Claim::Queued) {
        tally.queued.insert(slot);
        tally.queuePlaces.insert(errand.queuePlace);
      }
    }
  }
  return tallies;
}

std::string checkPlaces(const Run& run) {
  const WorldState& state = run.world.state();
  const std::vector<Tally> tallies = countClaims(state);
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    const Destination& destination = run.world.pack().destinations[index];
    const Tally& tally = tallies[index];
    const std::vector<Slot>& queue = state.queues[index];
    if (destination.capacity > 0 && tally.holders > destination.capacity) {
      return destination.id + " has more holders than its capacity";
    }
    if (tally.claims != state.destinations[index].claims ||
        tally.holders != state.destinations[index].holders) {
      return destination.id + " has leaked a place";
    }
    if (tally.queued != std::set(queue.begin(), queue.end()) ||
        tally.queuePlaces.size() != queue.size()) {
      return destination.id + " has leaked or shared a queue point";
    }
    if (tally.claims > 0 && !state.enabled.destinations[index]) {
      return destination.id + " is disabled, and still has claims";
    }
  }
  return {};
}

/// The filters of `randomLevel`, worked out for its three archetypes.
bool isAdmitted(const Destination& destination, const Id& archetype) {
  if (archetype == "guard") {
    return destination.supportedAgentClasses.empty();
  }
  return destination.restrictedArchetypes.empty() &&
         (archetype != "child" || destination.restrictedAgentClasses.empty());
}

bool isFinite(const AgentView& agent) {
  return std::isfinite(glm::length(agent.position) + agent.yaw + agent.pitch + agent.speed +
                       agent.health + agent.distanceWalked + agent.clips.playing.time +
                       agent.clips.playing.weight);
}

std::string checkAgent(const Run& run, const AgentView& agent) {
  const Pack& pack = run.world.pack();
  const Agents& agents = run.world.state().agents;
  const Errand& errand = agents.errand[agent.handle.slot];
  if (!isFinite(agent)) {
    return "has a value that is not finite";
  }
  const NavPoint nearest = pack.navMesh->snap(agent.position);
  if (agent.ride.stage == RideStage::None &&
      (!nearest.isValid() || glm::distance(nearest.position, agent.position) > 0.01F)) {
    return "is off the navmesh";
  }
  if (errand.destination == noIndex) {
    return errand.claim == Claim::None && agent.activity != Activity::Walking ? ""
                                                                              : "is going nowhere";
  }
  if (!agent.isAlive()) {
    return "is dead, and has a claim";
  }
  if (!isAdmitted(pack.destinations[errand.destination], pack.archetypes[agent.archetype].id)) {
    return "has a destination that does not admit it";
  }
  const Action& action = agents.action[agent.handle.slot];
  if (action.rank == Rank::Panic && (agent.activity == Activity::Queueing ||
                                     pack.destinations[errand.destination].avoidWhenPanicked)) {
    return "is in a panic, and in a queue or going where it should not";
  }
  return {};
}

std::string checkSeats(const Run& run) {
  const WorldState& state = run.world.state();
  std::vector<SeatState> seats(state.places.seats.size());
  for (const Slot slot : state.agents.living) {
    const Ride& ride = state.agents.rideOf(slot);
    const Errand& errand = state.agents.errand[slot];
    const bool isOwed = errand.claim == Claim::Held &&
                        !run.world.pack().destinations[errand.destination].slots.empty();
    if (isOwed != (ride.ownSeat != noIndex) || ride.isUnderWay() != state.agents.isCarried(slot)) {
      return "a ride does not match its agent";
    }
    if ((isOwed && std::exchange(seats[ride.ownSeat].owner, slot) != noIndex) ||
        (ride.seat != noIndex && std::exchange(seats[ride.seat].occupant, slot) != noIndex)) {
      return "a seat is shared";
    }
  }
  const auto isSame = [](const SeatState& a, const SeatState& b) {
    return a.owner == b.owner && a.occupant == b.occupant;
  };
  return std::ranges::equal(seats, state.places.seats, isSame) ? "" : "a seat has leaked";
}

std::string checkLinks(const Run& run) {
  const std::vector<Link>& links = run.world.pack().links;
  for (Index index = 0; index < std::ssize(links); ++index) {
    const auto aboard = std::ranges::count_if(run.agents, [&](const AgentView& agent) {
      return agent.isAlive() && agent.ride.link == index && agent.ride.stage != RideStage::None;
    });
    const LinkView view = run.world.viewLink(index);
    const int most = links[index].isLift() ? batchOf(links[index]) : links[index].capacity;
    if (aboard > view.riders || (most > 0 && aboard > most)) {
      return links[index].id + " has too many riders";
    }
    if (!view.isEnabled && view.waiting > 0) {
      return links[index].id + " is disabled, and still has a line";
    }
  }
  return {};
}

/// A group can spread out over the queues of a row of turnstiles.
bool areAlike(const Run& run, Index first, Index second) {
  const Destination& one = run.world.pack().destinations[first];
  const Destination& other = run.world.pack().destinations[second];
  return first == second || (one.groupsMayQueue && other.groupsMayQueue &&
                             std::ranges::equal(one.nextDestinations, other.nextDestinations, {},
                                                &Reference::index, &Reference::index));
}

std::string checkGroups(const Run& run) {
  std::map<std::uint32_t, Index> destinations;
  for (const AgentView& agent : run.agents) {
    const Index own = run.world.state().agents.errand[agent.handle.slot].destination;
    if (agent.group != 0 && own != noIndex &&
        !areAlike(run, destinations.emplace(agent.group, own).first->second, own)) {
      return "group " + std::to_string(agent.group) + " has two destinations";
    }
  }
  return {};
}

}  // namespace

std::string findBrokenRule(const Run& run) {
  for (const AgentView& agent : run.agents) {
    if (const std::string fault = checkAgent(run, agent); !fault.empty()) {
      return "agent " + std::to_string(agent.number) + " " + fault;
    }
  }
  const WorldState& state = run.world.state();
  if (state.spawners.at(0).alive + state.population.source.alive + state.guests.alive !=
      std::ssize(state.agents.living)) {
    return "the sources have lost count of their agents";
  }
  return checkPlaces(run) + checkGroups(run) + checkSeats(run) + checkLinks(run);
}

}  // namespace throng::test
