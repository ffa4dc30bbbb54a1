#include "simcore/crowd/volumes.h"

#include "simcore/behavior/focus.h"
#include "simcore/crowd/life.h"

namespace throng {
namespace {

using Who = OnEnterVolume::Who;

bool holds(const Simulation& sim, Index volume, Vec3 feet) {
  return sim.enabled.volumes[volume] && sim.layout.boxes[volume].holdsPersonAt(feet);
}

/// An agent or a player has come in, or gone out. `slot` is `noIndex` for a player.
void noteCrossing(Simulation& sim, Index volume, Memories& memories, Index owner, Slot slot) {
  if (memories.holds(owner, Memory::Kind::Inside, volume, sim.tick)) {
    memories.forget(owner, Memory::Kind::Inside, volume);
    return;
  }
  memories.add(owner, {Memory::Kind::Inside, static_cast<std::uint32_t>(volume)});
  for (const Index node : sim.layout.onEnterVolume[volume]) {
    if (std::get<OnEnterVolume>(sim.pack.nodes[node].object).who !=
        (slot == noIndex ? Who::Agents : Who::Players)) {
      sim.signal(node, "fired", slot);
    }
  }
}

void watch(Simulation& sim, Index volume) {
  const auto hasCrossed = [&](const Memories& memories, Index owner, Vec3 feet) {
    return holds(sim, volume, feet) !=
           memories.holds(owner, Memory::Kind::Inside, volume, sim.tick);
  };
  sim.forEachAliveWho(
      [&](Slot slot) { return hasCrossed(sim.agents.memories, slot, sim.agents.position(slot)); },
      [&](Slot slot) { noteCrossing(sim, volume, sim.agents.memories, slot, slot); });
  for (Index player = 0; player < std::ssize(sim.players) && !sim.isInPreRoll(); ++player) {
    if (hasCrossed(sim.script.playerMemories, player, sim.players[player].position)) {
      noteCrossing(sim, volume, sim.script.playerMemories, player, noIndex);
    }
  }
}

void hurt(Simulation& sim, Index index) {
  const Volume& volume = sim.pack.volumes[index];
  sim.forEachAliveWho([&](Slot slot) { return holds(sim, index, sim.agents.position(slot)); },
                      [&](Slot slot) {
                        damageAgent(sim, slot, volume.damagePerSecond * sim.tickSeconds,
                                    focusOnPoint(volume.position));
                      });
}

}  // namespace

void applyVolumes(Simulation& sim) {
  sim.script.playerMemories.keepOnly(static_cast<Index>(sim.players.size()));
  for (Index index = 0; index < std::ssize(sim.pack.volumes); ++index) {
    if (!sim.layout.onEnterVolume[index].empty()) {
      watch(sim, index);
    }
    if (sim.pack.volumes[index].effect == Volume::Effect::Pain && sim.enabled.volumes[index]) {
      hurt(sim, index);
    }
  }
}

}  // namespace throng
