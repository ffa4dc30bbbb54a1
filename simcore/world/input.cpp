#include "simcore/world/input.h"

#include "simcore/behavior/clips.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/outbreaks.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/switches.h"
#include "simcore/script/script.h"

namespace throng {
namespace {

void enact(Simulation& sim, const input::SetClip& input) {
  if (const Slot slot = sim.agents.findLiving(input.agent); slot != noIndex) {
    setNamedClip(sim, slot, sim.repertoireOf(slot).rig->findClip(input.name));
  }
}

void enact(Simulation& sim, const input::SetParameter& input) {
  const Slot slot = sim.agents.findLiving(input.agent);
  if (const AnimGraph* graph = slot != noIndex ? sim.repertoireOf(slot).graph : nullptr) {
    if (const auto own =
            graph->findParameter(input.name) - std::ssize(AnimGraph::builtInParameters);
        own >= 0) {
      sim.agents.graph[slot].parameters[own] = input.value;
    }
  }
}

void enact(Simulation& sim, const input::SetPlayers& input) {
  sim.players = input.players;
  sim.arePlayersFromHost = !input.players.empty();
}

void enact(Simulation& sim, const input::Damage& input) {
  if (const Slot slot = sim.agents.findLiving(input.agent); slot != noIndex) {
    damageAgent(sim, slot, input.amount, input.source ? focusOnPoint(*input.source) : Focus());
  }
}

void enact(Simulation& sim, const input::Panic& input) {
  raiseAlarm(sim, input.position, input.radius, sim.tick + 1);
}

void enact(Simulation& sim, const input::Enable& input) {
  switchObject(sim, input.id, input.isEnabled ? Switching::Enable : Switching::Disable);
}

void enact(Simulation& sim, const input::GameEvent& input) {
  fireGameEvent(sim, input.name, input.agent);
}

void enact(Simulation& sim, const input::Send& input) {
  const Index node = findById(sim.pack.nodes, input.node);
  send(sim, {node, findPort(sim.pack.nodes[node].type->inputs, input.port), input.agent});
}

void enact(Simulation& sim, const input::SetObstacles& input) {
  sim.obstacles = input.obstacles;
}

void enact(Simulation& sim, const input::Spawn& input) {
  sim.invited.push_back({findById(sim.pack.archetypes, input.archetype),
                         sim.navMesh.snap(input.position), input.yaw,
                         findById(sim.pack.destinations, input.destination), input.tag});
}

void enact(Simulation& sim, const input::Remove& input) {
  if (const Slot slot = sim.agents.find(input.agent); slot != noIndex) {
    removeAgent(sim, slot, Removal::Destroyed);
  }
}

}  // namespace

void applyInput(Simulation& sim, const Input& input) {
  std::visit([&](const auto& kind) { enact(sim, kind); }, input);
}

}  // namespace throng
