#include "simcore/rides/boarding.h"

#include "simcore/behavior/actions.h"
#include "simcore/links/timetable.h"
#include "simcore/nav/walk.h"
#include "simcore/rides/glides.h"
#include "simcore/rides/lines.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

/// Where one lane goes both ways, the two sides take turns.
bool mustGiveWay(const Simulation& sim, Index index) {
  const Transit& transit = sim.layout.transits[index];
  const LinkState& state = sim.places.links[transit.link];
  if (state.riders[transit.isBack ? 0 : 1] > 0) {
    return true;
  }
  const Index other = index + (transit.isBack ? -1 : 1);
  return !sim.pack.links[transit.link].isLift() && !sim.places.lines[other].empty() &&
         transit.isBack == static_cast<bool>(state.isBack) &&
         sim.tick - state.turnedAt > sim.ticksIn(6) && sim.tick - state.busyAt < sim.ticksIn(2);
}

bool hasRoom(const Simulation& sim, Index index) {
  const Transit& transit = sim.layout.transits[index];
  const Link& link = sim.pack.links[transit.link];
  const LinkState& state = sim.places.links[transit.link];
  if (transit.isShared && mustGiveWay(sim, index)) {
    return false;
  }
  return link.isLift() ? state.batch < batchOf(link)
                       : link.capacity == 0 || state.riders[0] + state.riders[1] < link.capacity;
}

/// A cabin fills row by row, from the back.
Vec3 spotInCabin(const Link& link, const Transit& transit, int number) {
  const float side = std::ceil(std::sqrt(static_cast<float>(batchOf(link))));
  const float row = std::floor(static_cast<float>(number) / side);
  const Vec2 place =
      ((Vec2(static_cast<float>(number) - row * side, row) + 0.5F) / side - 0.5F) * link.width;
  return transit.from +
         atHeight(perpendicular(transit.ahead) * place.x + transit.ahead * place.y, 0);
}

/// A clip that travels plays a whole number of times, and sets the pace.
float secondsAboard(const Simulation& sim, Slot slot, const Link& link, Index clip) {
  if (clip == noIndex || link.speed > 0 || link.isLift() ||
      !sim.repertoireOf(slot).rig->clips[clip].travels()) {
    return travelTimeOf(link, sim.paceOf(slot));
  }
  const Clip& own = sim.repertoireOf(slot).rig->clips[clip];
  return own.duration *
         std::max(1.0F, std::floor(link.length() / (own.speed() * own.duration) + 0.5F));
}

NavPoint landingFor(const Simulation& sim, const Transit& transit, Vec3 spot) {
  const WalkEnd end = walkSliding(sim.graph(), transit.exit.polygon, flat(transit.exit.position),
                                  flat(transit.exit.position + spot - transit.from));
  return sim.navMesh.onGround(end.polygon, end.point);
}

void board(Simulation& sim, Slot slot, Vec3 spot, float openFor) {
  Ride& ride = sim.agents.ride[slot];
  const Transit& transit = sim.layout.transits[ride.transit];
  const Link& link = sim.pack.links[transit.link];
  takeOff(sim, slot, landingFor(sim, transit, spot));
  walkOff(sim, slot, RideStage::Boarding, spot, sim.paceOf(slot));
  ride.clips[Ride::Loop] = sim.repertoireOf(slot).rig->findClip(link.clip);
  ride.departs = link.isLift() ? std::max(sim.after(openFor), ride.end) : ride.end;
  ride.arrives =
      ride.departs +
      sim.ticksIn(std::min(secondsAboard(sim, slot, link, ride.clips[Ride::Loop]), 86400.0F));

  TransitState& lane = sim.places.transits[ride.transit];
  const Tick headway = sim.ticksIn(headwayOf(link, sim.paceOf(slot)));
  lane.nextDeparture = (link.isLift() ? sim.tick : ride.departs) + headway;
  if (!link.isLift()) {
    // Nobody overtakes in a lane.
    ride.arrives = std::max(ride.arrives, lane.nextArrival);
    lane.nextArrival = ride.arrives + headway;
  }
  LinkState& state = sim.places.links[transit.link];
  state.turnedAt = transit.isBack != static_cast<bool>(state.isBack) ? sim.tick : state.turnedAt;
  state.isBack = transit.isBack;
  ++state.riders[transit.isBack ? 1 : 0];
  ++state.batch;
}

}  // namespace

void boardIfDue(Simulation& sim, Index transit) {
  const Transit& own = sim.layout.transits[transit];
  const Link& link = sim.pack.links[own.link];
  const float openFor = timetableOf(link, sim.clock()).openFor[own.isBack ? 1 : 0];
  if (sim.places.lines[transit].empty() || openFor <= 0 ||
      !sim.network.connections().isOpen(transit) || !hasRoom(sim, transit)) {
    return;
  }
  const auto mayBoard = [&](Slot slot) {
    const Ride& ride = sim.agents.ride[slot];
    return ride.transit == transit && ride.isInLine() && !isPaused(sim, slot) &&
           isAtTheFront(sim, slot);
  };
  const auto front = sim.places.lines[transit] | std::views::take(6);
  const auto next = std::ranges::find_if(front, mayBoard);
  if (next == front.end()) {
    return;
  }
  const Vec3 spot =
      link.isLift() ? spotInCabin(link, own, sim.places.links[own.link].batch) : own.from;
  const float walk =
      glm::distance(spot, sim.agents.position(*next)) / std::max(sim.paceOf(*next), 0.05F);
  const Tick due = sim.places.transits[transit].nextDeparture;
  if (link.isLift() ? sim.tick >= due && walk < openFor : sim.after(walk) >= due) {
    board(sim, *next, spot, openFor);
  }
}

void advanceOnLink(Simulation& sim, Slot slot) {
  Ride& ride = sim.agents.ride[slot];
  const Transit& transit = sim.layout.transits[ride.transit];
  const Vec3 here = sim.agents.position(slot);
  if (ride.stage < RideStage::Along) {
    const bool waits = sim.tick < ride.departs;
    glide(sim, slot, waits ? RideStage::Holding : RideStage::Along,
          waits ? here : here + transit.to - transit.from, waits ? ride.departs : ride.arrives);
    ride.facing = transit.ahead;
  } else if (ride.stage == RideStage::Along && glm::distance(here, ride.landing.position) > 0.03F) {
    walkOff(sim, slot, RideStage::Alighting, ride.landing.position, sim.paceOf(slot));
  } else {
    land(sim, slot);
    planTrip(sim, slot);
  }
}

}  // namespace throng
