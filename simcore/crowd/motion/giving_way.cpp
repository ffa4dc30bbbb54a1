#include "simcore/crowd/motion/giving_way.h"

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/party.h"
#include "simcore/crowd/motion/lanes.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// The metres that people leave between their bodies and someone with the right of way.
constexpr float respectfulGap = 0.25F;
/// The share of its usual care that is left to someone for whom all those near are making way.
constexpr float unhinderedCare = 0.25F;

/// Someone in a door or an alley has no room to, and must get out of it first.
bool yieldsTo(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  return sim.archetypeOf(agent).rightOfWay < sim.archetypeOf(other).rightOfWay &&
         !isCarried(sim, agent) && !isAtPost(sim, agent) &&
         !jamPartOf(sim, agent).turn.isWithin() &&
         partyOf(sim, agent).leader() != partyOf(sim, other).leader();
}

void clearWayFor(Simulation& sim, JamSolver& solver, AgentIndex agent) {
  const Vec3 here = positionOf(sim, agent);
  const Intent intent = bodyOf(sim, agent).intent;
  const float own = fullRadiusOf(sim, agent);
  const Waypoint& waypoint = sim.motion->progress[agent].waypoint;
  float reach = std::min(2 + intent.speed * givingWayHorizon, 10.0F);
  if (waypoint.isFinal) {
    reach = std::min(reach, glm::distance(flat(here), waypoint.aim) + 1);
  }
  // Companions clear one strip between them, so that nobody is sent from one into the other.
  float low = 0;
  float high = 0;
  for (const AgentIndex mate : partyOf(sim, agent)) {
    if (const Vec2 offset = flat(positionOf(sim, mate) - here); lengthSquared(offset) < square(2)) {
      low = std::min(low, cross(intent.direction, offset));
      high = std::max(high, cross(intent.direction, offset));
    }
  }
  const Sweep sweep{flat(here) + perpendicular(intent.direction) * ((low + high) / 2),
                    intent.direction, (high - low) / 2 + own + respectfulGap, intent.speed};
  bool isClear = true;
  sim.grid.forEachWithin(
      here + atHeight(intent.direction * (reach / 2), 0), reach / 2 + 1,
      [&](const Neighbor& other) {
        const Vec2 offset = other.position - flat(here);
        const float ahead = glm::dot(offset, intent.direction);
        const float touching = own + other.radius;
        isClear &= other.agent == agent || lengthSquared(offset) > square(touching + 0.03F);
        if (other.agent == agent || ahead < -touching) {
          return;
        }
        const bool yields = yieldsTo(sim, other.agent, agent);
        const bool isMate = other.group != 0 && other.group == bodyOf(sim, agent).group;
        const bool isInLane = ahead > 0 && std::abs(cross(intent.direction, offset)) <
                                               touching + (yields || isMate ? -0.05F : 0.6F);
        isClear &= !isInLane || ahead > (yields || isMate ? touching + 0.35F : NeighborGrid::reach);
        const std::optional<Dodge> dodge =
            yields ? dodgeOf(sim, other.agent, sweep, respectfulGap) : std::nullopt;
        if (dodge && canWalkStraight(sim.graphOf(agent), footingOf(sim, agent),
                                     footingOf(sim, other.agent))) {
          isClear &= dodge->hasRoom;
          if (dodge->hasRoom) {
            giveWay(sim, solver, other.agent, dodge->velocity);
          }
        }
      });
  ownMotion(sim).bodies[agent].tuning.careForOthers =
      sim.archetypeOf(agent).avoidOtherStrength * (isClear ? unhinderedCare : 1);
}

}  // namespace

float roomFor(const Simulation& sim, AgentIndex agent, Vec2 step) {
  const NavPoint start = footingOf(sim, agent);
  const Vec2 from = flat(start.position);
  return glm::distance(from,
                       walkStraight(sim.graphOf(agent), start.polygon, from, from + step).point);
}

std::optional<Dodge> dodgeOf(const Simulation& sim, AgentIndex agent, const Sweep& sweep,
                             float gap) {
  constexpr float briskestStep = 1.3F;
  constexpr float secondsToSpare = 0.9F;
  const Vec2 right = perpendicular(sweep.direction);
  const Vec2 offset = flat(positionOf(sim, agent)) - sweep.front;
  const Vec2 velocity = intendedVelocityOf(sim, agent);
  const float aside = glm::dot(offset, right);
  const float drift = glm::dot(velocity, right);
  const float forward = glm::dot(velocity, sweep.direction);
  const float half = sweep.halfWidth + fullRadiusOf(sim, agent);
  const float seconds = std::max(glm::dot(offset, sweep.direction) - 0.8F, 0.0F) /
                        std::max(sweep.speed - forward, 0.1F);
  // One who has stepped aside is held there, a little beyond the edge, until the way is free.
  const float held = half + (jamPartOf(sim, agent).isAway ? 0.3F : 0);
  if (seconds > givingWayHorizon ||
      std::abs(aside + drift * seconds) > held + 0.3F * std::abs(drift)) {
    return std::nullopt;
  }
  const auto hasRoomOn = [&](float side) {
    const float needed = half - gap - side * aside;
    return needed <= 0 || roomFor(sim, agent, right * (side * needed)) >= needed - 0.02F;
  };
  float side = aside + drift * std::max(seconds - secondsToSpare, 0.0F) >= 0 ? 1 : -1;
  side = hasRoomOn(side) || !hasRoomOn(-side) ? side : -side;
  const float outward =
      std::clamp((half - side * aside) / std::max(seconds - secondsToSpare, 0.35F), side * drift,
                 std::max(briskestStep, side * drift));
  const float pace = std::max(glm::length(velocity), briskestStep);
  const float most = std::sqrt(std::max(square(pace) - square(outward), 0.0F));
  return Dodge{right * (side * outward) + sweep.direction * std::clamp(forward, -most, most),
               hasRoomOn(side)};
}

void giveWay(Simulation& sim, JamSolver& solver, AgentIndex agent, Vec2 velocity) {
  Intent& intent = ownMotion(sim).bodies[agent].intent;
  JamPart& part = ownMotion(sim).jamParts[agent];
  part.gaveWayAt = sim.tick;
  sim.agents.skipTicks(agent, 0);
  const bool isHampered =
      sim.motion->progress[agent].heldUp >= sim.ticksIn(0.3F) || part.heldSince != never;
  if (!intent.isWalking() || isHampered || glm::dot(velocity, intent.direction) < 0.2F) {
    solver.stepAside(agent, velocity);
    return;
  }
  intent.speed = glm::length(velocity);
  intent.direction = velocity / intent.speed;
  intent.urgency = std::max(intent.urgency, 7.0F);
}

void honourRightOfWay(Simulation& sim, JamSolver& solver) {
  if (!sim.layout.leastRightOfWay) {
    return;
  }
  const int least = *sim.layout.leastRightOfWay;
  forEachAliveWho(
      sim,
      [&](AgentIndex agent) {
        return sim.archetypeOf(agent).rightOfWay > least && bodyOf(sim, agent).intent.isWalking() &&
               !isCarried(sim, agent) && jamPartOf(sim, agent).turn.stage != Turn::Stage::Waiting;
      },
      [&](AgentIndex agent) { clearWayFor(sim, solver, agent); });
}

}  // namespace throng
