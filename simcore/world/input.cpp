#include "simcore/world/input.h"

#include "simcore/base/text.h"
#include "simcore/behavior/clips.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/outbreaks.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/switches.h"
#include "simcore/script/script.h"

namespace throng {
namespace {

/// False for a number that is not one, too.
bool isWithin(float number, float low, float high) {
  return number >= low && number <= high;
}

bool isInWorld(Vec3 point) {
  return isWithin(glm::length(point), 0, 1e7F);
}

Status require(bool condition, const std::string& otherwise) {
  return condition ? Status() : Error{otherwise};
}

Status check(const Pack& /*pack*/, const input::SetPlayers& input) {
  const auto isSane = [](const PlayerState& player) {
    return isInWorld(player.position) && isWithin(glm::length(player.velocity), 0, 1e4F) &&
           isWithin(player.yaw, -1e6F, 1e6F) && isWithin(player.fieldOfView, 0, 360) &&
           isWithin(player.eyeHeight, -1e4F, 1e4F);
  };
  return require(std::ranges::all_of(input.players, isSane),
                 "a player needs finite numbers, and a field of view from 0 to 360");
}

Status check(const Pack& /*pack*/, const input::Damage& input) {
  return require(input.amount >= 0 && isInWorld(input.source.value_or(Vec3(0))),
                 "damage needs an amount of 0 or more, and a finite source");
}

Status check(const Pack& /*pack*/, const input::Panic& input) {
  return require(input.radius >= 0 && isInWorld(input.position),
                 "a panic needs a radius of 0 or more, and a finite position");
}

Status check(const Pack& pack, const input::Enable& input) {
  const bool exists = findById(pack.destinations, input.id) != noIndex ||
                      findById(pack.queuePoints, input.id) != noIndex ||
                      findById(pack.volumes, input.id) != noIndex;
  return require(exists, "there is no " + std::string(role::switchable) + " " + inQuotes(input.id));
}

Status check(const Pack& /*pack*/, const input::GameEvent& /*input*/) {
  return {};
}

Status check(const Pack& pack, const input::Send& input) {
  const Index node = findById(pack.nodes, input.node);
  if (node == noIndex) {
    return Error{"there is no script node " + inQuotes(input.node)};
  }
  return require(!findPort(pack.nodes[node].type->inputs, input.port).empty(),
                 inQuotes(input.node) + " has no input " + inQuotes(input.port));
}

Status check(const Pack& /*pack*/, const input::SetClip& /*input*/) {
  return {};
}

Status check(const Pack& pack, const input::SetParameter& input) {
  const auto declaresIt = [&](const AnimGraph& graph) {
    return graph.findParameter(input.name) >= std::ssize(AnimGraph::builtInParameters);
  };
  if (std::ranges::none_of(pack.graphs, declaresIt)) {
    return Error{"no animation graph declares the parameter " + inQuotes(input.name)};
  }
  return require(std::isfinite(input.value), "a parameter needs a finite value");
}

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

}  // namespace

Status checkInput(const Pack& pack, const Input& input) {
  return std::visit([&](const auto& kind) { return check(pack, kind); }, input);
}

void applyInput(Simulation& sim, const Input& input) {
  std::visit([&](const auto& kind) { enact(sim, kind); }, input);
}

}  // namespace throng
