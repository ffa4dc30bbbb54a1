#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/spawning/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeOrigin(RowLayout& row, const Origin& origin) {
  row.object("spawner", origin.spawner, IdList::Spawners);
  row.object("manager", origin.manager, IdList::Managers);
  row.object("area", origin.area, IdList::Destinations);
  row.object("person", origin.person, IdList::Persons);
  row.flag("isCompanion", origin.isCompanion);
}

void describeSource(RowLayout& row, const SpawnSource& source) {
  row.bits("random", source.random);
  row.amount("credit", source.credit);
  row.integer("spawned", source.spawned, 0);
  row.time("age", source.age);
  row.derived(source.alive);
  row.bits("turn", source.turn);
  row.integer("nextEntry", source.nextEntry, noIndex);
  row.flag("isRunning", source.isRunning);
  row.flag("isFilling", source.isFilling);
  row.flag("isWarmingUp", source.isWarmingUp);
  row.object("manager", source.manager, IdList::Managers);
  row.number("rate", source.rate, -1, 1e6);
  row.integer("population", source.population, -1, mostAgents);
}

/// A manager that a patch has added starts as it would in a new world, and the running manager
/// draws from the list that it has now.
void mendPopulation(Simulation& sim, const RestoreContext& restore) {
  SpawningState& own = ownSpawning(sim);
  SpawnSource& population = own.population;
  const bool hasLostManager = restore.isLost(population.manager);
  if (population.manager == noIndex) {
    population.isRunning = false;
  }
  if (restore.isSamePack) {
    return;
  }
  for (Index index = 0; index < std::ssize(sim.pack.managers); ++index) {
    if (sim.pack.managers[index].autoStart &&
        (hasLostManager || restore.isNew(IdList::Managers, index))) {
      startPopulation(sim, index);
    }
  }
  if (population.manager == noIndex) {
    return;
  }
  const Index list = sim.pack.managers[population.manager].agentList.index;
  std::erase_if(own.populationLists, [&](Index used) {
    return std::ranges::none_of(sim.pack.managers, [&](const PopulationManager& manager) {
      return manager.agentList.index == used;
    });
  });
  if (std::ranges::count(own.populationLists, list) == 0) {
    own.populationLists.push_back(list);
  }
}

/// The population keeps its agents while it has any manager. Other agents whose source has gone
/// walk on as the game's own do.
void mendOrigin(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  SpawningState& own = ownSpawning(sim);
  Origin& origin = own.origins[agent];
  for (const Index* source : {&origin.spawner, &origin.manager, &origin.area, &origin.person}) {
    if (restore.isLost(*source)) {
      restore.report(RestoreChange::Kind::LostSource, agent, restore.lostId(*source));
    }
  }
  if (restore.isLost(origin.manager)) {
    origin.manager = own.population.manager;
  } else if (own.population.manager == noIndex) {
    own.population.manager = origin.manager;
  }
  sourceOf(sim, origin).alive += sim.agents.isAlive(agent) ? 1 : 0;
}

}  // namespace

void declareSpawning(Simulation& sim) {
  SpawningState& own = ownSpawning(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("spawning", 1);
  tables.perAgent("origins", own.origins, describeOrigin);
  tables.perObject("spawners", own.spawners, IdList::Spawners, describeSource);
  tables.perObject("areas", own.areas, IdList::Destinations, describeSource);
  tables.perObject("persons", own.persons, IdList::Persons, describeSource);
  tables.single("population", own.population, describeSource);
  tables.list("populationLists", own.populationLists, [](RowLayout& row, const Index& list) {
    row.object("list", list, IdList::AgentLists);
  });
  tables.single("guests", own.gameSource, describeSource);
}

void mendSpawning(Simulation& sim, RestoreContext& restore) {
  mendPopulation(sim, restore);
  forEachAliveOrDead(sim, [&](AgentIndex agent) { mendOrigin(sim, restore, agent); });
  findPersons(sim);
}

}  // namespace throng
