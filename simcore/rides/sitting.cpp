#include "simcore/rides/sitting.h"

#include "simcore/rides/glides.h"
#include "simcore/rides/ride_view.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

const SeatPlace& placeOf(const Simulation& sim, Slot slot) {
  return sim.layout.seats[sim.agents.ride[slot].seat];
}

float edgingSpeed(const Simulation& sim, Slot slot) {
  return sim.paceOf(slot) * (sim.agents.isPanicked(slot) ? 0.6F : 0.5F);
}

/// Where the enter or the exit clip takes the agent, and for how many seconds. Without one, it
/// fades into or out of the loop.
std::pair<Vec3, float> moveOf(const Simulation& sim, Slot slot, Ride::Clips which) {
  const Ride& ride = sim.agents.ride[slot];
  if (ride.clips[which] == noIndex) {
    return {Vec3(0), ride.clips[Ride::Loop] != noIndex ? 0.7F : 0};
  }
  const Clip& clip = sim.repertoireOf(slot).rig->clips[ride.clips[which]];
  const Vec2 own = clip.velocity * clip.duration * flat(sim.scaleOf(slot));
  const Vec2 facing = placeOf(sim, slot).facing;
  return {atHeight(facing * own.y - perpendicular(facing) * own.x, 0), clip.duration};
}

void occupy(Simulation& sim, Slot slot) {
  Ride& ride = sim.agents.ride[slot];
  ride.seat = ride.ownSeat;
  ride.transit = noIndex;
  sim.places.seats[ride.seat].occupant = slot;
  const Seat& seat = *placeOf(sim, slot).seat;
  const Rig& rig = *sim.repertoireOf(slot).rig;
  ride.clips = {rig.findClip(seat.enterClip), rig.findClip(seat.loopClip),
                rig.findClip(seat.exitClip)};
  takeOff(sim, slot, sim.agents.target[slot].spot);
}

void settle(Simulation& sim, Slot slot) {
  glide(sim, slot, RideStage::Seated, placeOf(sim, slot).position, never);
  sim.agents.ride[slot].departs = sim.tick;
}

void stepAway(Simulation& sim, Slot slot) {
  walkOff(sim, slot, RideStage::Alighting, sim.agents.ride[slot].landing.position,
          edgingSpeed(sim, slot));
}

void startNextStage(Simulation& sim, Slot slot) {
  Ride& ride = sim.agents.ride[slot];
  const SeatPlace& place = placeOf(sim, slot);
  switch (ride.stage) {
    case RideStage::Boarding:
      glide(sim, slot, RideStage::Holding, ride.to,
            sim.after(sim.archetypeOf(slot).maxTargetAcquireTime));
      ride.facing = place.facing;
      break;
    case RideStage::Holding:
      glide(sim, slot, RideStage::Entering, place.position,
            sim.after(moveOf(sim, slot, Ride::Enter).second));
      break;
    case RideStage::Entering:
      settle(sim, slot);
      break;
    case RideStage::Exiting:
      stepAway(sim, slot);
      break;
    default:
      sim.places.seats[ride.seat].occupant = noIndex;
      land(sim, slot);
      planTrip(sim, slot);
  }
}

}  // namespace

bool isSeatClear(const Simulation& sim, Slot slot) {
  return sim.places.seats[sim.agents.ride[slot].ownSeat].occupant == noIndex;
}

void sitDown(Simulation& sim, Slot slot) {
  occupy(sim, slot);
  walkOff(sim, slot, RideStage::Boarding,
          placeOf(sim, slot).position - moveOf(sim, slot, Ride::Enter).first,
          edgingSpeed(sim, slot));
}

void seatAtOnce(Simulation& sim, Slot slot) {
  occupy(sim, slot);
  sim.agents.body[slot].point.position = placeOf(sim, slot).position;
  sim.agents.stance[slot].facing = placeOf(sim, slot).facing;
  settle(sim, slot);
  // Each is somewhere else in its loop.
  sim.agents.ride[slot].departs -= sim.ticksIn(sim.agents.random[slot].between(1, 9));
}

void standUp(Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  if (ride.stage == RideStage::Seated && sim.tick - ride.departs >= sim.ticksIn(rideFade)) {
    const auto [travel, seconds] = moveOf(sim, slot, Ride::Exit);
    glide(sim, slot, RideStage::Exiting, ride.to + travel, sim.after(seconds));
  }
}

void advanceAtSeat(Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  const bool hasClaim = ride.ownSeat == ride.seat && sim.agents.errand[slot].isPresent;
  const bool hasTurned = ride.stage == RideStage::Holding &&
                         glm::dot(sim.agents.stance[slot].facing, ride.facing) > 0.9999F;
  if (!hasClaim && ride.stage < RideStage::Entering) {
    stepAway(sim, slot);
  } else if (sim.tick >= ride.end || hasTurned) {
    startNextStage(sim, slot);
  } else if (!hasClaim) {
    standUp(sim, slot);
  }
}

}  // namespace throng
