#include "simcore/crowd/spawning.h"

#include "simcore/crowd/errands.h"
#include "simcore/crowd/spawn_room.h"

namespace throng {
namespace {

Index drawArchetype(const Pack& pack, const Spawner& spawner, Random& random) {
  if (spawner.agentList.index == noIndex) {
    return noIndex;
  }
  const std::vector<AgentListEntry>& entries = pack.agentLists[spawner.agentList.index].entries;
  const int drawn = random.weighted(entries.size(), [&](std::size_t entry) {
    return entries[entry].archetype.index == noIndex ? 0.0F : entries[entry].frequency;
  });
  return drawn < 0 ? noIndex : entries[drawn].archetype.index;
}

void createAgent(Simulation& sim, Index spawner, Index archetypeIndex, const SpawnSite& site,
                 const NavPoint& point) {
  Agents& agents = sim.agents;
  const Archetype& archetype = sim.pack.archetypes[archetypeIndex];
  const Slot slot = agents.add();
  Random& random = agents.random[slot] = Random(sim.spawners[spawner].random.bits());
  agents.identity[slot] = {.number = ++sim.spawned,
                           .archetype = archetypeIndex,
                           .spawner = spawner,
                           .size = random.unit(),
                           .clearance = random.between(0.25F, 0.7F),
                           .look = static_cast<std::uint32_t>(random.bits())};
  agents.bodies.point[slot] = point;
  agents.bodies.radius[slot] = archetype.avoidOtherRadius;
  agents.bodies.pace[slot] =
      archetype.maxWalkingSpeed * (1 + archetype.speedVariation * random.bell());
  agents.yaw[slot] = random.between(-180, 180);
  agents.errand[slot].lastStop = site.destination;

  sim.report(EventKind::Spawned, slot);
  startErrand(sim, slot);
}

bool trySpawn(Simulation& sim, Index index, SpawnRoom& room) {
  const Spawner& spawner = sim.pack.spawners[index];
  const std::vector<SpawnSite>& sites = sim.layout.spawnSites[index];
  SpawnerState& state = sim.spawners[index];
  const Index archetype = drawArchetype(sim.pack, spawner, state.random);
  if (archetype == noIndex || sites.empty()) {
    return false;
  }
  const float radius = sim.pack.archetypes[archetype].avoidOtherRadius;
  constexpr int attempts = 24;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::uint64_t turn = spawner.cycleSpawnLocs ? state.spawned : state.random.bits();
    const SpawnSite& site = sites[turn % sites.size()];
    const NavPoint point = site.disc.at(sim.navMesh, state.random.inDisc(site.disc.radius()));
    if (point.isValid() && room.isFree(point.position, radius)) {
      room.occupy(point.position, radius);
      createAgent(sim, index, archetype, site, point);
      return true;
    }
  }
  return false;
}

void runSpawner(Simulation& sim, Index index, SpawnRoom& room) {
  const Spawner& spawner = sim.pack.spawners[index];
  SpawnerState& state = sim.spawners[index];
  const std::int32_t& counted = spawner.respawnDeadAgents ? state.alive : state.spawned;
  while (state.credit >= 1 && counted < spawner.spawnNum && trySpawn(sim, index, room)) {
    state.credit -= 1;
    ++state.spawned;
    ++state.alive;
  }
  // A spawner that had to wait does not make up for it with a burst.
  state.credit =
      (state.credit < 1 ? state.credit : 1 - 1e-3F) + spawner.spawnRate * sim.tickSeconds;
}

}  // namespace

void prepareSpawners(Simulation& sim) {
  for (const Spawner& spawner : sim.pack.spawners) {
    sim.spawners.push_back({.random = Random(Hasher().add(sim.seed).addText(spawner.id).value()),
                            .credit = spawner.spawnRate > 0 ? 1.0F : 0.0F,
                            .isRunning = spawner.autoStart});
  }
}

void spawnAgents(Simulation& sim) {
  SpawnRoom room(sim.grid);
  for (Index index = 0; index < std::ssize(sim.spawners); ++index) {
    if (sim.spawners[index].isRunning) {
      runSpawner(sim, index, room);
    }
  }
}

}  // namespace throng
