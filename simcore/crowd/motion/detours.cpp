#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"

namespace throng {
namespace {

/// Whether the agent is behind others who are going through a door, so that stepping aside is no
/// use.
bool isWaitingItsTurn(const Simulation& sim, AgentIndex agent, Vec2 direction) {
  const Vec3 here = positionOf(sim, agent);
  bool hasWalkerNear = false;
  bool hasStanderAhead = false;
  sim.grid.forEachWithin(here, 1, [&](const Neighbor& other) {
    const bool isStanding = other.direction == Vec2(0);
    hasWalkerNear |= !isStanding && other.agent != agent;
    hasStanderAhead |= isStanding && glm::dot(other.position - flat(here), direction) > 0;
  });
  return sim.motion->progress[agent].waypoint.door.isSet() && hasWalkerNear && !hasStanderAhead;
}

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

/// Returns the seconds that going round a door would add, or `noWay` if there is no other way.
float costOfShunning(const Simulation& sim, AgentIndex agent, const Door& door) {
  const Index goal = legOf(sim, agent).routeGoal;
  const NavPoint here = footingOf(sim, agent);
  const auto usual = sim.navigation.routes().routeTo(goal);
  const auto wayRound = sim.navigation.routes().routeTo(goal, door);
  const float extraCost = wayRound->firstStep(here).remaining - usual->firstStep(here).remaining;
  if (!(extraCost < ClusterGraph::shunningCost / 2)) {
    return noWay;
  }
  // A route's cost is rough on open ground, but it is the only measure that counts cost volumes.
  const float extraLength = lengthOfWay(*wayRound, here) - lengthOfWay(*usual, here);
  return (sim.graph().hasCosts ? std::max(extraCost, extraLength) : extraLength) /
         paceOf(sim, agent);
}

/// Returns the seconds that the agent is willing to walk to get round the door ahead.
float willingnessToGoRound(const Simulation& sim, AgentIndex agent, const Door& door) {
  constexpr float longestWayRound = 120;
  if (isPlugged(sim, agent, door)) {
    return longestWayRound;
  }
  // If all who wait at a door left it, they would only crowd the next. So people differ, and nobody
  // changes doors twice.
  const bool hasChanged = sim.motion->progress[agent].shunnedPost != noIndex;
  return hasChanged ? 0 : expectedWaitAtDoor(sim, agent, door) * square(sim.identityOf(agent).lane);
}

void considerAnotherDoor(Simulation& sim, AgentIndex agent) {
  Progress& progress = ownMotion(sim).progress[agent];
  const Door door = Door::at(sim.graph(), progress.waypoint.door.post);
  const float willingness = willingnessToGoRound(sim, agent, door);
  if (willingness > 1 && willingness > costOfShunning(sim, agent, door)) {
    progress.shunnedPost = door.post;
    progress.refreshAt = 0;
    progress.heldUp = 0;
  }
}

/// People who stand close together make a pocket, which a walker cannot leave by small sidesteps.
void considerWalkingAside(Simulation& sim, AgentIndex agent, Vec2 direction) {
  Progress& progress = ownMotion(sim).progress[agent];
  Random& random = sim.randomOf(agent);
  progress.heldUp = 0;
  if (!isWaitingItsTurn(sim, agent, direction)) {
    progress.detourUntil = sim.after(random.between(1, 2));
    progress.detourSide = random.unit() < 0.5F ? -1 : 1;
  }
}

}  // namespace

Door shunnedDoorOf(const Simulation& sim, AgentIndex agent) {
  const Index post = sim.motion->progress[agent].shunnedPost;
  return post == noIndex ? Door() : Door::at(sim.graph(), post);
}

void takeDetour(Simulation& sim, AgentIndex agent, Intent& intent) {
  if (placeInLineOf(sim, agent) > 0) {
    return;
  }
  Progress& progress = ownMotion(sim).progress[agent];
  const bool isHindered = progress.heldUp > sim.ticksIn(0.5F) || bodyOf(sim, agent).crowding > 1;
  if (isHindered && progress.waypoint.door.isSet() && sim.isTurnOf(agent, sim.ticksIn(0.5F))) {
    considerAnotherDoor(sim, agent);
    // A wait for its turn must not add up, or it would walk away just as the door comes free.
    if (progress.heldUp > sim.ticksIn(1) && isWaitingItsTurn(sim, agent, intent.direction)) {
      progress.heldUp = sim.ticksIn(1);
    }
  }
  if (progress.heldUp > sim.ticksIn(3)) {
    considerWalkingAside(sim, agent, intent.direction);
  }
  if (sim.tick < progress.detourUntil) {
    const Vec2 aside = perpendicular(intent.direction) * progress.detourSide;
    intent.direction = glm::normalize(aside - intent.direction * 0.4F);
  }
}

}  // namespace throng
