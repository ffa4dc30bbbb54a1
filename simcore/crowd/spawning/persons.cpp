#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {

AgentIndex agentOfPerson(const Simulation& sim, Index person) {
  const AgentIndex agent = person != noIndex ? sim.spawning->personRows[person] : noIndex;
  const bool isThatPerson =
      agent != noIndex && sim.agents.isAlive(agent) && personOf(sim, agent) == person;
  return isThatPerson ? agent : noIndex;
}

void findPersons(Simulation& sim) {
  std::vector<AgentIndex>& rows = ownSpawning(sim).personRows;
  rows.assign(sim.pack.persons.size(), noIndex);
  forEachAlive(sim, [&](AgentIndex agent) {
    if (const Index person = personOf(sim, agent); person != noIndex) {
      rows[person] = agent;
    }
  });
}

void placePersons(Simulation& sim, AgentFactory& factory) {
  bool hasPlacedAny = false;
  for (Index index = 0; index < std::ssize(sim.pack.persons); ++index) {
    const Person& person = sim.pack.persons[index];
    if (sim.spawning->persons[index].spawned == 0 && person.archetype.index != noIndex &&
        sim.layout.routeGoals[sim.layout.routeGoalOfPost(index)].isValid() &&
        sim.agents.hasRoomFor(1 + person.companions.size())) {
      factory.spawnPerson(index);
      hasPlacedAny = true;
    }
  }
  if (hasPlacedAny) {
    findPersons(sim);
  }
}

}  // namespace throng
