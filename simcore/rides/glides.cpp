#include "simcore/rides/glides.h"

#include "simcore/links/timetable.h"

namespace throng {
namespace {

const Link& linkOf(const Simulation& sim, const Ride& ride) {
  return sim.pack.links[sim.layout.transits[ride.transit].link];
}

bool isConveyed(const Simulation& sim, const Ride& ride) {
  return ride.stage == RideStage::Along &&
         (linkOf(sim, ride).speed > 0 || linkOf(sim, ride).isLift());
}

void turn(Simulation& sim, Slot slot, Vec2 wanted) {
  const Archetype& archetype = sim.archetypeOf(slot);
  const bool isOnTheSpot = sim.agents.body[slot].velocity == Vec2(0);
  const float rate = isOnTheSpot ? archetype.rotateToTargetSpeed : archetype.maxYawRate;
  Vec2& facing = sim.agents.stance[slot].facing;
  const Vec2 before = facing;
  facing = wanted == Vec2(0) ? facing : turnToward(facing, wanted, rate * sim.tickSeconds);
  sim.agents.footwork[slot].turnRate = glm::degrees(cross(facing, before)) / sim.tickSeconds;
}

void carry(Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  const bool isAlive = sim.agents.isAlive(slot);
  if (!isAlive && !isConveyed(sim, ride)) {
    return;
  }
  float share = ramp(static_cast<float>(sim.tick + 1 - ride.start),
                     static_cast<float>(ride.end - ride.start));
  share = ride.stage == RideStage::Along ? progressOf(linkOf(sim, ride), share) : share;
  Body& body = sim.agents.body[slot];
  const Vec3 next = ride.from + (ride.to - ride.from) * share;
  body.velocity = flat(next - std::exchange(body.point.position, next)) / sim.tickSeconds;
  if (isAlive) {
    body.intent.direction = unitOr(body.velocity, {0, 0});
    sim.agents.stance[slot].distanceWalked += glm::length(strideOf(sim, slot)) * sim.tickSeconds;
    turn(sim, slot, ride.facing);
  }
}

}  // namespace

void takeOff(Simulation& sim, Slot slot, const NavPoint& landing) {
  Body& body = sim.agents.body[slot];
  Ride& ride = sim.agents.ride[slot];
  ride.freedom = std::exchange(body.freedom, Freedom::Carried);
  ride.landing = landing;
  ride.rank = noIndex;
  body.point.polygon = landing.polygon;
  body.intent = {};
  body.manner = {};
  Stance& stance = sim.agents.stance[slot];
  stance.slope = 0;
  stance.pitch = 0;
  sim.agents.progress[slot] = {};
  sim.agents.interrupt(slot);
}

void land(Simulation& sim, Slot slot) {
  Body& body = sim.agents.body[slot];
  Ride& ride = sim.agents.ride[slot];
  body.point = ride.landing;
  body.freedom = ride.freedom;
  body.heading = sim.agents.stance[slot].facing;
  body.leeway = 0;
  ride = {.ownSeat = ride.ownSeat};
  sim.agents.progress[slot] = {};
}

void glide(Simulation& sim, Slot slot, RideStage stage, Vec3 to, Tick end) {
  Ride& ride = sim.agents.ride[slot];
  ride.stage = stage;
  ride.start = sim.tick;
  ride.end = end;
  ride.from = sim.agents.position(slot);
  ride.to = to;
}

void walkOff(Simulation& sim, Slot slot, RideStage stage, Vec3 to, float speed) {
  const Vec3 way = to - sim.agents.position(slot);
  const float seconds = glm::length(way) / std::max(speed, 0.05F);
  glide(sim, slot, stage, to, std::max(sim.after(seconds), sim.tick + 1));
  // Nobody turns for a shuffle.
  sim.agents.ride[slot].facing =
      lengthSquared(flat(way)) > square(0.3F) ? glm::normalize(flat(way)) : Vec2(0);
}

void carryRiders(Simulation& sim) {
  forEachInParallel(sim.parallelFor, sim.agents.ride.size(), [&](std::size_t slot) {
    if (sim.agents.ride[slot].isUnderWay() && sim.agents.exists(static_cast<Slot>(slot))) {
      carry(sim, static_cast<Slot>(slot));
    }
  });
}

Vec2 strideOf(const Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  const bool isOnFoot = ride.stage == RideStage::Boarding || ride.stage == RideStage::Alighting ||
                        (ride.stage == RideStage::Along && !isConveyed(sim, ride));
  return isOnFoot ? sim.agents.body[slot].velocity : Vec2(0);
}

}  // namespace throng
