#include "simcore/crowd/simulation.h"

namespace throng {

Simulation::Simulation(const Pack& levelPack)
    : pack(levelPack),
      navMesh(*pack.navMesh),
      graph(navMesh.graph()),
      layout(pack),
      tickSeconds(1 / static_cast<float>(pack.settings.tickRate)),
      routes(layout.goals.size()) {
  destinations.resize(pack.destinations.size());
  queues.resize(pack.destinations.size());
}

Tick Simulation::after(float seconds) const {
  const std::int64_t then = std::int64_t{tick} + pack.settings.ticksIn(seconds);
  return static_cast<Tick>(std::min<std::int64_t>(then, never));
}

void Simulation::report(EventKind kind, Slot slot, Index destination, Index behavior) {
  const Identity& identity = agents.identity[slot];
  events.push_back({kind, identity.number, identity.archetype, destination, behavior});
}

}  // namespace throng
