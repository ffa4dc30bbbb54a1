#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/nav/walk.h"

namespace throng {

// Walkers go round a ring of people and round a frightening place, where there is room to. Where
// there is none they walk straight on, so neither can hold anyone up for good. In the open they
// steer along the edge. Where walls hem a ring in, they search for a way past it, which costs more.
namespace {

/// The metres from the edge at which a walker begins to turn aside.
constexpr float foresight = 6;

/// Returns the point that the agent is steering for, moved out to the edge if it lies inside.
Vec2 aimOutside(const Simulation& sim, AgentIndex agent, const KeepOut& keepOut) {
  const Vec2 centre = flat(keepOut.centre.position);
  const Vec2 offset = sim.motion->progress[agent].waypoint.aim - centre;
  return centre + unitOr(offset, {0, 0}) * std::max(glm::length(offset), keepOut.radius);
}

bool isInTheWay(const Simulation& sim, AgentIndex agent, const KeepOut& keepOut) {
  const Vec3 here = positionOf(sim, agent);
  const Vec2 centre = flat(keepOut.centre.position);
  const float distance = glm::distance(flat(here), centre);
  if (distance > keepOut.radius + foresight || !isOnSameFloor(here, keepOut.centre.position)) {
    return false;
  }
  const Waypoint& waypoint = sim.motion->progress[agent].waypoint;
  const bool aimsInside = glm::distance(waypoint.aim, centre) < keepOut.radius;
  const Vec2 aim = aimOutside(sim, agent, keepOut);
  const bool isRing = keepOut.raising == noIndex;
  // Only those who have a place in a ring go round it and then in.
  if ((aimsInside && (!isRing || actionOf(sim, agent).ringPlace == noIndex)) ||
      distance < keepOut.innerRadius || glm::distance(flat(here), aim) < 1.5F) {
    return false;
  }
  return glm::dot(centre - flat(here), aim - flat(here)) > 0 &&
         distanceToSegment(centre, flat(here), aim) < keepOut.radius - 0.1F &&
         (isRing || (isIndexOf(keepOut.raising, raisingsOf(sim)) &&
                     keepsAwayFrom(sim, agent, raisingsOf(sim)[keepOut.raising])));
}

bool hasWallWithin(const NavGraph& graph, const NavPoint& centre, Vec2 offset) {
  const Vec2 start = flat(centre.position);
  return walkStraight(graph, centre.polygon, start, start + offset).wall != nullptr;
}

bool isHemmedIn(const NavGraph& graph, const KeepOut& ring) {
  constexpr float roomToPass = 0.5F;
  for (int yaw = 0; yaw < 360; yaw += 15) {
    if (hasWallWithin(graph, ring.centre,
                      directionOfYaw(static_cast<float>(yaw)) * (ring.radius + roomToPass))) {
      return true;
    }
  }
  return false;
}

bool mindsKeepOuts(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).intent.isWalking() &&
         sim.motion->progress[agent].stalled < sim.ticksIn(6) && !isPanicked(sim, agent) &&
         !hasDuty(sim, agent) && !isDirected(sim, agent);
}

/// Whether the agent is about to walk into a ring on its way to somewhere else.
bool isPassingInto(const Simulation& sim, AgentIndex agent, const KeepOut& ring) {
  const Vec2 centre = flat(ring.centre.position);
  const Vec2 here = flat(positionOf(sim, agent));
  const Vec2 aim = sim.motion->progress[agent].waypoint.aim;
  return !hasMark(sim, agent) && followsRoute(sim, agent) && !isInLine(sim, agent) &&
         !isCarried(sim, agent) && bodyOf(sim, agent).movementMode == MovementMode::NavMesh &&
         glm::dot(centre - here, aim - here) > 0 &&
         distanceToSegment(centre, here, aim) < ring.radius - 0.5F &&
         glm::distance(flat(legOf(sim, agent).spot.position), centre) > ring.innerRadius;
}

}  // namespace

void listKeepOuts(Simulation& sim) {
  constexpr int fewestInRing = 3;
  constexpr float berth = 0.5F;
  std::vector<KeepOut>& keepOuts = ownMotion(sim).keepOuts;
  keepOuts.clear();
  for (const Ring& ring : listRings(sim)) {
    if (ring.people >= fewestInRing) {
      keepOuts.push_back(
          {sim.navMesh.snap(ring.centre), ring.radius + berth, ring.innerRadius - berth});
    }
  }
  for (Index index = 0; index < std::ssize(raisingsOf(sim)); ++index) {
    const Raising& raising = raisingsOf(sim)[index];
    if (const Stimulus& stimulus = sim.pack.stimuli[raising.stimulus]; stimulus.avoidFor > 0) {
      keepOuts.push_back({sim.navMesh.snap(raising.source.point), stimulus.avoidedRadius(),
                          stimulus.avoidedRadius() - 2, index});
    }
  }
  std::erase_if(keepOuts, [](const KeepOut& keepOut) { return !keepOut.centre.isValid(); });
  for (KeepOut& keepOut : keepOuts) {
    keepOut.isHemmedIn = keepOut.raising == noIndex && isHemmedIn(sim.commonGraph(), keepOut);
  }
}

const KeepOut* keepOutAhead(const Simulation& sim, AgentIndex agent) {
  if (sim.motion->keepOuts.empty() || !mindsKeepOuts(sim, agent)) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(sim.motion->keepOuts, [&](const KeepOut& keepOut) {
    return isInTheWay(sim, agent, keepOut);
  });
  return found != sim.motion->keepOuts.end() ? &*found : nullptr;
}

void goRoundKeepOut(const Simulation& sim, AgentIndex agent, Intent& intent) {
  const KeepOut* keepOut = keepOutAhead(sim, agent);
  if (keepOut == nullptr || sim.motion->progress[agent].bendsLeft > 0 ||
      (keepOut->isHemmedIn && !hasMark(sim, agent))) {
    return;
  }
  const NavPoint here = footingOf(sim, agent);
  const Vec2 offset = flat(keepOut->centre.position - here.position);
  const float distance = glm::length(offset);
  const Vec2 inward = unitOr(offset, intent.direction);
  const Vec2 onward = unitOr(aimOutside(sim, agent, *keepOut) - flat(here.position), inward);
  const float nearer = cross(inward, onward) >= 0 ? 1 : -1;
  const NavGraph& graph = sim.graphOf(agent);
  const float radius = keepOut->radius;
  for (const float side : {nearer, -nearer}) {
    const float sine = std::min(radius / std::max(distance, 0.01F), 1.0F);
    const float outward = std::max(radius - distance, 0.0F);
    const Vec2 tangent = glm::normalize(inward * (std::sqrt(1 - square(sine)) - outward) +
                                        perpendicular(inward) * (side * sine));
    if (!hasWallWithin(graph, keepOut->centre, perpendicular(onward) * (side * radius)) &&
        walkFrom(sim, graph, here, tangent * 1.2F).isValid()) {
      intent.direction = tangent;
      intent.urgency = std::max(intent.urgency, 3.0F);
      return;
    }
  }
}

void leadPastRings(Simulation& sim) {
  // A tick has time for one search.
  bool hasSearched = false;
  for (const KeepOut& ring : sim.motion->keepOuts) {
    if (ring.raising != noIndex) {
      continue;
    }
    const Vec3 centre = ring.centre.position;
    sim.grid.forEachWithin(centre, ring.radius + 3, [&](const Neighbor& other) {
      const AgentIndex agent = other.agent;
      if (!sim.agents.isAlive(agent) || !mindsKeepOuts(sim, agent)) {
        return;
      }
      if (sim.isTurnOf(agent, sim.ticksIn(0.5F))) {
        moveSpotOutOfRing(sim, agent, centre, ring.radius);
      }
      const Progress& progress = sim.motion->progress[agent];
      if (ring.isHemmedIn && !hasSearched && progress.bendsLeft == 0 &&
          sim.tick >= progress.plansAgainAt && isPassingInto(sim, agent, ring)) {
        planWayRound(sim, agent, glm::distance(other.position, flat(centre)) + ring.radius + 2);
        hasSearched = true;
      }
    });
  }
}

}  // namespace throng
