#include "simcore/rides/rides.h"

#include "simcore/rides/boarding.h"
#include "simcore/rides/lines.h"
#include "simcore/rides/sitting.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

void reconsiderLink(Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  if (!isTravelling(sim, slot) || sim.isTurnOf(slot, sim.ticksIn(ride.isInLine() ? 5 : 1))) {
    planTrip(sim, slot);
  }
}

void countRiders(Simulation& sim) {
  for (LinkState& link : sim.places.links) {
    link.riders = {};
  }
  sim.forEachPicked([&](Slot slot) {
    if (const Ride& ride = sim.agents.ride[slot]; ride.transit != noIndex && ride.isUnderWay()) {
      const Transit& transit = sim.layout.transits[ride.transit];
      ++sim.places.links[transit.link].riders[transit.isBack ? 1 : 0];
      sim.places.links[transit.link].busyAt = sim.tick;
    }
  });
  for (LinkState& link : sim.places.links) {
    link.batch = link.riders[0] + link.riders[1] > 0 ? link.batch : 0;
  }
}

}  // namespace

void runRides(Simulation& sim) {
  if (sim.agents.ride.empty()) {
    return;
  }
  const std::vector<Ride>& rides = sim.agents.ride;
  sim.forEachAliveWho(
      [&](Slot slot) { return rides[slot].transit != noIndex || rides[slot].seat != noIndex; },
      [&](Slot slot) {
        if (rides[slot].seat != noIndex) {
          advanceAtSeat(sim, slot);
        } else if (!rides[slot].isUnderWay()) {
          reconsiderLink(sim, slot);
        } else if (sim.tick >= rides[slot].end) {
          advanceOnLink(sim, slot);
        }
      });
  countRiders(sim);
  tidyLines(sim);
  sim.forEachPicked([&](Slot slot) {
    if (rides[slot].transit != noIndex && !rides[slot].isInLine() && !rides[slot].isUnderWay()) {
      joinLineIfNear(sim, slot);
    }
  });
  for (Index transit = 0; transit < std::ssize(sim.layout.transits); ++transit) {
    boardIfDue(sim, transit);
  }
}

void vacateRide(Simulation& sim, Slot slot) {
  if (const Index seat = sim.agents.rideOf(slot).seat; seat != noIndex) {
    sim.places.seats[seat].occupant = noIndex;
  }
}

}  // namespace throng
