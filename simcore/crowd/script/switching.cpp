#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/script/internal.h"

namespace throng {
namespace {

Bool* findSwitch(Simulation& sim, std::string_view id) {
  Switches& switches = ownScript(sim).switches;
  if (const Index index = findById(sim.pack.destinations, id); index != noIndex) {
    return &switches.destinations[index];
  }
  if (const Index index = findById(sim.pack.queuePoints, id); index != noIndex) {
    return &switches.queuePoints[index];
  }
  if (const Index index = findById(sim.pack.links, id); index != noIndex) {
    return &switches.links[index];
  }
  const Index index = findById(sim.pack.volumes, id);
  return index != noIndex ? &switches.volumes[index] : nullptr;
}

}  // namespace

void setEnabled(Simulation& sim, std::string_view id, bool isEnabled) {
  if (Bool* own = findSwitch(sim, id)) {
    *own = isEnabled;
    ownScript(sim).hasSwitched = true;
  }
}

void toggleEnabled(Simulation& sim, std::string_view id) {
  const Bool* own = findSwitch(sim, id);
  setEnabled(sim, id, own != nullptr && !*own);
}

void followSwitches(Simulation& sim) {
  if (!std::exchange(ownScript(sim).hasSwitched, false)) {
    return;
  }
  // Anyone's destination may have closed, so nobody skips this tick.
  forEachAliveAtOnce(sim, [&](AgentIndex agent) { sim.agents.skipTicks(agent, 0); });
  if (sim.navigation.follow(switchesOf(sim))) {
    forEachAliveAtOnce(sim, [&](AgentIndex agent) { checkWayAhead(sim, agent); });
    refitSpots(sim);
    refitQueues(sim);
    forEachAlive(sim, [&](AgentIndex agent) { planTrip(sim, agent); });
  }
}

}  // namespace throng
