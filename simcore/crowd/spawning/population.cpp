#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

Vec2 predictedPosition(const PlayerState& player) {
  constexpr float secondsAhead = 5;
  return flat(player.position) + player.velocity * secondsAhead;
}

/// Spawns the population's agents for one tick, along the connections that are in range.
class PopulationFiller {
 public:
  PopulationFiller(Simulation& sim, AgentFactory& factory)
      : sim_(sim),
        source_(ownSpawning(sim).population),
        manager_(sim.pack.managers[source_.manager]),
        factory_(factory),
        entries_(sim.scratch.memory()),
        weightsSoFar_(sim.scratch.memory()) {
    weightsSoFar_.reserve(sim.layout.spawnConnections.size());
    for (const Index list : sim.spawning->populationLists) {
      addEntries(sim.pack, list, entries_);
    }
    for (const Connection& connection : sim.layout.spawnConnections) {
      weightsSoFar_.push_back(totalWeight() + weightOf(connection));
    }
  }

  void fillTo(int target) {
    spawnWhileDue(source_, entries_, source_.alive, target,
                  [this](const AgentListEntry& entry) { return trySpawn(entry); });
  }

 private:
  double totalWeight() const { return weightsSoFar_.empty() ? 0 : weightsSoFar_.back(); }

  /// Whether the line between two points comes within range of where a player will be.
  bool isWanted(Vec3 from, Vec3 to) const {
    return playersOf(sim_).empty() ||
           std::ranges::any_of(playersOf(sim_), [&](const PlayerState& player) {
             return distanceToSegment(predictedPosition(player), flat(from), flat(to)) <=
                    manager_.maxSimulationDistance;
           });
  }

  float weightOf(const Connection& connection) const {
    const NavPoint& from = sim_.layout.routeGoals[connection.from];
    const NavPoint& to = sim_.layout.routeGoals[connection.to];
    const std::vector<Bool>& enabled = switchesOf(sim_).destinations;
    const bool isOpen = enabled[connection.from] && enabled[connection.to] &&
                        sim_.navigation.graphAt(from).connects(from, to);
    return isOpen && isWanted(from.position, to.position)
               ? glm::distance(from.position, to.position) + 1
               : 0;
  }

  bool mayWalk(const AgentListEntry& entry, const Connection& connection) const {
    const Destination& goal = sim_.pack.destinations[connection.to];
    const bool hasRoom =
        goal.capacity == 0 ||
        occupancyOf(sim_, connection.to).claims + entry.headcount() <= goal.capacity;
    const bool isOpen = goal.factorAt(hourOf(sim_)) > 0 &&
                        !hasBeenUnstaffedFor(sim_, connection.to, 3) &&
                        !isTooFrighteningToSpawn(sim_, goal.position);
    return hasRoom && isOpen && goal.frequency > 0 &&
           sim_.navigation.waysOf(entry.archetype.index)
               .graph()
               .connects(sim_.layout.routeGoals[connection.from],
                         sim_.layout.routeGoals[connection.to]) &&
           std::ranges::all_of(entry.archetypes(), [&](Index archetype) {
             return admits(sim_.pack.archetypes, goal, archetype) &&
                    admits(sim_.pack.archetypes, sim_.pack.destinations[connection.from],
                           archetype);
           });
  }

  NavPoint drawPoint(Ways& ways, Index connection) {
    const NavPoint onPath =
        ways.pathOfConnection(connection).at(sim_.navMesh, source_.random.unit());
    const Index from = sim_.layout.spawnConnections[connection].from;
    return walkFrom(sim_, ways.graph(), onPath,
                    source_.random.inDisc(sim_.pack.destinations[from].spawnRadius));
  }

  bool trySpawn(const AgentListEntry& entry) {
    constexpr int attempts = 24;
    for (int attempt = 0; attempt < attempts && totalWeight() > 0; ++attempt) {
      const double drawn = totalWeight() * source_.random.unit();
      const auto index = static_cast<Index>(std::ranges::upper_bound(weightsSoFar_, drawn) -
                                            weightsSoFar_.begin());
      const Connection& connection = sim_.layout.spawnConnections[index];
      const NavPoint point = mayWalk(entry, connection)
                                 ? drawPoint(sim_.navigation.waysOf(entry.archetype.index), index)
                                 : NavPoint();
      if (point.isValid() && isWanted(point.position, point.position) &&
          factory_.findRoom(entry, point, !source_.isWarmingUp, source_.random)) {
        spawnOn(connection);
        return true;
      }
    }
    return false;
  }

  void spawnOn(const Connection& connection) {
    // Those who appear together must not all be culled together.
    const float warmupTime = source_.isWarmingUp ? source_.random.between(2, 15) : 5;
    const Party party = factory_.create({.origin = {.manager = source_.manager},
                                         .lastStop = connection.from,
                                         .warmupTime = warmupTime});
    const Reference option{.index = connection.to};
    factory_.release(party, chooseAmong(sim_, party, {&option, 1}));
  }

  Simulation& sim_;
  SpawnSource& source_;
  const PopulationManager& manager_;
  AgentFactory& factory_;
  Entries entries_;
  std::pmr::vector<double> weightsSoFar_;  ///< A running total over the spawn connections.
};

}  // namespace

void startPopulation(Simulation& sim, Index manager) {
  const PopulationManager& settings = sim.pack.managers[manager];
  SpawningState& own = ownSpawning(sim);
  if (settings.clearOldArchetypes) {
    own.populationLists.clear();
  }
  if (std::ranges::count(own.populationLists, settings.agentList.index) == 0) {
    own.populationLists.push_back(settings.agentList.index);
  }
  SpawnSource& source = own.population;
  source.manager = manager;
  source.isWarmingUp = source.isWarmingUp || !source.isRunning;
  startSource(source, source.rateOr(settings.spawnRate) * sim.tickSeconds);
}

void stopPopulation(Simulation& sim, Index manager) {
  ownSpawning(sim).population.isRunning = false;
  if (sim.pack.managers[manager].killAgentsInstantly) {
    forEachAlive(sim, [&](AgentIndex agent) {
      if (originOf(sim, agent).manager != noIndex) {
        removeAgent(sim, agent, Removal::Destroyed);
      }
    });
  }
}

void runPopulation(Simulation& sim, AgentFactory& factory) {
  SpawnSource& source = ownSpawning(sim).population;
  if (!source.isRunning) {
    return;
  }
  const PopulationManager& manager = sim.pack.managers[source.manager];
  const int target = countByHour(sim, source, manager, manager.maxAgents);
  if (source.isWarmingUp) {
    const float atOnce = std::floor(manager.warmupPct * static_cast<float>(target) + 0.5F);
    const float credit = std::exchange(source.credit, atOnce);
    PopulationFiller(sim, factory).fillTo(static_cast<int>(atOnce));
    source.credit = credit;
    source.isWarmingUp = false;
    source.isFilling = true;
  }
  if (source.alive >= target) {
    source.isFilling = false;
  } else if (source.credit >= 1) {
    PopulationFiller(sim, factory).fillTo(target);
  }
  earnCredit(source, source.rateOr(manager.spawnRate) * sim.tickSeconds);
}

bool isInPopulatedRange(const Simulation& sim, Vec3 point) {
  const float range = sim.pack.managers[sim.spawning->population.manager].maxSimulationDistance;
  return std::ranges::any_of(playersOf(sim), [&](const PlayerState& player) {
    return distanceToSegment(flat(point), flat(player.position), predictedPosition(player)) <=
           range;
  });
}

}  // namespace throng
