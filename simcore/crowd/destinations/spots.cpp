#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/nav/walk.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

/// Draws a spot's offset from its destination's centre. Companions keep their places beside their
/// leader.
Vec2 drawSpotOffset(Simulation& sim, AgentIndex agent, float radius, int attempt) {
  constexpr float widestSpread = 1.3F;
  const AgentIndex leader = partyOf(sim, agent).leader();
  const Target& led = targetOf(sim, leader);
  if (leader == agent) {
    const bool leadsOthers = membershipOf(sim, agent).next != noIndex;
    return sim.randomOf(agent).inDisc(leadsOthers ? std::max(0.0F, radius - widestSpread) : radius);
  }
  if (attempt > 0 || led.routeGoal != goalOf(sim, agent).destination) {
    return sim.randomOf(agent).inDisc(radius);
  }
  const Vec2 beside =
      limitLength(flat(positionOf(sim, agent) - positionOf(sim, leader)), widestSpread);
  return limitLength(flat(led.spot.position - centreOf(sim, led.routeGoal)) + beside, radius);
}

NavPoint drawSpot(Simulation& sim, AgentIndex agent, const NavPoint& centre, float radius) {
  constexpr int attempts = 6;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const NavPoint spot =
        walkFrom(sim, sim.graphOf(agent), centre, drawSpotOffset(sim, agent, radius, attempt));
    if (spot.isValid() && isOnSameFloor(centre.position, spot.position) &&
        !sim.obstacleGrid.touches(spot.position, bodyOf(sim, agent).radius)) {
      return spot;
    }
  }
  return centre;
}

/// Returns the first destination that an agent could walk on to from the one that it has just used.
Index findWayOn(const Simulation& sim, AgentIndex agent, Index destination) {
  if (goalOf(sim, agent).lastStop != destination) {
    return noIndex;
  }
  for (const Reference& next : sim.pack.destinations[destination].nextDestinations) {
    if (next.index != noIndex && next.index != destination &&
        sim.graphOf(agent).connects(footingOf(sim, agent), sim.layout.routeGoals[next.index])) {
      return next.index;
    }
  }
  return noIndex;
}

/// Returns the metres between a spot and a destination or its queue. More than 1.5 is no better.
float clearanceAt(const Simulation& sim, Vec3 spot, Index destination) {
  const float radius = sim.pack.destinations[destination].radius;
  float room = std::min(1.5F, glm::distance(spot, centreOf(sim, destination)) - radius);
  for (const QueuePlace& place : sim.navigation.queuePlacesOf(destination)) {
    room = std::min(room, glm::distance(spot, sim.layout.routeGoals[place.routeGoal].position));
  }
  return room;
}

/// A seat that is a straight walk from its destination shares the destination's route.
Target targetAtSeat(const Simulation& sim, AgentIndex agent, Index destination, Index seat) {
  const NavPoint& centre = sim.layout.routeGoals[destination];
  const NavPoint& approach = sim.layout.seats[seat].approach;
  const bool isInSight = canWalkStraight(sim.graphOf(agent), centre, approach);
  return {Approach::Stop, approach, isInSight ? destination : sim.layout.routeGoalOfSeat(seat)};
}

/// A gate may have closed over the agent's own spot, though not over its destination.
bool hasLostItsSpot(const Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  const Goal& goal = goalOf(sim, agent);
  return goal.activity == Activity::Walking &&
         (hasSeat(sim, agent) ||
          (sim.layout.leadsTo(target.routeGoal, goal.destination) &&
           (!canWalkStraight(sim.graphOf(agent), sim.layout.routeGoals[target.routeGoal],
                             target.spot) ||
            (wandersIn(sim, agent) &&
             !sim.waysOf(agent).reachability().connects(footingOf(sim, agent), target.spot)))));
}

}  // namespace

void headForDestination(Simulation& sim, AgentIndex agent) {
  const Index index = goalOf(sim, agent).destination;
  const Destination& destination = destinationOf(sim, agent);
  const NavPoint& centre = sim.layout.routeGoals[index];
  if (hasSeat(sim, agent)) {
    setTarget(sim, agent, targetAtSeat(sim, agent, index, seatUseOf(sim, agent).claimed));
    return;
  }
  if (wandersIn(sim, agent)) {
    setTarget(sim, agent, drawTargetInArea(sim, agent));
    return;
  }
  const bool isInAHurry = isPanicked(sim, agent) && destination.skipBehaviorIfPanicked;
  if (destination.mustReachExactly && !isInAHurry) {
    setTarget(sim, agent,
              {Approach::StopExactly, centre, index, directionOfYaw(destination.yaw())});
    return;
  }
  const bool runsOn = isInAHurry && !destination.fleeDestination;
  const Approach approach = peopleStopAt(destination) && !runsOn ? Approach::Stop : Approach::Pass;
  const float spread = std::max(0.0F, destination.radius - bodyOf(sim, agent).radius);
  setTarget(sim, agent, {approach, drawSpot(sim, agent, centre, spread), index});
}

void moveSpotOutOfRing(Simulation& sim, AgentIndex agent, Vec3 centre, float radius) {
  const auto isInRing = [&](Vec3 point) { return glm::distance(point, centre) < radius; };
  if (goalOf(sim, agent).activity != Activity::Walking || isPaused(sim, agent) ||
      isCarried(sim, agent) || isInRing(positionOf(sim, agent)) ||
      isScarce(destinationOf(sim, agent))) {
    return;
  }
  const bool hasRoomOutside = wandersIn(sim, agent) ||
                              glm::distance(centreOf(sim, goalOf(sim, agent).destination), centre) +
                                      destinationOf(sim, agent).radius >
                                  radius + 0.3F;
  for (int attempt = 0;
       attempt < 4 && hasRoomOutside && isInRing(targetOf(sim, agent).spot.position); ++attempt) {
    headForDestination(sim, agent);
  }
}

void refitSpots(Simulation& sim) {
  const auto refit = [&](AgentIndex agent) {
    const Index seat = seatUseOf(sim, agent).claimed;
    if (seat != noIndex && sim.navigation.isSeatClosed(goalOf(sim, agent).destination, seat)) {
      moveOn(sim, agent);
    } else {
      headForDestination(sim, agent);
    }
  };
  forEachAliveWho(
      sim, [&](AgentIndex agent) { return hasLostItsSpot(sim, agent); }, refit);
}

void stepAside(Simulation& sim, AgentIndex agent, Index destination) {
  // Where there is a way on, it waits beside that, which takes it out through a turnstile.
  const NavPoint here = footingOf(sim, agent);
  const Index onward = findWayOn(sim, agent, destination);
  const Path* path = onward != noIndex ? &sim.waysOf(agent).pathTo(onward, here) : nullptr;
  const float radius = sim.pack.destinations[destination].radius;
  Random& random = sim.randomOf(agent);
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
    const NavPoint spot = walkFrom(sim, sim.graphOf(agent), start, random.direction() * aside);
    if (const float room = clearanceAt(sim, spot.position, destination);
        spot.isValid() && room > mostRoom) {
      best = {Approach::Stop, spot, onward};
      mostRoom = room;
    }
  }
  setTarget(sim, agent, best);
}

void stepOutOfGate(Simulation& sim, AgentIndex agent) {
  const NavGraph& graph = sim.graphOf(agent);
  const NavPoint here = footingOf(sim, agent);
  const auto staysInGate = [&](const NavEdge& portal) {
    return graph.polygons[portal.neighbor].isClosed;
  };
  float nearest = std::numeric_limits<float>::max();
  for (const Index polygon : graph.flood(here.polygon, staysInGate)) {
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall() || staysInGate(edge)) {
        continue;
      }
      const Vec2 beyond =
          glm::mix(flat(edge.nearestTo(flat(here.position))), flat(edge.middle()), 0.05F) -
          edge.inward * 0.4F;
      const NavPoint spot = walkFrom(sim, sim.graphOf(agent), here, beyond - flat(here.position));
      if (const float distance = glm::distance(here.position, spot.position);
          spot.isValid() && distance < nearest) {
        nearest = distance;
        setTarget(sim, agent, {Approach::Stop, spot});
      }
    }
  }
}

}  // namespace throng
