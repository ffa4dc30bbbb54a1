#include <map>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {
namespace {

/// How many too many each source has, not counting those who are on their way out.
using Surpluses = std::pmr::map<const SpawnSource*, int>;

Surpluses findSurpluses(Simulation& sim) {
  Surpluses surpluses(sim.scratch.memory());
  const auto add = [&](const SpawnSource& source, const ByHour& curve, int count) {
    if (const int over = curve.byHour.empty() && source.population < 0
                             ? 0
                             : source.alive - countByHour(sim, source, curve, count);
        over > 0) {
      surpluses[&source] = over;
    }
  };
  for (std::size_t index = 0; index < sim.pack.spawners.size(); ++index) {
    add(sim.spawning->spawners[index], sim.pack.spawners[index], sim.pack.spawners[index].spawnNum);
  }
  for (std::size_t index = 0; index < sim.pack.destinations.size(); ++index) {
    add(sim.spawning->areas[index], sim.pack.destinations[index],
        sim.pack.destinations[index].population);
  }
  if (const SpawnSource& population = sim.spawning->population; population.manager != noIndex) {
    const PopulationManager& manager = sim.pack.managers[population.manager];
    add(population, manager, manager.maxAgents);
  }
  return surpluses;
}

bool isHidden(const Simulation& sim, const Party& party) {
  return std::ranges::all_of(party, [&](AgentIndex member) {
    return isSafelyHidden(sim, feetOf(sim, member), headHeightOf(sim, member));
  });
}

/// The ways of picking who goes, in the order that they are tried.
enum class Pick {
  Hidden,
  Walking,
  Anyone,
  LargeGroup,  ///< One that is more than the surplus. Those who fit then come in its place.
};

/// Returns whether the party has gone, or is on its way.
bool dismiss(Simulation& sim, AgentIndex leader, Pick pick) {
  const Party party = partyOf(sim, leader);
  const bool hasPlayers = !playersOf(sim).empty();
  if (hasPlayers && (pick == Pick::Hidden || pick == Pick::LargeGroup) && isHidden(sim, party)) {
    removeParty(sim, leader);
    return true;
  }
  if (pick == Pick::Hidden) {
    return false;
  }
  const bool isWalking =
      goalOf(sim, leader).activity == Activity::Walking && !isPaused(sim, leader);
  if ((pick == Pick::Walking && !isWalking) || panicOf(sim, party) != nullptr) {
    return false;
  }
  if (const Index exit = nearestExitFor(sim, party); exit != noIndex) {
    return sendParty(sim, leader, {.destination = exit, .isGoingHome = true});
  }
  // With no way out and nobody to see, it simply goes.
  if (!hasPlayers) {
    removeParty(sim, leader);
  }
  return !hasPlayers;
}

}  // namespace

int countByHour(const Simulation& sim, const SpawnSource& source, const ByHour& curve, int count) {
  count = source.populationOr(count);
  if (curve.byHour.empty()) {
    return count;
  }
  return static_cast<int>(
      std::min<double>(count * double{curve.factorAt(hourOf(sim))} + 0.5, mostAgents));
}

void thinCrowd(Simulation& sim) {
  if (sim.tick % sim.ticksIn(0.5F) != 0) {
    return;
  }
  Surpluses surpluses = findSurpluses(sim);
  if (surpluses.empty()) {
    return;
  }
  const auto surplusOf = [&](AgentIndex agent) -> int& {
    return surpluses[&sourceOf(sim, originOf(sim, agent))];
  };
  const auto isOnItsWay = [&](AgentIndex agent) {
    return goalOf(sim, agent).sending.isGoingHome || isLeavingLevel(sim, agent);
  };
  forEachAlive(sim, [&](AgentIndex agent) { surplusOf(agent) -= isOnItsWay(agent) ? 1 : 0; });
  for (const Pick pick : {Pick::Hidden, Pick::Walking, Pick::Anyone, Pick::LargeGroup}) {
    forEachAlive(sim, [&](AgentIndex agent) {
      if (partyOf(sim, agent).leader() != agent || isDirected(sim, agent)) {
        return;
      }
      int& surplus = surplusOf(agent);
      const int headcount = partyOf(sim, agent).headcount();
      if (isOnItsWay(agent)) {
        if (pick == Pick::Hidden && !isLeavingLevel(sim, agent)) {
          dismiss(sim, agent, pick);
        }
      } else if (surplus >= (pick == Pick::LargeGroup ? 1 : headcount) &&
                 dismiss(sim, agent, pick)) {
        surplus -= headcount;
      }
    });
  }
}

}  // namespace throng
