#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/nav/walk.h"

namespace throng {

// Walkers go round a ring of people and round a frightening place, where there is room to. Where
// there is none they walk straight on, so neither can hold anyone up for good.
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
      distance < keepOut.radius - (isRing ? 1 : 2) || glm::distance(flat(here), aim) < 1.5F) {
    return false;
  }
  return glm::dot(centre - flat(here), aim - flat(here)) > 0 &&
         distanceToSegment(centre, flat(here), aim) < keepOut.radius - 0.1F &&
         (isRing || (isIndexOf(keepOut.raising, raisingsOf(sim)) &&
                     keepsAwayFrom(sim, agent, raisingsOf(sim)[keepOut.raising])));
}

/// Returns how far from the centre a walker can pass on one side, or 0 if a wall shuts that side.
float radiusOnSide(const NavGraph& graph, const KeepOut& keepOut, Vec2 side) {
  const Vec2 centre = flat(keepOut.centre.position);
  if (walkStraight(graph, keepOut.centre.polygon, centre, centre + side * keepOut.radius).wall ==
      nullptr) {
    return keepOut.radius;
  }
  // A ring leaves a strip free along one wall of a street.
  const bool isLeftOpen = glm::dot(side, keepOut.street.roomierSide) > 0.5F;
  return isLeftOpen ? std::max(keepOut.street.roomThere - 0.6F, 0.0F) : 0;
}

}  // namespace

void listKeepOuts(Simulation& sim) {
  constexpr int fewestInRing = 3;
  constexpr float berth = 0.5F;
  std::vector<KeepOut>& keepOuts = ownMotion(sim).keepOuts;
  keepOuts.clear();
  for (const Ring& ring : listRings(sim)) {
    if (ring.people >= fewestInRing) {
      keepOuts.push_back({sim.navMesh.snap(ring.centre), ring.radius + berth});
    }
  }
  for (Index index = 0; index < std::ssize(raisingsOf(sim)); ++index) {
    const Raising& raising = raisingsOf(sim)[index];
    if (const Stimulus& stimulus = sim.pack.stimuli[raising.stimulus]; stimulus.avoidFor > 0) {
      keepOuts.push_back({sim.navMesh.snap(raising.source.point), stimulus.avoidedRadius(), index});
    }
  }
  std::erase_if(keepOuts, [](const KeepOut& keepOut) { return !keepOut.centre.isValid(); });
  for (KeepOut& keepOut : keepOuts) {
    if (keepOut.raising == noIndex) {
      keepOut.street = narrowestAt(sim.commonGraph(), keepOut.centre, 2 * keepOut.radius);
    }
  }
}

const KeepOut* keepOutAhead(const Simulation& sim, AgentIndex agent) {
  const Progress& progress = sim.motion->progress[agent];
  if (sim.motion->keepOuts.empty() || !bodyOf(sim, agent).intent.isWalking() ||
      progress.bendsLeft > 0 || progress.stalled >= sim.ticksIn(6) || isPanicked(sim, agent) ||
      hasDuty(sim, agent)) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(sim.motion->keepOuts, [&](const KeepOut& keepOut) {
    return isInTheWay(sim, agent, keepOut);
  });
  return found != sim.motion->keepOuts.end() ? &*found : nullptr;
}

void goRoundKeepOut(const Simulation& sim, AgentIndex agent, Intent& intent) {
  const KeepOut* keepOut = keepOutAhead(sim, agent);
  if (keepOut == nullptr) {
    return;
  }
  const NavPoint here = footingOf(sim, agent);
  const Vec2 offset = flat(keepOut->centre.position - here.position);
  const float distance = glm::length(offset);
  const Vec2 inward = unitOr(offset, intent.direction);
  const Vec2 onward = unitOr(aimOutside(sim, agent, *keepOut) - flat(here.position), inward);
  const float nearer = cross(inward, onward) >= 0 ? 1 : -1;
  const NavGraph& graph = sim.graphOf(agent);
  for (const float side : {nearer, -nearer}) {
    const float radius = radiusOnSide(graph, *keepOut, perpendicular(onward) * side);
    const float sine = std::min(radius / std::max(distance, 0.01F), 1.0F);
    const float outward = std::max(radius - distance, 0.0F);
    const Vec2 tangent = glm::normalize(inward * (std::sqrt(1 - square(sine)) - outward) +
                                        perpendicular(inward) * (side * sine));
    if (radius > 0 && walkFrom(sim, graph, here, tangent * 1.2F).isValid()) {
      intent.direction = tangent;
      intent.urgency = std::max(intent.urgency, 3.0F);
      return;
    }
  }
}

}  // namespace throng
