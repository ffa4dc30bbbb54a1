#include "simcore/crowd/motion/lanes.h"

#include <algorithm>

#include "simcore/crowd/links/links.h"

namespace throng {
namespace {

/// Two who follow one route are still in one stream when they are on either side of a corner.
bool headTheSameWay(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Intent& own = bodyOf(sim, agent).intent;
  const Intent& theirs = bodyOf(sim, other).intent;
  const auto isOnRoute = [&](AgentIndex one) {
    return bodyOf(sim, one).intent.isWalking() && !sim.motion->progress[one].waypoint.isFinal;
  };
  const float alignment = glm::dot(own.direction, theirs.direction);
  return alignment > 0.3F ||
         (alignment > -0.5F && (isOnRoute(agent) || isOnRoute(other)) && !own.isStanding() &&
          !theirs.isStanding() && !hasMark(sim, agent) && !hasMark(sim, other) &&
          targetOf(sim, agent).routeGoal == targetOf(sim, other).routeGoal);
}

/// Two who come to a door from its left and its right face each other, but go the same way.
bool shareADoor(const Intent& one, const Intent& other) {
  return glm::dot(one.throughDoor, other.throughDoor) > 0.5F;
}

bool shareAnEntrance(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Turn& own = jamPartOf(sim, agent).turn;
  const Turn& theirs = jamPartOf(sim, other).turn;
  return own.stage != Turn::Stage::None && own.stage != Turn::Stage::Trapped &&
         theirs.stage != Turn::Stage::Trapped && own.entrance.isSameAs(theirs.entrance);
}

}  // namespace

bool areInOneStream(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Intent& own = bodyOf(sim, agent).intent;
  const Intent& theirs = bodyOf(sim, other).intent;
  const Index lane = tripOf(sim, agent).lane;
  const bool isInOneLine = lane != noIndex && lane == tripOf(sim, other).lane &&
                           !isCarried(sim, agent) &&
                           (isInLine(sim, other) || isCarried(sim, other));
  return isInOneLine || headTheSameWay(sim, agent, other) || shareADoor(own, theirs) ||
         shareAnEntrance(sim, agent, other);
}

bool isBehind(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Intent& own = bodyOf(sim, agent).intent;
  const Intent& theirs = bodyOf(sim, other).intent;
  const Vec2 here = flat(positionOf(sim, agent));
  const Vec2 there = flat(positionOf(sim, other));
  if (shareADoor(own, theirs)) {
    return theirs.priority > own.priority;
  }
  if (headTheSameWay(sim, agent, other)) {
    return glm::dot(there - here, own.direction + theirs.direction) > 0;
  }
  const Vec2 entrance =
      (jamPartOf(sim, agent).turn.entrance.point + jamPartOf(sim, other).turn.entrance.point) /
      2.0F;
  return shareAnEntrance(sim, agent, other) &&
         glm::distance(there, entrance) < glm::distance(here, entrance);
}

float speedInStream(const Simulation& sim, AgentIndex agent, float gap) {
  constexpr float topSpeed = 1.2F;
  constexpr float backingSpeed = 0.05F;
  constexpr float secondsToClose = 0.4F;
  const Intent& intent = bodyOf(sim, agent).intent;
  float speed = std::min(std::clamp(intent.speed, 0.3F, topSpeed), speedBeforeTurn(sim, agent));
  forEachInLane(sim, agent, intent.direction, 0.7F, [&](AgentIndex other, const Bearing& bearing) {
    if (isBehind(sim, agent, other)) {
      // Someone at the edge of the lane is less in the way.
      const float room = glm::length(Vec2(bearing.ahead, bearing.aside)) - bearing.lane - gap +
                         3 * std::max(std::abs(bearing.aside) - bearing.lane + 0.15F, 0.0F);
      const float leading = std::max(glm::dot(bodyOf(sim, other).velocity, intent.direction), 0.0F);
      speed = std::min(speed, room / secondsToClose + 0.9F * leading);
    }
  });
  return std::max(speed, -backingSpeed);
}

}  // namespace throng
