#include "simcore/state/simulation.h"

#include "simcore/nav/walk.h"

namespace throng {
namespace {

template <class T>
std::vector<Bool> switchesOf(const std::vector<T>& objects) {
  std::vector<Bool> switches(objects.size());
  std::ranges::transform(objects, switches.begin(), &T::isEnabled);
  return switches;
}

}  // namespace

Simulation::Simulation(const Pack& levelPack)
    : pack(levelPack),
      navMesh(*pack.navMesh),
      layout(pack),
      tickSeconds(1 / static_cast<float>(pack.settings.tickRate)),
      preRoll(pack.settings.ticksIn(pack.settings.preRoll)),
      network(pack, layout),
      grid(navMesh.graph()) {
  enabled = {switchesOf(pack.destinations), switchesOf(pack.queuePoints), switchesOf(pack.volumes),
             switchesOf(pack.links)};
  destinations.resize(pack.destinations.size());
  queues.resize(pack.destinations.size());
  places.links.resize(pack.links.size());
  places.transits.resize(layout.transits.size());
  places.lines.resize(layout.transits.size());
  places.seats.resize(layout.seats.size());
  network.follow(enabled);
  forgetLastStep();
}

SourceState& Simulation::sourceOf(Slot slot) {
  const Identity& identity = agents.identity[slot];
  if (identity.spawner != noIndex) {
    return spawners[identity.spawner];
  }
  return identity.manager != noIndex ? population.source : guests;
}

float Simulation::paceOf(Slot slot) const {
  const Archetype& archetype = archetypeOf(slot);
  const Identity& identity = agents.identity[slot];
  const bool isPanicked = agents.isPanicked(slot);
  if (archetype.useRootMotionVelocity) {
    if (const float speed = naturalSpeedOf(repertoireOf(slot), identity.look, isPanicked);
        speed > 0) {
      return std::clamp(speed * scaleOf(slot).z, 0.05F, 20.0F) * identity.briskness;
    }
  }
  return (isPanicked ? archetype.maxRunningSpeed : archetype.maxWalkingSpeed) * identity.briskness;
}

NavPoint Simulation::footingOf(Slot slot) const {
  const NavPoint& point = agents.body[slot].point;
  if (agents.body[slot].freedom == Freedom::NavMesh) {
    return point;
  }
  if (agents.isCarried(slot)) {
    return agents.ride[slot].landing;
  }
  const Vec2 nearest = graph().clampInto(point.polygon, flat(point.position));
  return {atHeight(nudgeInside(graph(), point.polygon, nearest), point.position.y), point.polygon};
}

Target Simulation::legOf(Slot slot) const {
  const Index transit = agents.rideOf(slot).transit;
  return transit == noIndex || agents.isCarried(slot)
             ? agents.target[slot]
             : Target{Approach::Pass, layout.transits[transit].entry,
                      layout.goalOfTransit(transit)};
}

Vec3 Simulation::scaleOf(Slot slot) const {
  const Archetype& archetype = archetypeOf(slot);
  return glm::mix(archetype.meshMinScale3D, archetype.meshMaxScale3D, agents.identity[slot].size);
}

Vec3 Simulation::feetOf(Slot slot) const {
  return agents.position(slot) +
         Vec3(0, agents.stance[slot].lift + archetypeOf(slot).groundOffset, 0);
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
  invited.clear();
  decisions.clear();
  firedWires.clear();
  broadcasts.assign(pack.nodes.size(), {});
  scratch.reset();
}

Event& Simulation::report(EventKind kind, Slot slot, Index destination, Index behavior) {
  Event& event =
      events.emplace_back(Event{.kind = kind, .destination = destination, .behavior = behavior});
  if (slot != noIndex) {
    event.handle = agents.handleOf(slot);
    event.agent = agents.identity[slot].number;
    event.group = agents.body[slot].group;
    event.archetype = agents.identity[slot].archetype;
    event.position = feetOf(slot);
  }
  return event;
}

void Simulation::trace(Slot slot, Trigger trigger, Index chosen) {
  if (traced.contains(agents.identity[slot].number)) {
    decisions.push_back({agents.identity[slot].number, trigger, candidates, chosen});
  }
}

void Simulation::signal(Index node, std::string_view output, Slot slot) {
  const ScriptNode& source = pack.nodes[node];
  if (std::ranges::count(source.wires, output, &Wire::output) > 0) {
    const Ports outputs = source.type->outputs;
    script.signals.push_back(
        {node, static_cast<Index>(std::ranges::find(outputs, output) - outputs.begin()),
         slot == noIndex ? AgentHandle() : agents.handleOf(slot)});
  }
}

}  // namespace throng
