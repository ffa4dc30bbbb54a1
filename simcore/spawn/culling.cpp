#include "simcore/spawn/culling.h"

#include "simcore/crowd/life.h"
#include "simcore/players/players.h"
#include "simcore/players/sight.h"
#include "simcore/spawn/population.h"
#include "simcore/spawn/spawners.h"

namespace throng {
namespace {

bool isUnseenFor(const Simulation& sim, Slot slot, float seconds) {
  const Exposure& exposure = sim.agents.exposure[slot];
  return !exposure.isSeen && sim.tick - exposure.lastSeen >= sim.ticksIn(seconds);
}

bool isStale(const Simulation& sim, Slot slot, float lifeSpans) {
  const Detail& detail = sim.archetypeOf(slot);
  const Vec3 feet = sim.feetOf(slot);
  const auto couldTurnAndSee = [&](const PlayerState& player) {
    return glm::distance(player.position, feet) <= detail.maxLOSLifeDistance &&
           hasSightLine(sim, player, feet, headHeightOf(sim, slot));
  };
  return detail.notVisibleLifeSpan > 0 &&
         isUnseenFor(sim, slot, detail.notVisibleLifeSpan * lifeSpans) &&
         std::ranges::none_of(sim.players, couldTurnAndSee);
}

/// While the population is short, its agents are kept for longer, and wherever they are.
bool isSurplusToPopulation(const Simulation& sim, Slot slot) {
  const SourceState& source = sim.population.source;
  const int target = sim.pack.managers[sim.population.manager].maxAgents;
  if (source.isRunning && source.alive <= target - target / 20 - 1) {
    return isStale(sim, slot, 2);
  }
  return isStale(sim, slot, 1) ||
         (isUnseenFor(sim, slot, 1) && !isInPopulatedRange(sim, sim.agents.position(slot)));
}

bool isSurplus(const Simulation& sim, Slot slot) {
  const Index index = sim.agents.identity[slot].spawner;
  if (index == noIndex) {
    return sim.agents.identity[slot].manager != noIndex && isSurplusToPopulation(sim, slot);
  }
  const Spawner& spawner = sim.pack.spawners[index];
  const bool isOverTarget = sim.players.size() > 1 && spawner.respawnDeadAgents &&
                            sim.spawners[index].alive > targetOf(sim, spawner);
  return (isOverTarget && isUnseenFor(sim, slot, 1)) ||
         (spawner.cullUnseen && isStale(sim, slot, 1));
}

bool mayGo(const Simulation& sim, Slot slot) {
  return isSurplus(sim, slot) && isSafelyHidden(sim, sim.feetOf(slot), headHeightOf(sim, slot));
}

}  // namespace

void cullAgents(Simulation& sim) {
  if (sim.players.empty()) {
    return;
  }
  const Tick period = sim.ticksIn(0.5F);
  const auto leadsThoseWhoMayGo = [&](Slot slot) {
    const Party party = sim.partyOf(slot);
    return party.leader() == slot && sim.isTurnOf(slot, period) &&
           std::ranges::all_of(party, [&](Slot member) { return mayGo(sim, member); });
  };
  // Each removal lowers the count that the next is judged by.
  sim.forEachAliveWho(leadsThoseWhoMayGo, [&](Slot slot) {
    if (!leadsThoseWhoMayGo(slot)) {
      return;
    }
    for (Slot member = slot; member != noIndex;) {
      removeAgent(sim, std::exchange(member, sim.agents.membership[member].next), Removal::Unseen);
    }
  });
}

}  // namespace throng
