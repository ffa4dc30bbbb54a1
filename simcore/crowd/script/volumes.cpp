#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/internal.h"
#include "simcore/pack/level_rules.h"
#include "simcore/types/objects/on_enter_volume.h"

namespace throng {
namespace {

bool affects(const Simulation& sim, Index volume, AgentIndex agent) {
  return volumeHolds(sim, volume, positionOf(sim, agent)) &&
         !isExempt(sim.pack.archetypes, sim.pack.volumes[volume], sim.identityOf(agent).archetype);
}

/// `agent` is `noIndex` for a player.
void signalEntry(Simulation& sim, Index volume, AgentIndex agent) {
  using Who = OnEnterVolume::Who;
  const Who ignoring = agent == noIndex ? Who::Agents : Who::Players;
  for (const Index node : sim.layout.onEnterVolume[volume]) {
    if (sim.pack.nodes[node].as<OnEnterVolume>()->who != ignoring) {
      sendSignal(sim, node, "fired", agent);
    }
  }
}

void watchAgents(Simulation& sim, Index volume) {
  AgentMemories& inside = ownScript(sim).agentsInVolumes;
  const auto wasInside = [&](AgentIndex agent) { return inside.holds(agent, volume, sim.tick); };
  forEachAliveWho(
      sim, [&](AgentIndex agent) { return affects(sim, volume, agent) != wasInside(agent); },
      [&](AgentIndex agent) {
        if (wasInside(agent)) {
          inside.forget(agent, volume);
        } else {
          inside.add(agent, {volume});
          signalEntry(sim, volume, agent);
        }
      });
}

void watchPlayers(Simulation& sim, Index volume) {
  std::vector<PlayerInVolume>& inside = ownScript(sim).playersInVolumes;
  for (Index player = 0; player < std::ssize(playersOf(sim)); ++player) {
    const PlayerInVolume entry{player, volume};
    if (!volumeHolds(sim, volume, playersOf(sim)[player].position)) {
      std::erase(inside, entry);
    } else if (std::ranges::count(inside, entry) == 0) {
      inside.push_back(entry);
      signalEntry(sim, volume, noIndex);
    }
  }
}

void hurtThoseInside(Simulation& sim, Index index) {
  const Volume& volume = sim.pack.volumes[index];
  forEachAliveWho(
      sim, [&](AgentIndex agent) { return affects(sim, index, agent); },
      [&](AgentIndex agent) {
        damageAgent(sim, agent, volume.damagePerSecond * sim.tickSeconds, volume.position);
      });
}

}  // namespace

void applyVolumes(Simulation& sim) {
  std::erase_if(ownScript(sim).playersInVolumes, [&](const PlayerInVolume& entry) {
    return !isIndexOf(entry.player, playersOf(sim));
  });
  for (Index index = 0; index < std::ssize(sim.pack.volumes); ++index) {
    if (!sim.layout.onEnterVolume[index].empty()) {
      watchAgents(sim, index);
      if (!sim.isInPreRoll()) {
        watchPlayers(sim, index);
      }
    }
    if (sim.pack.volumes[index].effect == Volume::Effect::Pain && switchesOf(sim).volumes[index]) {
      hurtThoseInside(sim, index);
    }
  }
}

}  // namespace throng
