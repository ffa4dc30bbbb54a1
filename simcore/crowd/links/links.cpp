#include "simcore/crowd/links/links.h"

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

void reconsiderTrip(Simulation& sim, AgentIndex agent) {
  if (!isTravelling(sim, agent) || sim.isTurnOf(agent, sim.ticksIn(isInLine(sim, agent) ? 5 : 1))) {
    planTrip(sim, agent);
  }
}

void countRiders(Simulation& sim) {
  std::vector<LinkTraffic>& links = ownLinks(sim).links;
  for (LinkTraffic& link : links) {
    link.riders = {};
  }
  forEachPicked(sim, [&](AgentIndex agent) {
    if (const Index index = tripOf(sim, agent).lane; index != noIndex && isCarried(sim, agent)) {
      const LinkLane& lane = sim.layout.linkLanes[index];
      ++links[lane.link].riders[lane.isBack ? 1 : 0];
      links[lane.link].busyAt = sim.tick;
    }
  });
  for (LinkTraffic& link : links) {
    link.batch = link.riders[0] + link.riders[1] > 0 ? link.batch : 0;
  }
}

}  // namespace

int riderCountOf(const Simulation& sim, Index link) {
  const auto [forth, back] = sim.links->links[link].riders;
  return forth + back;
}

int waitingCountOf(const Simulation& sim, Index link) {
  int count = 0;
  for (Index lane = 0; lane < std::ssize(sim.layout.linkLanes); ++lane) {
    if (sim.layout.linkLanes[lane].link == link) {
      count += static_cast<int>(std::ranges::count_if(
          sim.links->lines[lane], [&](AgentIndex agent) { return isInLineFor(sim, agent, lane); }));
    }
  }
  return count;
}

void runLinks(Simulation& sim) {
  if (sim.links->trips.empty()) {
    return;
  }
  pickAlive(sim, [&](AgentIndex agent) { return sim.links->trips[agent].lane != noIndex; });
  holdBlockedLanes(sim);
  forEachPicked(sim, [&](AgentIndex agent) {
    if (!isCarried(sim, agent)) {
      reconsiderTrip(sim, agent);
    } else if (sim.tick >= glideOf(sim, agent).end) {
      advanceOnLink(sim, agent);
    }
  });
  countRiders(sim);
  tidyLines(sim);
  forEachPicked(sim, [&](AgentIndex agent) {
    if (tripOf(sim, agent).lane != noIndex && !isInLine(sim, agent) && !isCarried(sim, agent)) {
      joinLineIfNear(sim, agent);
    }
  });
  for (Index lane = 0; lane < std::ssize(sim.layout.linkLanes); ++lane) {
    ownLinks(sim).lanes[lane].lineLength = static_cast<int>(sim.links->lines[lane].size());
    boardIfDue(sim, lane);
  }
}

}  // namespace throng
