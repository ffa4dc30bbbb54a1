#include "simcore/spawn/population.h"

#include "simcore/crowd/eligibility.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/targets.h"
#include "simcore/spawn/intake.h"

namespace throng {
namespace {

Vec2 predicted(const PlayerState& player) {
  constexpr float secondsAhead = 5;
  return flat(player.position) + player.velocity * secondsAhead;
}

/// The population, during one tick.
class Filling {
 public:
  Filling(Simulation& sim, Newcomers& newcomers)
      : sim_(sim),
        manager_(sim.pack.managers[sim.population.manager]),
        source_(sim.population.source),
        newcomers_(newcomers),
        entries_(sim.scratch.memory()),
        lengthsSoFar_(sim.scratch.memory()) {
    lengthsSoFar_.reserve(sim.layout.spawnLinks.size());
    for (const Index list : sim.population.agentLists) {
      addEntries(sim.pack, list, entries_);
    }
    for (const SpawnLink& link : sim.layout.spawnLinks) {
      lengthsSoFar_.push_back((lengthsSoFar_.empty() ? 0 : lengthsSoFar_.back()) + weightOf(link));
    }
  }

  void fillTo(int target) {
    takeIn(source_, entries_, source_.alive, target,
           [this](const AgentListEntry& entry) { return trySpawn(entry); });
  }

 private:
  /// Whether the line between two points comes within range of where a player will be.
  bool isWanted(Vec3 from, Vec3 to) const {
    return sim_.players.empty() ||
           std::ranges::any_of(sim_.players, [&](const PlayerState& player) {
             return distanceToSegment(predicted(player), flat(from), flat(to)) <=
                    manager_.maxSimulationDistance;
           });
  }

  float weightOf(const SpawnLink& link) const {
    const NavPoint& from = sim_.layout.goals[link.from];
    const NavPoint& to = sim_.layout.goals[link.to];
    const bool isOpen = sim_.enabled.destinations[link.from] &&
                        sim_.enabled.destinations[link.to] && sim_.graph().connects(from, to);
    return isOpen && isWanted(from.position, to.position)
               ? glm::distance(from.position, to.position) + 1
               : 0;
  }

  bool mayWalk(const AgentListEntry& entry, const SpawnLink& link) const {
    const Destination& goal = sim_.pack.destinations[link.to];
    const bool hasRoom = goal.capacity == 0 ||
                         sim_.destinations[link.to].claims + headcountOf(entry) <= goal.capacity;
    return hasRoom && goal.frequency > 0 &&
           std::ranges::all_of(archetypesOf(entry), [&](Index archetype) {
             return admits(sim_.pack, goal, archetype) &&
                    admits(sim_.pack, sim_.pack.destinations[link.from], archetype);
           });
  }

  NavPoint drawPoint(Index link) {
    const NavPoint onPath = sim_.network.pathOfLink(link).at(sim_.navMesh, source_.random.unit());
    const float width = sim_.pack.destinations[sim_.layout.spawnLinks[link].from].spawnRadius;
    return walkFrom(sim_, onPath, source_.random.inDisc(width));
  }

  bool trySpawn(const AgentListEntry& entry) {
    constexpr int attempts = 24;
    for (int attempt = 0; attempt < attempts && !lengthsSoFar_.empty() && lengthsSoFar_.back() > 0;
         ++attempt) {
      const double drawn = lengthsSoFar_.back() * source_.random.unit();
      const auto index = static_cast<Index>(std::ranges::upper_bound(lengthsSoFar_, drawn) -
                                            lengthsSoFar_.begin());
      const SpawnLink& link = sim_.layout.spawnLinks[index];
      const NavPoint point = mayWalk(entry, link) ? drawPoint(index) : NavPoint();
      if (point.isValid() && isWanted(point.position, point.position) &&
          newcomers_.findRoom(entry, point, !source_.isWarmingUp, source_.random)) {
        spawnOn(link);
        return true;
      }
    }
    return false;
  }

  void spawnOn(const SpawnLink& link) {
    // Those who appear together must not all go stale together.
    const float warmupTime = source_.isWarmingUp ? source_.random.between(2, 15) : 5;
    const Party party = newcomers_.create(
        {.manager = sim_.population.manager, .lastStop = link.from, .warmupTime = warmupTime},
        source_);
    const Reference way{.index = link.to};
    newcomers_.letGo(party, chooseAmong(sim_, party, {&way, 1}));
  }

  Simulation& sim_;
  const PopulationManager& manager_;
  SourceState& source_;
  Newcomers& newcomers_;
  Entries entries_;
  std::pmr::vector<double> lengthsSoFar_;  ///< Of the spawn links that are in range.
};

}  // namespace

void preparePopulation(Simulation& sim) {
  sim.population.source.random = Random(Hasher().add(sim.seed).value());
  for (Index index = 0; index < std::ssize(sim.pack.managers); ++index) {
    if (sim.pack.managers[index].autoStart) {
      startPopulation(sim, index);
    }
  }
}

void startPopulation(Simulation& sim, Index manager) {
  const PopulationManager& settings = sim.pack.managers[manager];
  PopulationState& population = sim.population;
  if (settings.clearOldArchetypes) {
    population.agentLists.clear();
  }
  if (std::ranges::count(population.agentLists, settings.agentList.index) == 0) {
    population.agentLists.push_back(settings.agentList.index);
  }
  population.manager = manager;
  population.source.isWarmingUp = population.source.isWarmingUp || !population.source.isRunning;
  startSource(population.source, settings.spawnRate * sim.tickSeconds);
}

void stopPopulation(Simulation& sim, Index manager) {
  sim.population.source.isRunning = false;
  if (sim.pack.managers[manager].killAgentsInstantly) {
    sim.forEachAlive([&](Slot slot) {
      if (sim.agents.identity[slot].manager != noIndex) {
        removeAgent(sim, slot, Removal::Destroyed);
      }
    });
  }
}

void runPopulation(Simulation& sim, Newcomers& newcomers) {
  SourceState& source = sim.population.source;
  if (!source.isRunning) {
    return;
  }
  const PopulationManager& manager = sim.pack.managers[sim.population.manager];
  if (source.isWarmingUp) {
    const float atOnce =
        std::floor(manager.warmupPct * static_cast<float>(manager.maxAgents) + 0.5F);
    const float credit = std::exchange(source.credit, atOnce);
    Filling(sim, newcomers).fillTo(static_cast<int>(atOnce));
    source.credit = credit;
    source.isWarmingUp = false;
    source.isFilling = true;
  }
  if (source.alive >= manager.maxAgents) {
    source.isFilling = false;
  } else if (source.credit >= 1) {
    Filling(sim, newcomers).fillTo(manager.maxAgents);
  }
  earnCredit(source, manager.spawnRate * sim.tickSeconds);
}

bool isInPopulatedRange(const Simulation& sim, Vec3 point) {
  const float range = sim.pack.managers[sim.population.manager].maxSimulationDistance;
  return std::ranges::any_of(sim.players, [&](const PlayerState& player) {
    return distanceToSegment(flat(point), flat(player.position), predicted(player)) <= range;
  });
}

}  // namespace throng
