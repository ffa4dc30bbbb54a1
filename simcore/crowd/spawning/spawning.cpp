#include "simcore/crowd/spawning/spawning.h"

#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {

namespace {

SpawnSource& sourceNamed(Simulation& sim, std::string_view id) {
  return sourceOf(sim, {findById(sim.pack.spawners, id), findById(sim.pack.managers, id),
                        findById(sim.pack.destinations, id)});
}

}  // namespace

SpawnSource& sourceOf(Simulation& sim, const Origin& origin) {
  SpawningState& own = ownSpawning(sim);
  if (origin.spawner != noIndex) {
    return own.spawners[origin.spawner];
  }
  if (origin.person != noIndex) {
    return own.persons[origin.person];
  }
  if (origin.area != noIndex) {
    return own.areas[origin.area];
  }
  return origin.manager != noIndex ? own.population : own.gameSource;
}

void setRate(Simulation& sim, std::string_view source, float agentsASecond) {
  SpawnSource& own = sourceNamed(sim, source);
  own.rate = agentsASecond >= 0 ? agentsASecond : -1;
  own.credit = own.rate == 0 ? 0 : own.credit;
}

void setPopulation(Simulation& sim, std::string_view source, int count) {
  sourceNamed(sim, source).population = std::max(count, -1);
}

void requestSpawn(Simulation& sim, const SpawnRequest& request) {
  ownSpawning(sim).requests.push_back(request);
}

void uncountAgent(Simulation& sim, AgentIndex agent) {
  SpawnSource& source = sourceOf(sim, originOf(sim, agent));
  assert(source.alive > 0);
  --source.alive;
}

void spawnAgents(Simulation& sim) {
  AgentFactory factory(sim);
  placePersons(sim, factory);
  if (sim.tick == 0) {
    fillDestinations(sim, factory);
  }
  for (const SpawnRequest& request : sim.spawning->requests) {
    factory.spawnRequested(request);
  }
  ownSpawning(sim).requests.clear();
  runSpawners(sim, factory);
  runAreas(sim, factory);
  runPopulation(sim, factory);
}

void startSpawning(Simulation& sim) {
  SpawningState& own = ownSpawning(sim);
  own.gameSource.random = own.population.random = Random(Hasher().add(sim.seed).value());
  for (Index index = 0; index < std::ssize(sim.pack.spawners); ++index) {
    const Spawner& spawner = sim.pack.spawners[index];
    own.spawners.push_back({Random(Hasher().add(sim.seed).addText(spawner.id).value())});
    if (spawner.autoStart) {
      startSpawner(sim, index);
    }
  }
  findPersons(sim);
  for (const Person& person : sim.pack.persons) {
    own.persons.push_back({Random(Hasher().add(sim.seed).addText(person.id).value())});
  }
  for (const Destination& destination : sim.pack.destinations) {
    own.areas.push_back({Random(Hasher().add(sim.seed).addText(destination.id).value())});
  }
  for (Index index = 0; index < std::ssize(sim.pack.managers); ++index) {
    if (sim.pack.managers[index].autoStart) {
      startPopulation(sim, index);
    }
  }
}

}  // namespace throng
