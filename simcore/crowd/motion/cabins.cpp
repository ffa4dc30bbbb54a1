#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/movement/speed_limits.h"

namespace throng {
namespace {

// A lift's cabin may have no navmesh, so those who walk in and out of it glide. These rules bend a
// glide round the people on its line.

/// The least metres between two centres.
constexpr float closestPass = 0.29F;

bool wouldMeetWall(const Simulation& sim, Vec3 here, Vec2 velocity) {
  const Vec3 knee = here + Vec3(0, 0.5F, 0);
  return sim.pack.collisionMesh->blocks(knee, knee + atHeight(unitOr(velocity, {0, 0}) * 0.17F, 0));
}

/// Ends a glide where the agent is, if that spot will do. Someone who cannot get into the cabin
/// steps off again, and waits for the next.
bool settleHere(Simulation& sim, AgentIndex agent, Glide& glide) {
  const Vec3 here = positionOf(sim, agent);
  const LinkLane& lane = sim.layout.linkLanes[tripOf(sim, agent).lane];
  const bool isBoarding = glide.stage == RideStage::Boarding;
  const float widthsOut =
      isBoarding ? glm::distance(here, lane.from) / linkOf(sim, agent).width : noWay;
  const NavPoint ground = sim.navMesh.snap(here);
  const bool isOnGround =
      ground.isValid() && glm::distance(flat(ground.position), flat(here)) < 0.01F &&
      isOnSameFloor(ground.position, here) &&
      sim.waysOf(agent).reachability().connects(ground, isBoarding ? lane.entry : lane.exit);
  if (isOnGround && widthsOut > 0.5F) {
    glide.stage = RideStage::Alighting;
    setLanding(sim, agent, ground);
  } else if (widthsOut > 0.75F) {
    return false;
  }
  glide.from = glide.to = here;
  glide.end = sim.tick + 1;
  return true;
}

}  // namespace

void stepRoundOthers(Simulation& sim, AgentIndex agent) {
  constexpr float secondsToClose = 0.15F;
  const Vec3 here = positionOf(sim, agent);
  const float pace = boardingPaceOf(sim, agent);
  const Vec2 wanted = limitLength(flat(glideOf(sim, agent).to - here) / sim.tickSeconds, pace);
  const Vec2 ahead = unitOr(wanted, {0, 0});
  SpeedLimits limits;
  float swerve = 0;
  sim.grid.forEachWithin(here, closestPass + pace * secondsToClose, [&](const Neighbor& other) {
    if (const Vec2 offset = other.position - flat(here); other.agent != agent) {
      const Vec2 toward = unitOr(offset, {agent < other.agent ? 1 : -1, 0});
      limits.add(toward, std::max(glm::length(offset) - closestPass, 0.0F) / secondsToClose);
      // Two who meet head on each keep to the right.
      swerve +=
          (cross(ahead, toward) > 0.1F ? -1.0F : 1.0F) * std::max(glm::dot(ahead, toward), 0.0F);
    }
  });
  Tick& hindered = ownMotion(sim).jamParts[agent].wedged;
  // A lift must never lock, so in the end someone who is shut in squeezes through.
  if (lengthSquared(limits.nearestTo(wanted) - wanted) < square(0.01F) ||
      hindered >= sim.ticksIn(8)) {
    return;
  }
  Glide& glide = changePlan(sim.agents, ownMotion(sim).glides, agent);
  if (++hindered > sim.ticksIn(1.5F) && settleHere(sim, agent, glide)) {
    return;
  }
  const Vec2 aside = perpendicular(wanted) * (0.4F * std::clamp(swerve, -1.0F, 1.0F));
  const Vec2 velocity = limitLength(limits.nearestTo(wanted + aside), pace);
  glide.from =
      wouldMeetWall(sim, here, velocity) ? here : here + atHeight(velocity * sim.tickSeconds, 0);
  glide.start = sim.tick + 1;
  glide.end = glide.start + std::max(sim.ticksIn(glm::distance(glide.from, glide.to) / pace), 1);
}

}  // namespace throng
