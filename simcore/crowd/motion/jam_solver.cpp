#include "simcore/crowd/motion/jam_solver.h"

#include <algorithm>

#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/giving_way.h"

namespace throng {

// The constants here were chosen by factorial trials on passages, doors and crossroads of several
// widths, for the time that they take to clear and the longest wait.
namespace {

/// The share of its radius that a body loses by turning side-on, and by drawing in its legs.
constexpr float sideOn = 0.4F;
constexpr float legsDrawnIn = 0.5F;

/// The gaps in metres that people leave in their stream: with the right of way, and without.
constexpr float pressingGap = 0.05F;
constexpr float holdingGap = 0.33F;

constexpr float yieldingSpeed = 0.95F;

/// Returns 1 for someone in the middle of a lane, and falls to 0 at its verge.
float urgencyOf(const Bearing& bearing) {
  return std::min((bearing.lane + Bearing::verge - std::abs(bearing.aside)) / 0.15F, 1.0F);
}

/// Returns as much of a velocity as someone who now has another takes up at once. People stop
/// before they go back, and set off gently, so that a jam does not make them quiver.
Vec2 easeInto(Vec2 wanted, Vec2 now) {
  const float along = glm::dot(now, unitOr(wanted, {0, 0}));
  return along < -0.05F ? Vec2(0) : limitLength(wanted, 0.25F + 3 * std::max(along, 0.0F));
}

bool isAnyoneWalkingNear(const Simulation& sim, Vec3 spot) {
  bool isWalking = false;
  sim.grid.forEachWithin(spot, 1.3F, [&](const Neighbor& other) {
    isWalking |= bodyOf(sim, other.agent).intent.isWalking();
  });
  return isWalking;
}

}  // namespace

JamSolver::JamSolver(Simulation& sim)
    : sim_(sim), parts_(ownMotion(sim).jamParts), movers_(sim.scratch.memory()) {}

void JamSolver::press(AgentIndex agent) {
  if (isMoved(agent)) {
    return;
  }
  const float speed = isCarried(sim_, agent) ? 1 : speedInStream(sim_, agent, pressingGap);
  if (speed < 0.2F) {
    return;
  }
  presser_ = agent;
  slim(agent, shouldersTurned);
  add({agent, bodyOf(sim_, agent).intent.direction * speed});
  std::size_t at = movers_.size() - 1;
  clearLaneOfPresser(at);
  while (++at < movers_.size()) {
    clearLaneOfYielder(Mover(movers_[at]));
  }
}

void JamSolver::holdBack(AgentIndex agent) {
  if (!isMoved(agent) && !isCarried(sim_, agent)) {
    add({agent, bodyOf(sim_, agent).intent.direction * speedInStream(sim_, agent, holdingGap)});
  }
}

void JamSolver::holdBackFollowers() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t at = 0; at < movers_.size(); ++at) {
    const AgentIndex agent = movers_[at].agent;
    const Body& body = bodyOf(sim_, agent);
    if (glm::dot(body.velocity, body.intent.direction) > 0.3F || isCarried(sim_, agent)) {
      continue;
    }
    const float touching = fullRadiusOf(sim_, agent) + sim_.layout.widestRadius;
    sim_.grid.forEachWithin(body.point.position, touching + 0.6F, [&](const Neighbor& other) {
      const Vec2 offset = flat(body.point.position) - other.position;
      const Body& follower = bodyOf(sim_, other.agent);
      if (!isMoved(other.agent) && follower.tuning.careForOthers > 0 &&
          glm::dot(offset, follower.intent.direction) > 0 &&
          std::abs(cross(follower.intent.direction, offset)) <
              body.radius + other.radius + Bearing::verge &&
          isBehind(sim_, other.agent, agent)) {
        holdBack(other.agent);
        shareTrappedTurn(agent, other.agent);
      }
    });
  }
}

void JamSolver::stepAside(AgentIndex agent, Vec2 velocity) {
  JamPart& part = parts_[agent];
  if (bodyOf(sim_, agent).intent.isStanding() && !part.isAway && !isInLine(sim_, agent)) {
    part.isAway = true;
    part.home = flat(positionOf(sim_, agent));
  }
  part.askedAt = sim_.tick;
  if (isMoved(agent)) {
    return;
  }
  slim(agent, shouldersTurned);
  add({.agent = agent, .velocity = velocity, .yielding = velocity});
  // Those who hem it in move too.
  presser_ = agent;
  for (std::size_t at = movers_.size() - 1; at < movers_.size() && velocity != Vec2(0); ++at) {
    clearLaneOfYielder(Mover(movers_[at]));
  }
}

void JamSolver::returnHome(AgentIndex agent) {
  JamPart& part = parts_[agent];
  if (isMoved(agent) || !part.isAway) {
    return;
  }
  const Vec3 here = positionOf(sim_, agent);
  const Vec2 way = part.home - flat(here);
  const float seconds = sim_.secondsSince(part.askedAt);
  if (!bodyOf(sim_, agent).intent.isStanding() || isCarried(sim_, agent) ||
      lengthSquared(way) < square(0.03F) || seconds > 20) {
    part.isAway = false;
  } else if (seconds > 1 && isAnyoneWalkingNear(sim_, atHeight(part.home, here.y))) {
    part.askedAt = sim_.tick - sim_.ticksIn(1);
  } else if (seconds > 1) {
    slim(agent, shouldersTurned);
    add({agent, limitLength(way * 3.0F, 0.6F)});
  }
}

void JamSolver::steer() {
  for (Mover& mover : movers_) {
    const Vec2 possible = speedLimitsOf(mover).nearestTo(mover.velocity + spreadingOf(mover.agent));
    mover.velocity = easeInto(possible, bodyOf(sim_, mover.agent).velocity);
  }
  for (const Mover& mover : movers_) {
    if (!isCarried(sim_, mover.agent)) {
      steerInJam(sim_, mover.agent, mover.velocity);
    }
  }
}

/// Otherwise the right of way would pass to the other side as soon as the leader was out.
void JamSolver::shareTrappedTurn(AgentIndex leader, AgentIndex follower) {
  Turn& turn = parts_[follower].turn;
  if (parts_[leader].turn.stage == Turn::Stage::Trapped && turn.stage == Turn::Stage::None &&
      isHemmedIn(sim_.graphOf(follower), footingOf(sim_, follower))) {
    turn = parts_[leader].turn;
    turn.enteredAt = std::min(turn.enteredAt + 1, sim_.tick);
  }
}

void JamSolver::add(const Mover& mover) {
  parts_[mover.agent].steeredAt = sim_.tick;
  movers_.push_back(mover);
}

void JamSolver::slim(AgentIndex agent, float share) {
  setSlimness(sim_, agent, std::max(parts_[agent].slimness, share));
}

void JamSolver::clearLaneOfPresser(std::size_t mover) {
  const Mover presser = movers_[mover];
  const Vec2 direction = glm::normalize(presser.velocity);
  const bool isWedged = !isCarried(sim_, presser_) && parts_[presser_].wedged > sim_.ticksIn(4);
  float swerve = 0;
  forEachInLane(
      sim_, presser_, direction, dealingGap, [&](AgentIndex other, const Bearing& bearing) {
        if (areInOneStream(sim_, presser_, other) ||
            (bodyOf(sim_, other).intent.isStanding() && !mayAskStanders(sim_, presser_))) {
          return;
        }
        if (isWedged && !isAtPost(sim_, other)) {
          slim(presser_, sideOn);
          slim(other, sideOn);
        }
        swerve -= ask(other, presser, direction, bearing) * urgencyOf(bearing);
      });
  const Vec2 turned =
      direction + perpendicular(direction) * (0.5F * std::clamp(swerve, -1.0F, 1.0F));
  movers_[mover].velocity = glm::normalize(turned) * glm::length(presser.velocity);
}

void JamSolver::clearLaneOfYielder(const Mover& yielder) {
  const Vec2 possible = speedLimitsOf(yielder).nearestTo(yielder.yielding);
  // A column backs out of a strait as one. If each waited to be blocked, a long one would creep.
  if (!yielder.isBackingOut &&
      glm::dot(possible, yielder.yielding) >= 0.4F * lengthSquared(yielder.yielding)) {
    return;
  }
  const Vec2 direction = glm::normalize(yielder.yielding);
  forEachInLane(
      sim_, yielder.agent, direction, yielder.isBackingOut ? dealingGap : 0.08F + yielder.elbowRoom,
      [&](AgentIndex other, const Bearing& bearing) { ask(other, yielder, direction, bearing); });
}

float JamSolver::ask(AgentIndex agent, const Mover& asker, Vec2 direction, const Bearing& bearing) {
  // People who meet head-on pass on the same side as in steering, which sorts them into lanes.
  const float opposition =
      std::max(-glm::dot(direction, bodyOf(sim_, agent).intent.direction), 0.0F);
  const float side = bearing.aside + 0.25F * opposition >= 0 ? 1 : -1;
  if (isCarried(sim_, agent)) {
    slim(agent, glideOf(sim_, agent).stage == RideStage::Seated ? legsDrawnIn : 0);
  } else if (!isAtPost(sim_, agent) && !isMoved(agent)) {
    makeWay(agent, asker, direction, bearing, side);
  }
  return side;
}

void JamSolver::makeWay(AgentIndex agent, const Mover& asker, Vec2 direction,
                        const Bearing& bearing, float side) {
  JamPart& part = parts_[agent];
  const Intent& intent = bodyOf(sim_, agent).intent;
  const bool isDirect = asker.agent == presser_;
  const Vec2 outward = perpendicular(direction) * side;
  const float needed = std::max(bearing.lane - side * bearing.aside, 0.0F);
  const float room = roomFor(sim_, agent, outward * needed) +
                     (isDirect ? roomFor(sim_, presser_, -outward * needed) : 0);
  const bool isBackingOut = (isDirect ? room < needed - 0.02F : asker.isBackingOut) &&
                            parts_[presser_].turn.stage == Turn::Stage::Trapped &&
                            isHemmedIn(sim_.graphOf(agent), footingOf(sim_, agent));
  const bool hasRoom = room >= needed - 0.02F && !isBackingOut;
  // A request dies away through a loose crowd, but not along a column that has to back out.
  const float passedOn = glm::length(asker.yielding) / yieldingSpeed * (hasRoom ? 0.8F : 1);
  const float urgency = urgencyOf(bearing) * (isDirect ? 1 : passedOn);
  if (urgency < (isDirect ? 0.01F : 0.1F)) {
    return;
  }
  if (intent.isStanding() && !part.isAway && !isInLine(sim_, agent)) {
    part.isAway = true;
    part.home = flat(positionOf(sim_, agent));
  }
  part.askedAt = sim_.tick;
  // The right of way must not change hands halfway through such a column.
  if (!isDirect && part.heldSince != never && !isCarried(sim_, presser_)) {
    const Tick earlier = std::max(part.heldSince - 1, 0);
    parts_[presser_].heldSince = std::min(parts_[presser_].heldSince, earlier);
  }
  // One who backs out lets by those who follow the presser too.
  if (isBackingOut && part.turn.stage == Turn::Stage::Trapped &&
      part.turn.enteredAt >= parts_[presser_].turn.enteredAt) {
    part.turn.enteredAt = sim_.tick;
  }
  const Vec2 away =
      glm::normalize(hasRoom ? outward + direction * 0.05F : outward * 0.3F + direction);
  const Vec2 own =
      intent.isStanding() ? Vec2(0) : intent.direction * speedInStream(sim_, agent, holdingGap);
  slim(agent, shouldersTurned);
  // A link would bring people until its landing was a crush, so nobody gives up all room for it.
  add({.agent = agent,
       .velocity = glm::mix(own, away * yieldingSpeed, urgency),
       .yielding = away * (yieldingSpeed * urgency),
       .elbowRoom = isCarried(sim_, presser_) ? 0.12F : 0,
       .isBackingOut = isBackingOut});
}

/// The limits keep a mover from walking into anyone or into a wall, so that it slides past them.
SpeedLimits JamSolver::speedLimitsOf(const Mover& mover) const {
  constexpr float secondsToClose = 0.3F;
  const Body& body = bodyOf(sim_, mover.agent);
  const Vec2 here = flat(body.point.position);
  SpeedLimits limits;
  const auto keepFrom = [&](const Neighbor& other) {
    if (const Vec2 offset = other.position - here; offset != Vec2(0)) {
      const Vec2 toward = unitOr(offset, {1, 0});
      const float gap =
          glm::length(offset) - body.radius - bodyOf(sim_, other.agent).radius - mover.elbowRoom;
      limits.add(toward,
                 gap / secondsToClose + 0.7F * std::max(glm::dot(other.velocity, toward), 0.0F));
    }
  };
  sim_.grid.forEachWithin(body.point.position, body.radius + sim_.layout.widestRadius + 0.35F,
                          keepFrom);
  if (body.movementMode == MovementMode::NavMesh) {
    NearWalls walls;
    findNearWalls(sim_.graphOf(mover.agent), body.point, walls);
    for (std::size_t rank = 0; rank < walls.size() && walls[rank] != noIndex; ++rank) {
      const NavEdge& wall = sim_.commonGraph().edges[walls[rank]];
      const Vec2 offset = flat(wall.nearestTo(here)) - here;
      const float gap = glm::length(offset);
      limits.add(gap > 0.001F ? offset / gap : -wall.inward, gap / 0.15F);
    }
  }
  return limits;
}

/// Returns a slight drift away from close neighbours, which keeps a jam from packing tight.
Vec2 JamSolver::spreadingOf(AgentIndex agent) const {
  const Vec3 here = positionOf(sim_, agent);
  const float reach = 2 * fullRadiusOf(sim_, agent) + 0.2F;
  Vec2 sum(0);
  if (!bodyOf(sim_, agent).intent.isStanding()) {
    sim_.grid.forEachWithin(here, reach, [&](const Neighbor& other) {
      const Vec2 offset = flat(here) - other.position;
      sum += unitOr(offset, {0, 0}) * (reach - glm::length(offset));
    });
  }
  return sum * 0.5F;
}

}  // namespace throng
