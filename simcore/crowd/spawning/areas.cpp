#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

Entries residentsOf(Simulation& sim, const Destination& area) {
  Entries entries(sim.scratch.memory());
  addEntries(sim.pack, agentListOf(sim.pack, area), entries);
  std::erase_if(entries, [&](const AgentListEntry* entry) {
    return !std::ranges::all_of(entry->archetypes(), [&](Index archetype) {
      return admits(sim.pack.archetypes, area, archetype);
    });
  });
  return entries;
}

bool trySpawnInArea(Simulation& sim, AgentFactory& factory, Index index,
                    const AgentListEntry& entry) {
  const AreaGround& ground = sim.layout.areas[index].ground;
  SpawnSource& source = ownSpawning(sim).areas[index];
  const Ways& ways = sim.navigation.waysOf(entry.archetype.index);
  constexpr int attempts = 12;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const NavPoint& spot = ground.spots()[source.random.bits() % ground.spots().size()].point;
    const NavPoint point =
        walkFrom(sim, ways.graph(), spot, source.random.inDisc(0.7F * ground.spacing()));
    if (point.isValid() && ground.holds(point.position) &&
        ways.reachability().connects(point, sim.layout.routeGoals[index]) &&
        factory.findRoom(entry, point, !source.isWarmingUp, source.random)) {
      const Party party = factory.create({.origin = {.area = index}, .lastStop = index});
      factory.release(
          party, chooseAmong(sim, party, std::span(sim.layout.destinations).subspan(index, 1)));
      return true;
    }
  }
  return false;
}

void runArea(Simulation& sim, AgentFactory& factory, Index index) {
  const Destination& area = sim.pack.destinations[index];
  SpawnSource& source = ownSpawning(sim).areas[index];
  const int population = countByHour(sim, source, area, area.population);
  if (sim.tick == 0) {
    source.isFilling = source.isWarmingUp = true;
    source.credit = static_cast<float>(population);
  }
  if (source.alive < population && source.credit >= 1) {
    const auto trySpawn = [&](const AgentListEntry& entry) {
      return trySpawnInArea(sim, factory, index, entry);
    };
    spawnWhileDue(source, residentsOf(sim, area), source.alive, population, std::cref(trySpawn));
    // An area that is in full view would otherwise be searched in every tick.
    source.credit = std::min(source.credit, 0.5F);
  }
  source.isWarmingUp = false;
  earnCredit(source,
             source.rateOr(refillRateOf(source.populationOr(area.population))) * sim.tickSeconds);
}

}  // namespace

void runAreas(Simulation& sim, AgentFactory& factory) {
  for (Index index = 0; index < std::ssize(sim.pack.destinations); ++index) {
    if (sim.spawning->areas[index].populationOr(sim.pack.destinations[index].population) > 0 &&
        switchesOf(sim).destinations[index] && !sim.layout.areas[index].routeGoals.empty()) {
      runArea(sim, factory, index);
    }
  }
}

}  // namespace throng
