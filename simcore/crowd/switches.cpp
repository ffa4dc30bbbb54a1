#include "simcore/crowd/switches.h"

#include "simcore/crowd/queues.h"
#include "simcore/crowd/targets.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

Bool* findSwitch(Simulation& sim, std::string_view id) {
  if (const Index index = findById(sim.pack.destinations, id); index != noIndex) {
    return &sim.enabled.destinations[index];
  }
  if (const Index index = findById(sim.pack.queuePoints, id); index != noIndex) {
    return &sim.enabled.queuePoints[index];
  }
  const Index index = findById(sim.pack.volumes, id);
  return index != noIndex ? &sim.enabled.volumes[index] : nullptr;
}

/// A gate may have closed over the agent's own spot, though not over its destination.
void reconsiderWay(Simulation& sim, Slot slot) {
  const Target& target = sim.agents.target[slot];
  const Errand& errand = sim.agents.errand[slot];
  sim.agents.progress[slot].refreshAt = 0;
  if (errand.activity == Activity::Walking && target.goal == errand.destination &&
      !canWalkStraight(sim.graph(), sim.layout.goals[target.goal], target.spot)) {
    headForDestination(sim, slot);
  }
}

}  // namespace

bool switchObject(Simulation& sim, std::string_view id, Switching how) {
  Bool* isEnabled = findSwitch(sim, id);
  if (isEnabled != nullptr) {
    *isEnabled = how == Switching::Toggle ? !*isEnabled : how == Switching::Enable;
    sim.hasSwitched = true;
  }
  return isEnabled != nullptr;
}

void followSwitches(Simulation& sim) {
  if (std::exchange(sim.hasSwitched, false) && sim.network.follow(sim.enabled)) {
    sim.forEachAlive([&](Slot slot) { reconsiderWay(sim, slot); });
    refitQueues(sim);
  }
}

}  // namespace throng
