#include "simcore/crowd/simulation.h"

#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/spawning/spawning.h"

namespace throng {

Simulation::Simulation(const Pack& levelPack)
    : pack(levelPack),
      navMesh(*pack.navMesh),
      layout(pack),
      tickSeconds(1 / static_cast<float>(pack.settings.tickRate)),
      navigation(pack, layout),
      grid(navMesh.graph()) {}

Simulation::~Simulation() = default;

Vec3 Simulation::scaleOf(AgentIndex agent) const {
  const Archetype& archetype = archetypeOf(agent);
  return glm::mix(archetype.meshMinScale3D, archetype.meshMaxScale3D, identityOf(agent).size) *
         animSetOf(agent).wardrobe.heightOf(identityOf(agent).look);
}

Tick Simulation::after(float seconds) const {
  return static_cast<Tick>(std::min<std::int64_t>(std::int64_t{tick} + ticksIn(seconds), never));
}

void Simulation::forgetLastStep() {
  // A burst, such as a whole crowd spawning at once, must not keep its memory for ever.
  if (events.capacity() > 4096 && events.size() < events.capacity() / 16) {
    events = std::vector<Event>(events.size());
  }
  events.clear();
  decisions.clear();
  firedWires.clear();
  scratch.reset();
}

Event& Simulation::report(EventKind kind, AgentIndex agent, Index destination, Index behavior) {
  Event& event =
      events.emplace_back(Event{.kind = kind, .destination = destination, .behavior = behavior});
  if (agent != noIndex) {
    event.handle = agents.handleOf(agent);
    event.id = agents.idOf(agent);
    event.agent = identityOf(agent).number;
    event.group = bodyOf(*this, agent).group;
    event.archetype = identityOf(agent).archetype;
    event.person = personOf(*this, agent);
    event.userData = userDataOf(*this, agent);
    event.position = feetOf(*this, agent);
  }
  return event;
}

Decision* Simulation::trace(AgentIndex agent, Trigger trigger, Index chosen) {
  if (!traced.contains(identityOf(agent).number)) {
    return nullptr;
  }
  return &decisions.emplace_back(Decision{identityOf(agent).number, trigger, candidates, chosen});
}

}  // namespace throng
