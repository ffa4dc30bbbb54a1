#include "simcore/rides/trips.h"

#include "simcore/links/timetable.h"
#include "simcore/links/trip_planner.h"

namespace throng {
namespace {

float secondsBy(const Simulation& sim, Slot slot, Index transit) {
  if (!sim.network.connections().isOpen(transit)) {
    return noWay;
  }
  const Link& link = sim.pack.links[sim.layout.transits[transit].link];
  const Ride& ride = sim.agents.ride[slot];
  const bool isPlanned = ride.transit == transit;
  const auto ahead =
      isPlanned && ride.isInLine() ? ride.rank : static_cast<int>(sim.places.lines[transit].size());
  const float pace = sim.paceOf(slot);
  // Some mind a wait more than others. It takes a real gain to change a plan.
  const float impatience = 0.5F + sim.agents.identity[sim.partyOf(slot).leader()].lane;
  return travelTimeOf(link, pace) + impatience * expectedWaitAt(link, ahead, pace) +
         (isPlanned ? 0 : 0.5F);
}

}  // namespace

Itinerary itineraryTo(const Simulation& sim, Slot slot, Index goal) {
  const NavPoint here = sim.footingOf(slot);
  const float pace = std::max(sim.paceOf(slot), 0.05F);
  const auto walk = [&](Index after, Index to) {
    const Index end = to == noIndex ? goal : sim.layout.goalOfTransit(to);
    return (after == noIndex ? sim.network.effortFrom(here, end)
                             : sim.network.effortAfter(after, end)) /
           pace;
  };
  TripPlanner planner;
  const float seconds = planner.plan(static_cast<Index>(sim.layout.transits.size()), walk,
                                     [&](Index transit) { return secondsBy(sim, slot, transit); });
  return {planner.first(), seconds};
}

void planTrip(Simulation& sim, Slot slot) {
  if (sim.layout.transits.empty() || sim.agents.isCarried(slot)) {
    return;
  }
  const Index transit = isTravelling(sim, slot)
                            ? itineraryTo(sim, slot, sim.agents.target[slot].goal).firstTransit
                            : noIndex;
  if (Ride& ride = sim.agents.ride[slot]; transit != ride.transit) {
    ride.transit = transit;
    ride.rank = noIndex;
    sim.agents.progress[slot] = {};
    sim.agents.interrupt(slot);
  }
}

bool isTravelling(const Simulation& sim, Slot slot) {
  const Target& target = sim.agents.target[slot];
  return sim.agents.errand[slot].activity == Activity::Walking &&
         target.approach != Approach::Stand && target.goal != noIndex &&
         sim.agents.identity[slot].findsPaths;
}

}  // namespace throng
