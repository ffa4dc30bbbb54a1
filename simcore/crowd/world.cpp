#include "simcore/crowd/world.h"

#include "simcore/crowd/behaviors.h"
#include "simcore/crowd/errands.h"
#include "simcore/crowd/guidance.h"
#include "simcore/crowd/queues.h"
#include "simcore/crowd/spawning.h"
#include "simcore/movement/stride.h"

namespace throng {

World::World(PackPtr pack, WorldOptions options)
    : pack_(std::move(pack)),
      parallelFor_(std::move(options.parallelFor)),
      sim_(std::make_unique<Simulation>(*pack_)) {
  sim_->seed = options.seed.value_or(pack_->settings.seed);
  prepareSpawners(*sim_);
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::step() {
  Simulation& sim = *sim_;
  Agents& agents = sim.agents;
  sim.events.clear();

  // Decisions compete for places, so they are taken one at a time, oldest agent first.
  for (const Slot slot : agents.living) {
    advanceBehavior(sim, slot);
    advanceErrand(sim, slot);
  }
  agents.sweep();
  advanceQueues(sim);

  sim.grid.rebuild(agents.bodies, agents.living);
  spawnAgents(sim);

  prepareRoutes(sim);
  forEachInParallel<Slot>(parallelFor_, agents.living, [&](Slot slot) {
    guide(sim, slot);
    takeStride(agents.bodies, slot, sim.grid, sim.navMesh, sim.tickSeconds);
    followStride(sim, slot);
  });
  ++sim.tick;
}

std::span<const Event> World::events() const {
  return sim_->events;
}

void World::viewAgents(std::vector<AgentView>& views) const {
  views.clear();
  for (const Slot slot : sim_->agents.living) {
    views.push_back(view(slot));
  }
}

std::optional<AgentView> World::viewAgent(AgentHandle handle) const {
  const Agents& agents = sim_->agents;
  if (handle.slot < 0 || handle.slot >= std::ssize(agents.generation) ||
      agents.generation[handle.slot] != handle.generation || !agents.isAlive(handle.slot)) {
    return std::nullopt;
  }
  return view(handle.slot);
}

AgentView World::view(Slot slot) const {
  const Agents& agents = sim_->agents;
  const Identity& identity = agents.identity[slot];
  const Archetype& archetype = sim_->archetypeOf(slot);
  const Action& action = agents.action[slot];
  const float elapsed = static_cast<float>(tick() - action.start) * sim_->tickSeconds;
  return {
      .handle = {slot, agents.generation[slot]},
      .number = identity.number,
      .archetype = identity.archetype,
      .destination = agents.errand[slot].destination,
      .activity = agents.errand[slot].activity,
      .position = agents.position(slot),
      .yaw = agents.yaw[slot],
      .speed = glm::length(agents.bodies.velocity[slot]),
      .scale = glm::mix(archetype.meshMinScale3D, archetype.meshMaxScale3D, identity.size),
      .distanceWalked = agents.distanceWalked[slot],
      .clip = action.behavior == noIndex
                  ? ClipTime{}
                  : playlistAt(pack_->behaviors[action.behavior], action.loopTime, elapsed),
      .look = identity.look,
  };
}

const WorldState& World::state() const {
  return *sim_;
}

void World::restore(const WorldState& saved) {
  static_cast<WorldState&>(*sim_) = saved;
  sim_->events.clear();
}

}  // namespace throng
