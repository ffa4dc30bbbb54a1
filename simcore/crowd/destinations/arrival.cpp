#include <numbers>

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/seats.h"

namespace throng {
namespace {

constexpr float smallestReach = 0.3F;
constexpr float halfAGroup = 1.5F;

bool isMateThrough(const Simulation& sim, AgentIndex agent) {
  return std::ranges::any_of(partyOf(sim, agent), [&](AgentIndex mate) {
    return goalOf(sim, mate).activity == Activity::Gathering;
  });
}

bool isWithinRadius(const Simulation& sim, AgentIndex agent, float radius) {
  const Vec3 centre = centreOf(sim, goalOf(sim, agent).destination);
  const Vec3 position = positionOf(sim, agent);
  // On a slope, the agent's own spot can lie well above or below the centre.
  return lengthSquared(flat(position - centre)) <= square(radius) &&
         (isOnSameFloor(centre, position) || isNearTarget(sim, agent, 1)) &&
         isNearTarget(sim, agent, 2 * radius);
}

float reachOf(const Simulation& sim, AgentIndex agent) {
  return std::max(destinationOf(sim, agent).radius, smallestReach);
}

float stoppingReach(const Simulation& sim, AgentIndex agent) {
  const LocomotionStyle* style = locomotionStyleOf(sim, agent);
  return style != nullptr ? std::max(smallestReach, style->distanceThreshold) : smallestReach;
}

/// Whether the agent is just outside its destination, where those who stand in it may keep it out.
bool isAtTheEdge(const Simulation& sim, AgentIndex agent) {
  const Approach approach = targetOf(sim, agent).approach;
  if (approach != Approach::Stop || hasSeat(sim, agent)) {
    return approach == Approach::StopExactly && isNearTarget(sim, agent, 0.9F);
  }
  constexpr float squareMetresEach = 0.5F;
  const auto people = static_cast<float>(occupancyOf(sim, goalOf(sim, agent).destination).holders);
  const float reach = reachOf(sim, agent);
  const float edge =
      std::max(reach, std::sqrt(people * squareMetresEach / std::numbers::pi_v<float>)) + 0.5F;
  return isWithinRadius(sim, agent, edge) && !isWithinRadius(sim, agent, reach);
}

bool isThere(const Simulation& sim, AgentIndex agent) {
  const Approach approach = targetOf(sim, agent).approach;
  if (hasSeat(sim, agent)) {
    return isNearTarget(sim, agent, isHeldUp(sim, agent) ? 0.6F : 0.3F) && isSeatClear(sim, agent);
  }
  if (approach == Approach::StopExactly) {
    return isNearTarget(sim, agent, 0.04F);
  }
  const float reach = reachOf(sim, agent);
  if (approach == Approach::Pass && isMateThrough(sim, agent)) {
    return isWithinRadius(sim, agent, std::max(reach, halfAGroup));
  }
  const float nearSpot =
      approach == Approach::Pass ? std::max(0.8F, reach / 2) : stoppingReach(sim, agent);
  return (!destinationOf(sim, agent).softPerimeter || isHeldUp(sim, agent) ||
          isNearTarget(sim, agent, nearSpot)) &&
         isWithinRadius(sim, agent, reach);
}

}  // namespace

float roomBeforeArrival(const Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  if (destinationOf(sim, agent).isArea) {
    const bool walksToSpot =
        goalOf(sim, agent).isPresent || destinationOf(sim, agent).softPerimeter;
    return walksToSpot
               ? glm::distance(flat(target.spot.position), flat(positionOf(sim, agent))) - 2.5F
               : 0;
  }
  const bool walksIn = target.approach == Approach::Pass && destinationOf(sim, agent).softPerimeter;
  return glm::distance(flat(target.spot.position), flat(positionOf(sim, agent))) -
         reachOf(sim, agent) * (walksIn ? 0.5F : 2) - 1;
}

bool isArriving(const Simulation& sim, AgentIndex agent) {
  if (destinationOf(sim, agent).isArea && wandersIn(sim, agent)) {
    return isAtSpotInArea(sim, agent);
  }
  // Most walkers are far from anywhere, and this test reads little memory.
  const Target& target = targetOf(sim, agent);
  const float farthest = 2 * std::max(reachOf(sim, agent), halfAGroup);
  if (target.approach == Approach::Pass &&
      lengthSquared(flat(target.spot.position - positionOf(sim, agent))) > square(farthest)) {
    return false;
  }
  return isThere(sim, agent) || isAtTheEdge(sim, agent);
}

void arriveIfThere(Simulation& sim, AgentIndex agent) {
  if (wandersIn(sim, agent)) {
    if (isAtSpotInArea(sim, agent)) {
      arrive(sim, agent);
    }
    return;
  }
  // Someone who has tried for long to get into a crowd, or onto another's spot, joins its edge.
  const bool joinsEdge =
      isAtTheEdge(sim, agent) && countTickKeptOut(sim, agent) > sim.ticksIn(6) &&
      (targetOf(sim, agent).approach == Approach::Stop || isSpotShared(sim, agent));
  if (joinsEdge || isThere(sim, agent)) {
    arrive(sim, agent);
  }
}

}  // namespace throng
