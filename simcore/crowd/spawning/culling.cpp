#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {
namespace {

bool isUnseenFor(const Simulation& sim, AgentIndex agent, float seconds) {
  const PlayerExposure& exposure = exposureOf(sim, agent);
  return !exposure.isSeen && sim.tick - exposure.lastSeen >= sim.ticksIn(seconds);
}

/// Whether the agent has been unseen for so many of its life spans, and no turn would show it.
bool isStale(const Simulation& sim, AgentIndex agent, float lifeSpans) {
  const LodSettings& lod = sim.archetypeOf(agent);
  const Vec3 feet = feetOf(sim, agent);
  const auto couldTurnAndSee = [&](const PlayerState& player) {
    return glm::distance(player.position, feet) <= lod.maxLOSLifeDistance &&
           hasSightLine(sim, player, feet, headHeightOf(sim, agent));
  };
  return lod.notVisibleLifeSpan > 0 &&
         isUnseenFor(sim, agent, lod.notVisibleLifeSpan * lifeSpans) &&
         std::ranges::none_of(playersOf(sim), couldTurnAndSee);
}

/// While the population is short, its agents are kept for longer, and wherever they are.
bool isSurplusToPopulation(const Simulation& sim, AgentIndex agent) {
  const SpawnSource& source = sim.spawning->population;
  const PopulationManager& manager = sim.pack.managers[source.manager];
  const int target = countByHour(sim, source, manager, manager.maxAgents);
  if (source.isRunning && source.alive <= target - target / 20 - 1) {
    return isStale(sim, agent, 2);
  }
  return isStale(sim, agent, 1) ||
         (isUnseenFor(sim, agent, 1) && !isInPopulatedRange(sim, positionOf(sim, agent)));
}

bool isSurplus(const Simulation& sim, AgentIndex agent) {
  const Origin& origin = originOf(sim, agent);
  if (origin.area != noIndex) {
    const Destination& area = sim.pack.destinations[origin.area];
    const bool isOverTarget =
        !switchesOf(sim).destinations[origin.area] ||
        sim.spawning->areas[origin.area].alive >
            countByHour(sim, sim.spawning->areas[origin.area], area, area.population);
    return isOverTarget && isUnseenFor(sim, agent, 1);
  }
  if (origin.spawner == noIndex) {
    return origin.manager != noIndex && isSurplusToPopulation(sim, agent);
  }
  const Spawner& spawner = sim.pack.spawners[origin.spawner];
  const bool isOverTarget =
      playersOf(sim).size() > 1 && spawner.respawnDeadAgents &&
      sim.spawning->spawners[origin.spawner].alive > wantedCountOf(sim, spawner);
  return (isOverTarget && isUnseenFor(sim, agent, 1)) ||
         (spawner.cullUnseen && isStale(sim, agent, 1));
}

bool mayBeCulled(const Simulation& sim, AgentIndex agent) {
  return isSurplus(sim, agent) && !isDirected(sim, agent) &&
         isSafelyHidden(sim, feetOf(sim, agent), headHeightOf(sim, agent));
}

}  // namespace

void removeParty(Simulation& sim, AgentIndex leader) {
  for (AgentIndex member = leader; member != noIndex;) {
    removeAgent(sim, std::exchange(member, membershipOf(sim, member).next), Removal::Unseen);
  }
}

void cullAgents(Simulation& sim) {
  if (playersOf(sim).empty()) {
    return;
  }
  const Tick period = sim.ticksIn(0.5F);
  const auto leadsPartyToCull = [&](AgentIndex agent) {
    const Party party = partyOf(sim, agent);
    return party.leader() == agent && sim.isTurnOf(agent, period) &&
           std::ranges::all_of(party, [&](AgentIndex member) { return mayBeCulled(sim, member); });
  };
  forEachAliveWho(sim, leadsPartyToCull, [&](AgentIndex leader) {
    // Each removal lowers the count that the next party is judged by.
    if (leadsPartyToCull(leader)) {
      removeParty(sim, leader);
    }
  });
}

}  // namespace throng
