#include "simcore/movement/avoidance.h"

// The constants were fitted to measured pedestrians, for bodies of radius 0.2 m.

namespace throng {
namespace {

constexpr float fittedDiameter = 0.4F;

float positive(float x) {
  return std::max(x, 0.0F);
}

/// Rounds to a multiple of 2^-14. Sums of such terms are exact, so their order does not matter.
float exact(float term) {
  constexpr float shift = 0x1.8p9F;
  return (term + shift) - shift;
}

Vec2 exact(Vec2 term) {
  return {exact(term.x), exact(term.y)};
}

/// How an agent and one neighbour stand to each other.
struct Encounter {
  Vec2 offset;    ///< To the neighbour.
  Vec2 toward;    ///< The same, as a unit vector.
  Vec2 approach;  ///< The agent's velocity, less the neighbour's.
  float distance;
  float extraWidth;  ///< How much wider the two are than the bodies of the fit.
  float closing;     ///< The speed at which the gap shrinks.
  float opposition;  ///< 0 when they go the same way, and 1 when head-on.
  float attention;   ///< 1 for someone close in front, and 0 behind or far off.
};

Vec2 spacing(const Encounter& e) {
  const float closeness = positive(1 - (e.distance - e.extraWidth - fittedDiameter) / 0.669F);
  return -e.toward * (square(closeness) * (1.07F + 0.527F * e.opposition));
}

float anticipation(const Encounter& e, Vec2 direction) {
  constexpr float horizon = 3.75F;
  const float time =
      std::clamp(e.closing * e.distance / (lengthSquared(e.approach) + 0.01F), 0.0F, horizon);
  const Vec2 miss = e.offset - e.approach * time;
  const float side = (cross(direction, miss) + 0.306F * e.opposition) / 0.266F;
  const float threat = positive(1 - lengthSquared(miss) / square(0.698F + e.extraWidth)) *
                       (1 - time / horizon) * std::clamp(1.54F * e.closing, 0.0F, 1.0F);
  return -std::clamp(side, -1.0F, 1.0F) * threat * e.attention * (1.07F + 2.78F * e.opposition);
}

float headway(const Encounter& e, float aside, float precedence, float speedAhead) {
  const float gap =
      e.distance - e.extraWidth - 0.356F + 2.7F * positive(aside - 0.165F - e.extraWidth / 2);
  return gap * (1 - 0.774F * std::clamp(precedence, -1.0F, 1.0F)) / 0.611F +
         0.585F * positive(speedAhead);
}

float density(const Encounter& e, float ahead, float aside) {
  return square(positive(1 - square(ahead / 2.37F) - square(aside / 1.31F))) * ahead / e.distance;
}

Vec2 contact(const Encounter& e) {
  const float distance = e.distance - e.extraWidth;
  const float looming = 0.145F * e.closing * std::clamp(2 * (1.2F - distance), 0.0F, 1.0F);
  return -e.toward * (10.9F * positive(0.434F - distance + looming));
}

void sense(const Bodies& bodies, Slot slot, const Neighbor& other, Pressure& pressure) {
  Encounter e{.offset = other.position - flat(bodies.point[slot].position)};
  const float nearness = 1 - lengthSquared(e.offset) / square(NeighborGrid::reach);
  if (nearness <= 0 || other.slot == slot) {
    return;
  }
  const Vec2 heading = bodies.heading[slot];
  const Intent& intent = bodies.intent[slot];
  e.distance = std::max(glm::length(e.offset), 1e-4F);
  e.toward = e.offset / e.distance;
  e.approach = bodies.velocity[slot] - other.velocity;
  e.extraWidth = bodies.radius[slot] + other.radius - fittedDiameter;
  e.closing = glm::dot(e.approach, e.toward);
  e.opposition = (1 - glm::dot(intent.direction, other.direction)) / 2;
  e.attention = nearness * positive(glm::dot(e.toward, intent.direction));

  pressure.contact += exact(contact(e));
  const bool isCompanion =
      other.group != 0 && other.group == bodies.group[slot] && e.opposition < 0.25F;
  if (!isCompanion) {
    pressure.spacing += exact(spacing(e));
    pressure.anticipation += exact(anticipation(e, intent.direction));
    pressure.oncoming += exact(e.attention * positive(2 * e.opposition - 1));
  }
  if (const float ahead = glm::dot(e.offset, heading); ahead > 0) {
    const float aside = std::abs(cross(heading, e.offset));
    const float limit =
        headway(e, aside, other.priority - intent.priority, glm::dot(other.velocity, heading));
    pressure.headway = std::min(pressure.headway, limit);
    pressure.density += isCompanion ? 0 : exact(density(e, ahead, aside));
  }
}

}  // namespace

void Pressure::add(const Pressure& other, float strength) {
  // More than the usual care keeps people farther apart, but does not make them slower.
  const float caution = std::min(strength, 1.0F);
  spacing += other.spacing * strength;
  anticipation += other.anticipation * strength;
  oncoming += other.oncoming * caution;
  density += other.density * caution;
  contact += other.contact * caution;
  if (strength > 0) {
    headway = std::min(headway, other.headway + 2 * (1 - caution));
  }
}

Pressure senseNeighbors(const Bodies& bodies, Slot slot, const NeighborGrid& grid) {
  Pressure pressure;
  grid.forEachNear(bodies.point[slot].position,
                   [&](const Neighbor& other) { sense(bodies, slot, other, pressure); });
  return pressure;
}

Pressure sensePlayers(const Bodies& bodies, Slot slot, std::span<const PlayerBody> players) {
  Pressure pressure;
  for (const PlayerBody& player : players) {
    if (std::abs(player.body.height - bodies.point[slot].position.y) < NeighborGrid::floorGap) {
      Pressure own;
      sense(bodies, slot, player.body, own);
      pressure.add(player.isSeenComing ? own : Pressure{.contact = own.contact}, 1);
    }
  }
  return pressure;
}

}  // namespace throng
