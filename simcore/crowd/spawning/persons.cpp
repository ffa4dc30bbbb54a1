#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {

void placePersons(Simulation& sim, AgentFactory& factory) {
  for (Index index = 0; index < std::ssize(sim.pack.persons); ++index) {
    const Person& person = sim.pack.persons[index];
    if (sim.spawning->persons[index].spawned == 0 && person.archetype.index != noIndex &&
        sim.layout.routeGoals[sim.layout.routeGoalOfPost(index)].isValid() &&
        sim.agents.hasRoomFor(1 + person.companions.size())) {
      factory.spawnPerson(index);
    }
  }
}

}  // namespace throng
