#include "simcore/crowd/volumes.h"

#include "simcore/behavior/focus.h"
#include "simcore/crowd/life.h"

namespace throng {
namespace {

using Who = OnEnterVolume::Who;

/// `slot` is `noIndex` for a player.
void noteEntry(Simulation& sim, Index volume, bool isInside, Memories& memories, Slot slot) {
  if (!isInside) {
    forget(memories, Memory::Kind::Inside, volume);
    return;
  }
  if (remembers(memories, Memory::Kind::Inside, volume, sim.tick)) {
    return;
  }
  remember(memories, Memory::Kind::Inside, volume);
  for (const Index node : sim.layout.onEnterVolume[volume]) {
    if (std::get<OnEnterVolume>(sim.pack.nodes[node].object).who !=
        (slot == noIndex ? Who::Agents : Who::Players)) {
      sim.signal(node, "fired", slot);
    }
  }
}

void watch(Simulation& sim, Index volume) {
  const auto holds = [&](Vec3 feet) {
    return sim.enabled.volumes[volume] && sim.layout.boxes[volume].holdsPersonAt(feet);
  };
  sim.forEachAlive([&](Slot slot) {
    noteEntry(sim, volume, holds(sim.agents.position(slot)), sim.agents.memories[slot], slot);
  });
  sim.script.playerMemories.resize(sim.players.size());
  for (std::size_t player = 0; player < sim.players.size() && !sim.isInPreRoll(); ++player) {
    noteEntry(sim, volume, holds(sim.players[player].position), sim.script.playerMemories[player],
              noIndex);
  }
}

void hurt(Simulation& sim, Index index) {
  const Volume& volume = sim.pack.volumes[index];
  sim.forEachAlive([&](Slot slot) {
    if (sim.layout.boxes[index].holdsPersonAt(sim.agents.position(slot))) {
      damageAgent(sim, slot, volume.damagePerSecond * sim.tickSeconds,
                  focusOnPoint(volume.position));
    }
  });
}

}  // namespace

void applyVolumes(Simulation& sim) {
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
