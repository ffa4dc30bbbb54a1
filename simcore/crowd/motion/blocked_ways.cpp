#include <algorithm>

#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/nav/corridor.h"

namespace throng {

// A walker remembers the ways that it has found blocked, and its route goes round them. It also
// checks now and then that it is getting anywhere.
namespace {

/// The most seconds that anyone will add to a walk, to get round a blocked way.
constexpr float longestWayRound = 120;
/// Getting this many metres nearer than ever before counts as progress.
constexpr float leastGain = 0.25F;

/// Whether those who stand in a door leave no room to pass.
bool isPlugged(const Simulation& sim, AgentIndex agent, const Door& door) {
  const float width = glm::distance(door.start, door.end);
  float taken = 0;
  sim.grid.forEachWithin(
      atHeight(door.middle(), door.height), width / 2 + 0.5F, [&](const Neighbor& other) {
        taken += other.direction == Vec2(0) ? 2 * (other.radius + bodyOf(sim, agent).radius) : 0;
      });
  return taken > width;
}

/// Returns the seconds until those who are nearer to a door have gone through it.
float expectedWaitAtDoor(const Simulation& sim, AgentIndex agent, const Door& door) {
  constexpr float flowPerMetre = 1.9F;
  const float width = glm::distance(door.start, door.end) + 2 * bodyOf(sim, agent).radius;
  const float distance = glm::distance(flat(positionOf(sim, agent)), door.middle());
  float people = 0;
  sim.grid.forEachWithin(atHeight(door.middle(), door.height), distance,
                         [&](const Neighbor& /*other*/) { ++people; });
  return people / (flowPerMetre * width);
}

RouteLimits limitsWith(const Simulation& sim, AgentIndex agent, const BlockedWays& ways) {
  RouteLimits limits(leastRoomFor(sim, agent));
  for (const Index portal : ways) {
    if (portal != noIndex) {
      limits.add(barrierAt(sim.graphOf(agent), portal));
    }
  }
  if (const Barrier* barrier = barrierOfQueueAhead(sim, agent)) {
    limits.add(*barrier);
  }
  return limits;
}

/// Returns the seconds that going round other ways would add, or `noWay` if that gives no new
/// route.
float costOfGoingRound(const Simulation& sim, AgentIndex agent, const BlockedWays& ways) {
  const Target leg = legOf(sim, agent);
  const NavPoint here = footingOf(sim, agent);
  const RouteLimits limits = limitsWith(sim, agent, ways);
  // A route ends at its goal, and the walk from there to the agent's spot is straight.
  if (limits.hasBarrierBetween(sim.waysOf(agent).routes().pointOf(leg.routeGoal).position,
                               leg.spot.position)) {
    return noWay;
  }
  const auto usual = sim.waysOf(agent).routes().routeTo(leg.routeGoal, limitsOf(sim, agent));
  const auto wayRound = sim.waysOf(agent).routes().routeTo(leg.routeGoal, limits);
  const float extraCost = wayRound->firstStep(here).remaining - usual->firstStep(here).remaining;
  if (extraCost == 0 || !(extraCost < ClusterGraph::barrierCost / 2)) {
    return noWay;
  }
  // A route's cost is rough on open ground, but it is the only measure that counts cost volumes.
  const float extraLength = lengthOfWay(*wayRound, here) - lengthOfWay(*usual, here);
  return (sim.graphOf(agent).hasCosts ? std::max(extraCost, extraLength) : extraLength) /
         paceOf(sim, agent);
}

/// Remembers a way as blocked, if going round it adds less than so many seconds.
void goRoundIfQuicker(Simulation& sim, AgentIndex agent, Index portal, float seconds) {
  Progress& progress = ownMotion(sim).progress[agent];
  const Barrier barrier = barrierAt(sim.graphOf(agent), portal);
  // Someone who has been pushed past the line of a door moves that line, or it would be shut in.
  BlockedWays ways = progress.blockedWays;
  const auto entry = std::ranges::find_if(ways, [&](Index way) {
    if (way == noIndex) {
      return true;
    }
    const Barrier known = barrierAt(sim.graphOf(agent), way);
    return glm::distance(atHeight(known.middle(), known.height),
                         atHeight(barrier.middle(), barrier.height)) < 0.6F;
  });
  if (entry == ways.end() || std::exchange(*entry, portal) == portal ||
      !(costOfGoingRound(sim, agent, ways) < seconds)) {
    return;
  }
  progress.blockedWays = ways;
  progress.refreshAt = 0;
  progress.heldUp = 0;
  progress.bendsLeft = 0;
  progress.leastToGo = Progress::unmeasured;
}

/// Returns the portal that stands for the narrow ground ahead, or `noIndex` on open ground.
Index narrowWayAhead(const Simulation& sim, AgentIndex agent) {
  if (const Door& door = sim.motion->progress[agent].waypoint.door; door.isSet()) {
    return door.post;
  }
  const auto route =
      sim.waysOf(agent).routes().routeTo(legOf(sim, agent).routeGoal, limitsOf(sim, agent));
  const Corridor corridor(*route, footingOf(sim, agent));
  for (const NavEdge* portal : corridor.portals()) {
    if (portal->startsAtWall && portal->endsAtWall && portal->isNear(positionOf(sim, agent), 15)) {
      return sim.graphOf(agent).edges[portal->twin].twin;
    }
  }
  return noIndex;
}

float metresToGo(const Simulation& sim, AgentIndex agent) {
  const auto [route, start] = sim.waysOf(agent).routeFor(walkOf(sim, agent));
  return lengthOfWay(*route, start);
}

/// Returns whether the agent is nearer to the end of its leg than it has been before.
bool hasGained(Simulation& sim, AgentIndex agent) {
  Progress& progress = ownMotion(sim).progress[agent];
  const Target leg = legOf(sim, agent);
  const auto beats = [](float metres, float& record) {
    const bool isGain = metres < record - leastGain;
    record = isGain ? metres : record;
    return isGain;
  };
  // The straight distance is cheap, and settles it for most walkers.
  if (beats(glm::distance(positionOf(sim, agent), leg.spot.position), progress.leastDistance)) {
    return true;
  }
  if (progress.waypoint.isFinal) {
    return false;
  }
  return beats(metresToGo(sim, agent), progress.leastToGo);
}

}  // namespace

RouteLimits limitsOf(const Simulation& sim, AgentIndex agent) {
  return limitsWith(sim, agent, sim.motion->progress[agent].blockedWays);
}

WaypointQuery walkOf(const Simulation& sim, AgentIndex agent) {
  const Target leg = legOf(sim, agent);
  return {footingOf(sim, agent), leg.spot, leg.routeGoal, sim.identityOf(agent).lane,
          limitsOf(sim, agent)};
}

void noticeDetours(Simulation& sim, AgentIndex agent) {
  if (isCarried(sim, agent)) {
    return;
  }
  if (hasMark(sim, agent)) {
    setMark(sim, agent, markOf(sim, agent));
  }
  planTrip(sim, agent);
  Progress& progress = ownMotion(sim).progress[agent];
  const Detours* detours = sim.waysOf(agent).detours();
  if (!followsRoute(sim, agent) || detours == nullptr) {
    return;
  }
  if (!detours->canWalkStraight(footingOf(sim, agent), progress.waypoint.aim)) {
    progress.refreshAt = 0;
    progress.bendsLeft = 0;
    sim.agents.skipTicks(agent, 0);
  }
  // A longer way must not count as a lack of progress.
  if (progress.leastToGo != Progress::unmeasured) {
    progress.leastToGo = std::max(progress.leastToGo, metresToGo(sim, agent));
  }
}

void considerAnotherDoor(Simulation& sim, AgentIndex agent) {
  const Progress& progress = sim.motion->progress[agent];
  const bool isHindered = progress.heldUp > sim.ticksIn(0.5F) || bodyOf(sim, agent).crowding > 1;
  if (!isHindered || progress.waypoint.door.post == noIndex || placeInLineOf(sim, agent) > 0 ||
      !sim.isTurnOf(agent, sim.ticksIn(0.5F))) {
    return;
  }
  const Door door = Door::at(sim.graphOf(agent), progress.waypoint.door.post);
  // If all who wait at a busy door left it, they would only crowd the next. So people differ, and
  // nobody does so twice.
  float seconds = longestWayRound;
  if (!isPlugged(sim, agent, door)) {
    seconds = progress.blockedWays[0] != noIndex
                  ? 0
                  : expectedWaitAtDoor(sim, agent, door) * square(sim.identityOf(agent).lane);
  }
  if (door.isSet() && seconds > 1) {
    goRoundIfQuicker(sim, agent, door.post, seconds);
  }
}

void reviewProgress(Simulation& sim, AgentIndex agent, Tick ticks) {
  Progress& progress = ownMotion(sim).progress[agent];
  progress.sinceReview += ticks;
  const bool isInDoubt = progress.stalled > 0 || isInJam(sim, agent);
  if (progress.sinceReview < sim.ticksIn(isInDoubt ? 2 : 5)) {
    return;
  }
  const Tick elapsed = std::exchange(progress.sinceReview, 0);
  progress.stalled += elapsed;
  progress.lingered += elapsed;
  if (hasGained(sim, agent)) {
    progress.stalled = 0;
    progress.paused = 0;
  }
  if (const Vec2 here = flat(positionOf(sim, agent)); glm::distance(here, progress.anchor) > 3) {
    progress.anchor = here;
    progress.lingered = 0;
  }
  // Someone who only creeps forward looks for another way too.
  const Tick patience = sim.ticksIn(10 + 10 * sim.identityOf(agent).lane);
  const Tick waited = std::max(progress.stalled, progress.lingered);
  if (waited >= patience && waited % patience < elapsed && followsRoute(sim, agent)) {
    if (const Index portal = narrowWayAhead(sim, agent); portal != noIndex) {
      const Door door = Door::at(sim.graphOf(agent), portal);
      const bool isCreepingToDoor = progress.stalled < sim.ticksIn(30) && door.isSet();
      goRoundIfQuicker(sim, agent, portal,
                       isCreepingToDoor ? expectedWaitAtDoor(sim, agent, door) : longestWayRound);
    }
  }
}

}  // namespace throng
