#include "simcore/crowd/switches.h"

#include "simcore/crowd/queues.h"
#include "simcore/crowd/targets.h"
#include "simcore/nav/walk.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

Bool* findSwitch(Simulation& sim, std::string_view id) {
  if (const Index index = findById(sim.pack.destinations, id); index != noIndex) {
    return &sim.enabled.destinations[index];
  }
  if (const Index index = findById(sim.pack.queuePoints, id); index != noIndex) {
    return &sim.enabled.queuePoints[index];
  }
  if (const Index index = findById(sim.pack.links, id); index != noIndex) {
    return &sim.enabled.links[index];
  }
  const Index index = findById(sim.pack.volumes, id);
  return index != noIndex ? &sim.enabled.volumes[index] : nullptr;
}

/// Every route has to be made again, so most walkers notice a change only when they next look
/// about.
void checkWayAhead(Simulation& sim, Slot slot) {
  constexpr float closeAhead = 4;
  Progress& progress = sim.agents.progress[slot];
  progress.looksForWallsAt = 0;
  const NavPoint here = sim.footingOf(slot);
  if (!walkFrom(sim, here, limitLength(progress.waypoint.aim - flat(here.position), closeAhead))
           .isValid()) {
    progress.refreshAt = 0;
  }
}

/// A gate may have closed over the agent's own spot, though not over its destination.
bool hasLostItsSpot(const Simulation& sim, Slot slot) {
  const Target& target = sim.agents.target[slot];
  const Errand& errand = sim.agents.errand[slot];
  return errand.activity == Activity::Walking &&
         (sim.agents.rideOf(slot).ownSeat != noIndex ||
          (target.goal == errand.destination &&
           !canWalkStraight(sim.graph(), sim.layout.goals[target.goal], target.spot)));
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
  if (!std::exchange(sim.hasSwitched, false)) {
    return;
  }
  sim.forEachAliveAtOnce([&](Slot slot) { sim.agents.interrupt(slot); });
  if (sim.network.follow(sim.enabled)) {
    sim.forEachAliveAtOnce([&](Slot slot) { checkWayAhead(sim, slot); });
    sim.forEachAliveWho([&](Slot slot) { return hasLostItsSpot(sim, slot); },
                        [&](Slot slot) { headForDestination(sim, slot); });
    refitQueues(sim);
    sim.forEachAlive([&](Slot slot) { planTrip(sim, slot); });
  }
}

}  // namespace throng
