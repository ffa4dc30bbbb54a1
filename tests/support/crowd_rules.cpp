#include "tests/support/crowd_rules.h"

#include <map>
#include <set>

#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/seats/seats.h"

namespace throng::test {
namespace {

/// Counted from the agents, to compare with the world's own counts.
struct Tally {
  int claims = 0;
  int holders = 0;
  std::set<AgentIndex> queued;
  std::set<Index> queuePlaces;
};

std::vector<Tally> countClaims(const Simulation& sim) {
  std::vector<Tally> tallies(sim.pack.destinations.size());
  for (const AgentIndex agent : sim.agents.living()) {
    const Goal& goal = goalOf(sim, agent);
    if (goal.claim >= Claim::Promised) {
      Tally& tally = tallies.at(goal.destination);
      ++tally.claims;
      tally.holders += goal.claim == Claim::Held ? 1 : 0;
      if (goal.claim == Claim::Queued) {
        tally.queued.insert(agent);
        tally.queuePlaces.insert(sim.queues->tickets[agent].place);
      }
    }
  }
  return tallies;
}

std::string checkPlaces(const Run& run) {
  const Simulation& sim = run.world.internals();
  const std::vector<Tally> tallies = countClaims(sim);
  for (Index index = 0; index < std::ssize(tallies); ++index) {
    const Destination& destination = sim.pack.destinations[index];
    const Tally& tally = tallies[index];
    const auto queue = queueAt(sim, index);
    if (destination.capacity > 0 && tally.holders > destination.capacity) {
      return destination.id + " has more holders than its capacity";
    }
    if (tally.claims != occupancyOf(sim, index).claims ||
        tally.holders != occupancyOf(sim, index).holders) {
      return destination.id + " has leaked a place";
    }
    if (tally.queued != std::set(queue.begin(), queue.end()) ||
        tally.queuePlaces.size() != queue.size()) {
      return destination.id + " has leaked or shared a queue point";
    }
    if (tally.claims > 0 && !run.world.switches().destinations[index]) {
      return destination.id + " is disabled, and still has claims";
    }
  }
  return {};
}

/// Works out the filters of `randomLevel` for its three archetypes.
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
  const Simulation& sim = run.world.internals();
  const Goal& goal = goalOf(sim, agent.handle.index);
  if (!isFinite(agent)) {
    return "has a value that is not finite";
  }
  const NavPoint nearest = sim.navMesh.snap(agent.position);
  if (agent.ride.stage == RideStage::None && agent.order != Command::Take &&
      (!nearest.isValid() || glm::distance(nearest.position, agent.position) > 0.01F)) {
    return "is off the navmesh";
  }
  if (agent.isAlive() && (agent.order != Command::None) != isDirected(sim, agent.handle.index)) {
    return "has an order that its goal does not show";
  }
  if (goal.destination == noIndex) {
    return goal.claim == Claim::None && agent.activity != Activity::Walking ? ""
                                                                            : "is going nowhere";
  }
  if (!agent.isAlive()) {
    return "is dead, and has a claim";
  }
  const Destination& destination = sim.pack.destinations[goal.destination];
  if (!isAdmitted(destination, sim.pack.archetypes[agent.archetype].id)) {
    return "has a destination that does not admit it";
  }
  if (actionOf(sim, agent.handle.index).rank == Rank::Panic &&
      (agent.activity == Activity::Queueing || destination.avoidWhenPanicked)) {
    return "is in a panic, and in a queue or going where it should not";
  }
  return {};
}

std::string checkSeats(const Simulation& sim) {
  std::vector<SeatHolders> seats(sim.layout.seats.size());
  for (const AgentIndex agent : sim.agents.living()) {
    const SeatUse& use = seatUseOf(sim, agent);
    const bool isOwed =
        goalOf(sim, agent).claim == Claim::Held && !destinationOf(sim, agent).slots.empty();
    if (isOwed != hasSeat(sim, agent) || (glideOf(sim, agent).stage != RideStage::None) !=
                                             (isCarried(sim, agent) && !isTaken(sim, agent))) {
      return "a ride does not match its agent";
    }
    if ((isOwed && std::exchange(seats[use.claimed].owner, agent) != noIndex) ||
        (use.occupied != noIndex &&
         std::exchange(seats[use.occupied].occupant, agent) != noIndex)) {
      return "a seat is shared";
    }
  }
  const auto isSame = [](const SeatHolders& a, const SeatHolders& b) {
    return a.owner == b.owner && a.occupant == b.occupant;
  };
  return std::ranges::equal(seats, sim.seats->holders, isSame) ? "" : "a seat has leaked";
}

std::string checkLinks(const Run& run) {
  const std::vector<Link>& links = run.world.pack().links;
  for (Index index = 0; index < std::ssize(links); ++index) {
    const auto aboard = std::ranges::count_if(run.agents, [&](const AgentView& agent) {
      return agent.isAlive() && agent.ride.link == index && agent.ride.stage != RideStage::None;
    });
    const LinkView view = run.world.viewLink(index);
    const int most = links[index].isLift() ? cabinCapacityOf(links[index]) : links[index].capacity;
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
    const Index own = goalOf(run.world.internals(), agent.handle.index).destination;
    if (agent.group != 0 && own != noIndex &&
        !areAlike(run, destinations.emplace(agent.group, own).first->second, own)) {
      return "group " + std::to_string(agent.group) + " has two destinations";
    }
  }
  return {};
}

std::string checkScenes(const Simulation& sim) {
  for (const AgentIndex agent : sim.agents.living()) {
    const Action& action = actionOf(sim, agent);
    const ScenePart& part = scenePartOf(sim, agent);
    const bool isInScene = action.isActive() && !action.excursion.isReturning &&
                           sim.pack.behaviors[action.behavior]->scene() != nullptr;
    if (isInScene != (part.seeksCast || performanceOf(sim, agent) != nullptr)) {
      return "someone's scene and action do not match";
    }
    if (isInScene && action.isTurning && sim.secondsSince(part.since) > 31) {
      return "someone has waited too long for a partner";
    }
    if (hasMark(sim, agent) && !action.holdsStill) {
      return "someone has a mark and no behaviour";
    }
  }
  return {};
}

std::string checkSources(const Simulation& sim) {
  int alive = sim.spawning->population.alive + sim.spawning->gameSource.alive;
  for (const auto* sources :
       {&sim.spawning->spawners, &sim.spawning->areas, &sim.spawning->persons}) {
    for (const SpawnSource& source : *sources) {
      alive += source.alive;
    }
  }
  return alive == std::ssize(sim.agents.living()) ? ""
                                                  : "the sources have lost count of their agents";
}

}  // namespace

std::string findBrokenRule(const Run& run) {
  for (const AgentView& agent : run.agents) {
    if (const std::string fault = checkAgent(run, agent); !fault.empty()) {
      return "agent " + std::to_string(agent.number) + " " + fault;
    }
  }
  const Simulation& sim = run.world.internals();
  return checkSources(sim) + checkPlaces(run) + checkGroups(run) + checkSeats(sim) +
         checkLinks(run) + checkScenes(sim);
}

}  // namespace throng::test
