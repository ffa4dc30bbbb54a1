#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/nav/walk.h"

namespace throng {

bool isFreeToWalk(const Simulation& sim, AgentIndex agent) {
  return !isCarried(sim, agent) && !isInLine(sim, agent);
}

void noteLeaving(Simulation& sim, AgentIndex agent) {
  if (!actionOf(sim, agent).excursion.hasLeft) {
    changeAction(sim, agent).excursion = {.hasLeft = true, .home = positionOf(sim, agent)};
  }
}

bool isWalkStalled(const Simulation& sim, AgentIndex agent) {
  return hasMark(sim, agent) && ticksStalled(sim, agent) >= sim.ticksIn(7);
}

Vec2 velocityAway(Simulation& sim, AgentIndex agent, float distance, float speed) {
  constexpr float probe = 1.2F;
  const Action& action = actionOf(sim, agent);
  if (!action.focus.isSet || !isFreeToWalk(sim, agent)) {
    return {0, 0};
  }
  const NavPoint footing = footingOf(sim, agent);
  const Vec2 here = flat(footing.position);
  const Vec2 source = flat(action.focus.point);
  const Vec2 facing = stanceOf(sim, agent).facing;
  // People stop at different distances, and set off again only when the source has come well in.
  const float whim = sim.whimOf(agent, 1);
  const float wanted =
      distance + 0.1F + (action.velocity != Vec2(0) ? 0.3F + 0.2F * distance * whim : 0);
  const float now = glm::distance(here, source);
  if (now >= wanted) {
    return {0, 0};
  }
  const Vec2 away = unitOr(here - source, -facing);
  Vec2 best(0);
  float mostGain = 0.15F;
  for (const float turn : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F}) {
    const Vec2 direction = directionOfYaw(yawOfDirection(away) + turn);
    const Vec2 end =
        walkStraight(sim.graphOf(agent), footing.polygon, here, here + direction * probe).point;
    if (const float gain = glm::distance(end, source) - now; gain > mostGain) {
      mostGain = gain;
      best = direction;
    }
    if (mostGain > 0.9F * probe) {
      break;
    }
  }
  if (best != Vec2(0)) {
    noteLeaving(sim, agent);
  }
  // It turns to the source before it steps back at any speed.
  const float readiness = std::clamp(0.5F - glm::dot(facing, away), 0.3F, 1.0F);
  return best * (speed * readiness * (0.85F + 0.3F * whim));
}

WalkStatus approachFocus(Simulation& sim, AgentIndex agent, float distance, bool runs) {
  const Focus& focus = actionOf(sim, agent).focus;
  const AgentIndex other = sim.agents.findLiving(focus.agent);
  if (!focus.isSet || other == agent || (focus.agent.isSet() && other == noIndex) ||
      !isFreeToWalk(sim, agent) || isWalkStalled(sim, agent)) {
    return WalkStatus::Failed;
  }
  const Vec3 here = positionOf(sim, agent);
  const float margin = hasMark(sim, agent) ? 0 : 0.4F;
  const bool isNear = glm::distance(flat(here), flat(focus.point)) <= distance + margin &&
                      isOnSameFloor(here, focus.point) && !isWallBetween(sim, here, focus.point);
  if (isNear) {
    clearMark(sim, agent);
    return WalkStatus::There;
  }
  if (!hasMark(sim, agent) || sim.isTurnOf(agent, sim.ticksIn(0.5F))) {
    const NavPoint spot =
        other != noIndex ? footingOf(sim, other) : sim.navMesh.snapMarker(focus.point);
    if (!setMark(sim, agent, {.spot = spot, .runs = runs})) {
      return WalkStatus::Failed;
    }
    noteLeaving(sim, agent);
  }
  // What it makes for may lie off the navmesh.
  return isAtMark(sim, agent) ? WalkStatus::There : WalkStatus::Going;
}

bool setOutForHome(Simulation& sim, AgentIndex agent, const Excursion& excursion) {
  // Anyone else has a target, which takes it on from wherever it is.
  const Goal& goal = goalOf(sim, agent);
  const bool hasMoreToDoThere =
      goal.activity == Activity::Staying || goal.activity == Activity::AtPost ||
      (goal.activity == Activity::Using &&
       (sim.tick < goal.due || sim.behaviors->suspended[agent].isActive())) ||
      goal.activity == Activity::Turning;
  return hasMoreToDoThere && isFreeToWalk(sim, agent) &&
         glm::distance(positionOf(sim, agent), excursion.home) > 0.15F &&
         setMark(sim, agent, {.spot = sim.navMesh.snap(excursion.home)});
}

}  // namespace throng
