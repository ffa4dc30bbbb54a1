#include "simcore/crowd/targets.h"

#include <limits>

#include "simcore/nav/walk.h"
#include "simcore/rides/trips.h"

namespace throng {
namespace {

/// Companions keep their places beside their leader.
Vec2 drawOffset(Simulation& sim, Slot slot, float radius, int attempt) {
  constexpr float widestSpread = 1.3F;
  const Slot leader = sim.partyOf(slot).leader();
  const Target& led = sim.agents.target[leader];
  if (leader == slot) {
    const bool leadsOthers = sim.agents.membership[slot].next != noIndex;
    return sim.agents.random[slot].inDisc(leadsOthers ? std::max(0.0F, radius - widestSpread)
                                                      : radius);
  }
  if (attempt > 0 || led.goal != sim.agents.errand[slot].destination) {
    return sim.agents.random[slot].inDisc(radius);
  }
  const Vec2 beside =
      limitLength(flat(sim.agents.position(slot) - sim.agents.position(leader)), widestSpread);
  return limitLength(flat(led.spot.position - sim.layout.goals[led.goal].position) + beside,
                     radius);
}

NavPoint drawSpot(Simulation& sim, Slot slot, const NavPoint& centre, float radius) {
  constexpr int attempts = 6;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const NavPoint spot = walkFrom(sim, centre, drawOffset(sim, slot, radius, attempt));
    if (spot.isValid() && isOnSameFloor(centre.position, spot.position)) {
      return spot;
    }
  }
  return centre;
}

/// The first destination that an agent could walk on to from the one that it has just used.
Index findWayOn(const Simulation& sim, Slot slot, Index destination) {
  if (sim.agents.errand[slot].lastStop != destination) {
    return noIndex;
  }
  for (const Reference& next : sim.pack.destinations[destination].nextDestinations) {
    if (next.index != noIndex && next.index != destination &&
        sim.graph().connects(sim.footingOf(slot), sim.layout.goals[next.index])) {
      return next.index;
    }
  }
  return noIndex;
}

/// Metres between a spot and a destination or its queue, up to as many as are any use.
float roomAt(const Simulation& sim, Vec3 spot, Index destination) {
  const float radius = sim.pack.destinations[destination].radius;
  float room = std::min(1.5F, glm::distance(spot, sim.layout.goals[destination].position) - radius);
  for (const QueuePlace& place : sim.network.queueOf(destination)) {
    room = std::min(room, glm::distance(spot, sim.layout.goals[place.goal].position));
  }
  return room;
}

/// Most seats can share their destination's route.
Target targetAtSeat(const Simulation& sim, Index destination, Index seat) {
  const NavPoint& centre = sim.layout.goals[destination];
  const NavPoint& approach = sim.layout.seats[seat].approach;
  if (!sim.graph().connects(centre, approach)) {
    return {Approach::Stop, centre, destination};
  }
  const bool isInSight = canWalkStraight(sim.graph(), centre, approach);
  return {Approach::Stop, approach, isInSight ? destination : sim.layout.goalOfSeat(seat)};
}

bool peopleStopAt(const Destination& destination) {
  const bool isDeadEnd = destination.nextDestinations.empty();
  return !destination.killWhenReached &&
         (isDeadEnd || destination.fleeDestination || destination.dwellTime.high > 0 ||
          !destination.reachedBehaviors.empty());
}

}  // namespace

NavPoint walkFrom(const Simulation& sim, const NavPoint& start, Vec2 offset) {
  const Vec2 from = flat(start.position);
  const WalkEnd end = walkStraight(sim.graph(), start.polygon, from, from + offset);
  return end.wall == nullptr ? sim.navMesh.onGround(end.polygon, end.point) : NavPoint{};
}

void setTarget(Simulation& sim, Slot slot, const Target& target) {
  sim.agents.target[slot] = target;
  sim.agents.progress[slot] = {};
  sim.agents.interrupt(slot);
  planTrip(sim, slot);
}

void headForDestination(Simulation& sim, Slot slot) {
  const Index index = sim.agents.errand[slot].destination;
  const Destination& destination = sim.pack.destinations[index];
  const NavPoint& centre = sim.layout.goals[index];
  if (const Index seat = sim.agents.rideOf(slot).ownSeat; seat != noIndex) {
    setTarget(sim, slot, targetAtSeat(sim, index, seat));
    return;
  }
  const bool isInAHurry = sim.agents.isPanicked(slot) && destination.skipBehaviorIfPanicked;
  if (destination.mustReachExactly && !isInAHurry) {
    setTarget(sim, slot, {Approach::StopExactly, centre, index, directionOfYaw(destination.yaw())});
    return;
  }
  const bool runsOn = isInAHurry && !destination.fleeDestination;
  const Approach approach = peopleStopAt(destination) && !runsOn ? Approach::Stop : Approach::Pass;
  const float spread = std::max(0.0F, destination.radius - sim.agents.body[slot].radius);
  setTarget(sim, slot, {approach, drawSpot(sim, slot, centre, spread), index});
}

void headForQueuePlace(Simulation& sim, Slot slot, const QueuePlace& place) {
  setTarget(sim, slot, {Approach::Stop, sim.layout.goals[place.goal], place.goal, place.facing});
}

void stepAside(Simulation& sim, Slot slot, Index destination) {
  // Where there is a way on, it waits beside that, which takes it out through a turnstile.
  const NavPoint here = sim.footingOf(slot);
  const Index onward = findWayOn(sim, slot, destination);
  const Path* path = onward != noIndex ? &sim.network.pathTo(onward, here) : nullptr;
  const float radius = sim.pack.destinations[destination].radius;
  Random& random = sim.agents.random[slot];
  Target best;
  float mostRoom = -radius;
  constexpr int attempts = 12;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const float distance = radius + random.between(0.8F, 2.5F);
    const NavPoint start =
        path != nullptr ? path->at(sim.navMesh, distance / std::max(path->length(), distance))
                        : here;
    const float aside =
        onward != noIndex ? 1.5F * static_cast<float>(attempts - 1 - attempt) / attempts : distance;
    const NavPoint spot = walkFrom(sim, start, random.direction() * aside);
    if (const float room = roomAt(sim, spot.position, destination);
        spot.isValid() && room > mostRoom) {
      best = {Approach::Stop, spot, onward};
      mostRoom = room;
    }
  }
  setTarget(sim, slot, best);
}

void stepOutOfGate(Simulation& sim, Slot slot) {
  const NavGraph& graph = sim.graph();
  const NavPoint here = sim.footingOf(slot);
  float nearest = std::numeric_limits<float>::max();
  for (const Index polygon : graph.flood(here.polygon, [&](const NavEdge& portal) {
         return graph.polygons[portal.neighbor].isClosed;
       })) {
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall() || graph.polygons[edge.neighbor].isClosed) {
        continue;
      }
      const Vec2 beyond =
          glm::mix(flat(edge.nearestTo(flat(here.position))), flat(edge.middle()), 0.05F) -
          edge.inward * 0.4F;
      const NavPoint spot = walkFrom(sim, here, beyond - flat(here.position));
      if (const float distance = glm::distance(here.position, spot.position);
          spot.isValid() && distance < nearest) {
        nearest = distance;
        setTarget(sim, slot, {Approach::Stop, spot});
      }
    }
  }
}

void runClearOf(Simulation& sim, Slot slot, Vec3 danger) {
  constexpr float safeDistance = 25;
  const NavPoint start = sim.footingOf(slot);
  const Vec2 here = flat(start.position);
  const float away = yawOfDirection(here - flat(danger));
  float farthest = glm::distance(here, flat(danger)) + 1;
  for (int attempt = 0; attempt < 6 && glm::distance(start.position, danger) < safeDistance;
       ++attempt) {
    const Vec2 direction = directionOfYaw(away + sim.agents.random[slot].between(-80, 80));
    const WalkEnd end = walkStraight(sim.graph(), start.polygon, here, here + direction * 10.0F);
    if (const float distance = glm::distance(end.point, flat(danger)); distance > farthest) {
      farthest = distance;
      setTarget(sim, slot, {Approach::Stop, sim.navMesh.onGround(end.polygon, end.point)});
    }
  }
}

bool isNearEnoughToReserve(const Simulation& sim, Slot slot) {
  const Index index = sim.agents.errand[slot].destination;
  const Destination& destination = sim.pack.destinations[index];
  const float distance = glm::distance(sim.agents.position(slot), sim.layout.goals[index].position);
  // Nobody walks into a destination without a place.
  const float reach = std::max(destination.reserveDistance, destination.radius + 0.5F);
  return destination.reserveDistance == 0 || distance <= reach;
}

bool isNearTarget(const Simulation& sim, Slot slot, float distance) {
  const NavPoint& point = sim.agents.body[slot].point;
  const NavPoint& spot = sim.agents.target[slot].spot;
  return lengthSquared(flat(spot.position - point.position)) <= square(distance) &&
         isOnSameFloor(spot.position, point.position) && !sim.agents.isCarried(slot) &&
         (sim.agents.passesThroughWalls(slot) ||
          canWalkStraight(sim.graph(), sim.footingOf(slot), spot));
}

bool isHeldUp(const Simulation& sim, Slot slot) {
  return sim.agents.progress[slot].heldUp >= sim.pack.settings.tickRate;
}

}  // namespace throng
