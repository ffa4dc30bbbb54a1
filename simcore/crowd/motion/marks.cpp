#include "simcore/crowd/motion/internal.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// The time that behaviours have cost the agent still counts against its claim on a place.
void restartWalk(Simulation& sim, AgentIndex agent) {
  const Tick paused = sim.motion->progress[agent].paused;
  resetProgress(sim, agent);
  ownMotion(sim).progress[agent].paused = paused;
}

}  // namespace

bool isAtMark(const Simulation& sim, AgentIndex agent, float distance) {
  const Vec3 spot = markOf(sim, agent).spot.position;
  const Vec3 here = positionOf(sim, agent);
  return lengthSquared(flat(spot - here)) <= square(distance) && isOnSameFloor(spot, here);
}

bool setMark(Simulation& sim, AgentIndex agent, Mark mark) {
  const NavGraph& graph = sim.graphOf(agent);
  const NavPoint here = footingOf(sim, agent);
  if (sim.motion->marks.empty() || isCarried(sim, agent) || !mark.spot.isValid() ||
      !graph.connects(here, mark.spot)) {
    clearMark(sim, agent);
    return false;
  }
  const Mark& before = markOf(sim, agent);
  const Detours* detours = sim.waysOf(agent).detours();
  mark.needsRoute =
      !canWalkStraight(graph, here, mark.spot) ||
      (detours != nullptr && !detours->canWalkStraight(here, flat(mark.spot.position)));
  if (!before.spot.isValid() || glm::distance(before.spot.position, mark.spot.position) > 0.2F) {
    restartWalk(sim, agent);
  }
  ownMotion(sim).progress[agent].refreshAt = 0;
  changePlan(sim.agents, ownMotion(sim).marks, agent) = mark;
  return true;
}

void clearMark(Simulation& sim, AgentIndex agent) {
  if (hasMark(sim, agent)) {
    changePlan(sim.agents, ownMotion(sim).marks, agent) = {};
    restartWalk(sim, agent);
  }
}

}  // namespace throng
