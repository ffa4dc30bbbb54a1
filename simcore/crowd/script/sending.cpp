#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/internal.h"

namespace throng {

void sendCrowd(Simulation& sim, const SendCrowd& node, Index index) {
  if (node.destination.index == noIndex) {
    return;
  }
  const Index volume = node.volume.index;
  std::pmr::vector<std::pair<float, AgentIndex>> leaders(sim.scratch.memory());
  int people = 0;
  forEachAlive(sim, [&](AgentIndex agent) {
    const Party party = partyOf(sim, agent);
    if (party.leader() == agent && !hasDuty(sim, agent) &&
        (volume == noIndex || volumeHolds(sim, volume, positionOf(sim, agent)))) {
      leaders.emplace_back(sim.whimOf(agent, sim.tick), agent);
      people += party.headcount();
    }
  });
  // Who goes is by chance, but how many is not.
  std::ranges::sort(leaders);
  int wanted = static_cast<int>(std::floor(node.share * static_cast<float>(people) + 0.5F));
  for (const auto& [whim, leader] : leaders) {
    const int headcount = partyOf(sim, leader).headcount();
    if (wanted > 0 && sendParty(sim, leader, {node.destination.index, index})) {
      wanted -= headcount;
    }
  }
}

}  // namespace throng
