#include "simcore/base/rays.h"
#include "simcore/crowd/motion/giving_way.h"
#include "simcore/crowd/motion/lanes.h"
#include "simcore/crowd/motion/road_ahead.h"
#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {
namespace {

/// One person's dealings with one vehicle, in the vehicle's own axes.
class Meeting {
 public:
  Meeting(const Simulation& sim, AgentIndex agent, const Footprint& footprint, const Drive& drive)
      : sim_(sim),
        agent_(agent),
        footprint_(footprint),
        drive_(drive),
        here_(footprint.localOf(flat(positionOf(sim, agent)))),
        velocity_(footprint.toLocal(intendedVelocityOf(sim, agent))),
        half_(footprint.half + fullRadiusOf(sim, agent) + vehicleGap) {}

  /// Returns the velocity that takes the person out of the vehicle's path, or round it.
  std::optional<Vec2> velocity(const RoadAhead& road) const {
    const Vec2 here = flat(positionOf(sim_, agent_));
    if (const auto sweep = road.sweepBeside(here)) {
      if (const auto dodge = dodgeOf(sim_, agent_, *sweep, sweep->halfWidth - footprint_.half.x)) {
        // In an alley that it fills, the only way out is ahead of it.
        const float toward =
            drive_.blockedFor > 0 ? std::min(glm::dot(dodge->velocity, sweep->direction), 0.0F) : 0;
        return dodge->hasRoom ? dodge->velocity - sweep->direction * toward
                              : sweep->direction * paceOf(sim_, agent_);
      }
    }
    const float gap = footprint_.gapTo(here) - fullRadiusOf(sim_, agent_);
    const bool isHeld = drive_.blockedFor > 0 && drive_.blockedBy == noIndex;
    if (const float wanted = isHeld ? road.berth() : vehicleGap / 2;
        gap < wanted && (isHeld || drive_.speed > 0)) {
      const Vec2 outward = footprint_.outwardAt(here);
      const bool isPinned = isHeld && gap < 0.1F && roomFor(sim_, agent_, outward * 0.2F) < 0.15F;
      const Vec2 own = footprint_.toLevel(velocityRound().value_or(velocity_));
      return isPinned ? footprint_.heading * (here_.y > 0 ? 1.0F : -1.0F)
                      : own + outward * std::max(std::min(0.3F + 3 * (wanted - gap), 1.0F) -
                                                     glm::dot(own, outward),
                                                 0.0F);
    }
    const std::optional<Vec2> round = velocityRound();
    return round ? std::optional(footprint_.toLevel(*round)) : std::nullopt;
  }

 private:
  static bool meetsBox(Vec2 half, Vec2 from, Vec2 step) {
    return distanceToBounds({atHeight(-half, -1), atHeight(half, 1)}, atHeight(from, 0),
                            atHeight(step, 0)) <= 1;
  }

  /// Returns the metres from a corner of the box to a point outside it, going round the box.
  float wayFromCorner(Vec2 corner, Vec2 goal) const {
    float least = noWay;
    for (const Vec2 flip : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
      const Vec2 other = corner * flip;
      if (!meetsBox(half_, other, goal - other)) {
        least = std::min(least, std::abs(other.x - corner.x) + std::abs(other.y - corner.y) +
                                    glm::distance(other, goal));
      }
    }
    return least;
  }

  /// A walker whose way leads into the vehicle takes the shorter way round it.
  std::optional<Vec2> velocityRound() const {
    constexpr float secondsAhead = 2.5F;
    const float speed = glm::length(velocity_);
    if (!bodyOf(sim_, agent_).intent.isWalking() || speed < 0.05F) {
      return std::nullopt;
    }
    const Waypoint& waypoint = sim_.motion->progress[agent_].waypoint;
    const Vec2 aim = footprint_.localOf(waypoint.aim);
    const Vec2 carried(0, drive_.speed);
    const float seconds =
        waypoint.isFinal ? std::min(secondsAhead, glm::distance(aim, here_) / speed) : secondsAhead;
    // Someone who is already close goes by a tighter box, so as to be outside it.
    const Vec2 beyond = glm::abs(here_) - half_;
    const Vec2 half = half_ + std::min(std::max(beyond.x, beyond.y) - 0.02F, 0.0F);
    const bool isAimUnder = std::abs(aim.x) < half_.x && std::abs(aim.y) < half_.y;
    if ((isAimUnder && waypoint.isFinal && drive_.speed == 0) ||
        !meetsBox(half, here_, (velocity_ - carried) * seconds)) {
      return std::nullopt;
    }
    const Vec2 goal = isAimUnder || drive_.speed > 0.3F
                          ? here_ + unitOr(velocity_ - carried, {0, 1}) *
                                        (4 * glm::length(half_) + speed * secondsAhead)
                          : aim;
    std::pair best(noWay, Vec2(0));
    // Some swing wider than others, so that streams can pass each other at a corner.
    const Vec2 outward = footprint_.outwardAt(flat(positionOf(sim_, agent_)));
    const float spread = 0.05F + sim_.identityOf(agent_).lane *
                                     std::max(roomFor(sim_, agent_, outward * 1.5F) - 0.8F, 0.0F);
    for (const Vec2 sign : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
      const Vec2 corner = sign * (half_ + spread);
      const Vec2 offset = corner - here_;
      const Vec2 step = footprint_.toLevel(limitLength(offset, 3));
      const bool isOvertaking = sign.y > 0 && offset.y > 0 && drive_.speed > 0.6F * speed;
      // Where the two ways are alike, it keeps to the right.
      const float length = glm::length(offset) + wayFromCorner(corner, goal) -
                           0.3F * cross(velocity_ / speed, unitOr(offset, {0, 0}));
      if (length < best.first && lengthSquared(offset) > square(0.25F) && !isOvertaking &&
          !meetsBox(glm::min(half, half_ - vehicleGap), here_, offset) &&
          roomFor(sim_, agent_, step) > glm::length(step) - 0.05F) {
        best = {length, glm::normalize(offset)};
      }
    }
    if (best.first == noWay) {
      // With no way round, it follows or waits.
      const float gap = std::max(beyond.x, beyond.y);
      return limitLength(velocity_, std::max(gap, 0.0F) + (here_.y < 0 ? drive_.speed : 0));
    }
    // The vehicle's own motion brings its tail nearer, so the walker has less far to go back.
    const float across = cross(best.second, carried);
    const float along =
        std::sqrt(std::max(square(speed) - square(across), 0.0F)) - glm::dot(best.second, carried);
    const Vec2 velocity = limitLength(carried + best.second * std::max(along, 0.0F), speed);
    // Beside one that is passing, it is enough to wait.
    const bool waits = drive_.speed > 0.3F && std::abs(here_.x) > footprint_.half.x &&
                       glm::dot(velocity, velocity_) < 0;
    return waits ? Vec2(0) : velocity;
  }

  const Simulation& sim_;
  AgentIndex agent_;
  const Footprint& footprint_;
  const Drive& drive_;
  Vec2 here_;
  Vec2 velocity_;
  Vec2 half_;  ///< Of the box that the person's middle keeps out of.
};

void keepOutOf(Simulation& sim, AgentIndex agent, const Footprint& footprint) {
  constexpr float fastestEscape = 1.5F;
  Body& body = ownMotion(sim).bodies[agent];
  const Vec2 here = flat(body.point.position);
  const Vec2 outward = footprint.outwardAt(here);
  const float gap = footprint.gapTo(here) - body.radius;
  if (!isCarried(sim, agent)) {
    const float least = std::min(-gap / std::max(0.2F, sim.tickSeconds), fastestEscape);
    body.velocity += outward * std::max(least - glm::dot(body.velocity, outward), 0.0F);
  } else if (const Glide& glide = glideOf(sim, agent);
             gap < 0.3F && gap > -body.radius &&
             glm::dot(unitOr(flat(glide.to - glide.from), {0, 0}), outward) < -0.1F &&
             footprint.localOf(here).y < footprint.half.y) {
    delayGlide(sim, agent);
  }
}

}  // namespace

void giveWayToVehicles(Simulation& sim, JamSolver& solver) {
  forEachVehicle(sim, [&](Index vehicle) {
    const Footprint footprint = footprintOf(sim, vehicle);
    const Drive& drive = driveOf(sim, vehicle);
    const RoadAhead road(sim, vehicle);
    const auto [middle, radius] = road.span();
    Footprint around = footprint;
    around.position = middle;
    forEachBeside(sim, around, radius + 2.5F, [&](const Neighbor& other) {
      if (isCarried(sim, other.agent)) {
        return;
      }
      if (const auto velocity = Meeting(sim, other.agent, footprint, drive).velocity(road)) {
        giveWay(sim, solver, other.agent, *velocity);
      }
    });
  });
}

void keepOutOfVehicles(Simulation& sim) {
  forEachVehicle(sim, [&](Index vehicle) {
    const Footprint footprint = footprintOf(sim, vehicle);
    forEachBeside(sim, footprint, sim.layout.widestRadius + 1.5F,
                  [&](const Neighbor& other) { keepOutOf(sim, other.agent, footprint); });
  });
}

}  // namespace throng
