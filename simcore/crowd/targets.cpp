#include "simcore/crowd/targets.h"

#include "simcore/nav/walk.h"

namespace throng {
namespace {

NavPoint walkFrom(const Simulation& sim, const NavPoint& start, Vec2 offset) {
  const Vec2 from = flat(start.position);
  const WalkEnd end = walkStraight(sim.graph, start.polygon, from, from + offset);
  return end.wall == nullptr ? sim.navMesh.onGround(end.polygon, end.point) : NavPoint{};
}

NavPoint drawSpot(Simulation& sim, Slot slot, const NavPoint& centre, float radius) {
  constexpr int attempts = 6;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Vec2 offset = sim.agents.random[slot].inDisc(radius);
    const NavPoint spot = walkFrom(sim, centre, offset);
    if (spot.isValid() && isOnSameFloor(centre.position, spot.position)) {
      return spot;
    }
  }
  return centre;
}

bool peopleStopAt(const Destination& destination) {
  const bool isDeadEnd = destination.nextDestinations.empty();
  return !destination.killWhenReached &&
         (isDeadEnd || destination.dwellTime.high > 0 || !destination.reachedBehaviors.empty());
}

}  // namespace

void setTarget(Simulation& sim, Slot slot, const Target& target) {
  sim.agents.target[slot] = target;
  sim.agents.progress[slot] = {};
}

void headForDestination(Simulation& sim, Slot slot) {
  const Index index = sim.agents.errand[slot].destination;
  const Destination& destination = sim.pack.destinations[index];
  const NavPoint& centre = sim.layout.goals[index];
  if (destination.mustReachExactly) {
    setTarget(sim, slot, {Approach::StopExactly, centre, index, true, destination.yaw()});
    return;
  }
  const Approach approach = peopleStopAt(destination) ? Approach::Stop : Approach::Pass;
  const float spread = std::max(0.0F, destination.radius - sim.agents.bodies.radius[slot]);
  setTarget(sim, slot, {approach, drawSpot(sim, slot, centre, spread), index});
}

void headForQueuePlace(Simulation& sim, Slot slot, const QueuePlace& place) {
  setTarget(sim, slot,
            {Approach::Stop, sim.layout.goals[place.goal], place.goal, true, place.facing});
}

void stepAside(Simulation& sim, Slot slot, Index destination) {
  const NavPoint& centre = sim.layout.goals[destination];
  Random& random = sim.agents.random[slot];
  Target best;
  float mostRoom = -1;
  constexpr int attempts = 12;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const float distance = sim.pack.destinations[destination].radius + random.between(0.8F, 2.5F);
    const NavPoint spot = walkFrom(sim, centre, random.direction() * distance);
    float room = 1.5F;
    for (const QueuePlace& place : sim.layout.queues[destination]) {
      room = std::min(room, glm::distance(spot.position, sim.layout.goals[place.goal].position));
    }
    if (spot.isValid() && room > mostRoom) {
      best = {Approach::Stop, spot, destination};
      mostRoom = room;
    }
  }
  setTarget(sim, slot, best);
}

bool isNearTarget(const Simulation& sim, Slot slot, float distance) {
  const NavPoint& point = sim.agents.bodies.point[slot];
  const NavPoint& spot = sim.agents.target[slot].spot;
  return lengthSquared(flat(spot.position - point.position)) <= square(distance) &&
         isOnSameFloor(spot.position, point.position) && canWalkStraight(sim.graph, point, spot);
}

bool isHeldUp(const Simulation& sim, Slot slot) {
  return sim.agents.progress[slot].heldUp >= sim.pack.settings.tickRate;
}

}  // namespace throng
