// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_AVOIDANCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_AVOIDANCE_INL_H
#undef THRONG_AVOIDANCE_INL_H
#else
#define THRONG_AVOIDANCE_INL_H
#endif

#include "simcore/movement/kernel/neighbor_lists_inl.h"
#include "simcore/movement/kernel/walls_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

// docs/crowd.md describes these terms. Their constants were fitted to measured pedestrians, for
// bodies of radius 0.2 m.

/// The summed steering influences of an agent's neighbours.
struct AvoidanceSum {
  Vecs spacing;         ///< The push away from close neighbours.
  Floats anticipation;  ///< The sideways push to miss neighbours that will soon be close.
  Floats crossing;      ///< How surely someone is about to pass just in front.
  Floats density;       ///< How crowded it is ahead.
  Floats oncoming;      ///< How much traffic comes the other way.
  Vecs contact;         ///< The push out of overlaps, in m/s.
  Floats squeeze;       ///< The sum of the contact pushes' magnitudes.
  Floats headway;       ///< The highest safe speed, in m/s.
};

constexpr float anySpeed = 1e3F;

HWY_INLINE AvoidanceSum noPressure() {
  return {{0, 0}, 0, 0, 0, 0, {0, 0}, 0, anySpeed};
}

/// Adds `other` to `total`, weighted by `care`, where 1 is the usual weight.
HWY_INLINE void addWeighted(AvoidanceSum& total, const AvoidanceSum& other, Floats care) {
  // More than the usual care keeps people farther apart, but does not make them slower.
  const Floats caution = min(care, 1);
  total.spacing = total.spacing + other.spacing * care;
  total.anticipation = total.anticipation + other.anticipation * care;
  total.crossing = total.crossing + other.crossing * caution;
  total.density = total.density + other.density * caution;
  total.oncoming = total.oncoming + other.oncoming * caution;
  total.contact = total.contact + other.contact * caution;
  total.squeeze = total.squeeze + other.squeeze * caution;
  total.headway = min(total.headway, choose(care > 0, other.headway + 2 * (1 - caution), anySpeed));
}

/// The state that avoidance needs of the agent in each SIMD lane.
struct AgentLanes {
  Vecs position, velocity, heading, direction, throughDoor;
  Floats height, radius, priority;
  Ints group;
};

HWY_INLINE Mask isInReach(const AgentLanes& self, const NeighborLanes& other) {
  return And(
      lengthSquared(other.position - self.position) < NeighborGrid::reach * NeighborGrid::reach,
      abs(other.height - self.height) < NeighborGrid::floorGap);
}

/// The relative position and motion of an agent and one neighbour.
struct Encounter {
  Vecs offset;    ///< From the agent to the neighbour.
  Vecs toward;    ///< The offset as a unit vector.
  Vecs approach;  ///< The agent's velocity, less the neighbour's.
  Floats distance;
  Floats inverseDistance;
  Floats extraWidth;  ///< How much wider the two are than the bodies used in the fit.
  Floats gap;         ///< The distance between their bodies.
  Floats closing;     ///< The speed at which the gap shrinks.
  Floats opposition;  ///< 0 when they go the same way, and 1 when head-on.
};

HWY_INLINE Encounter encounterOf(const AgentLanes& self, const NeighborLanes& other) {
  Encounter e;
  e.offset = other.position - self.position;
  e.distance = max(sqrt(lengthSquared(e.offset)), 1e-4F);
  e.inverseDistance = 1 / e.distance;
  e.toward = e.offset * e.inverseDistance;
  e.approach = self.velocity - other.velocity;
  e.extraWidth = self.radius + other.radius - 0.4F;
  e.gap = e.distance - (self.radius + other.radius);
  e.closing = dot(e.approach, e.toward);
  e.opposition = 0.5F - 0.5F * dot(self.direction, other.direction);
  // Agents that approach a door from left and right face each other, but are going the same way.
  e.opposition = e.opposition * (1 - positive(dot(self.throughDoor, other.throughDoor)));
  return e;
}

HWY_INLINE Floats spacing(const Encounter& e) {
  return square(positive(1 - e.gap * (1 / personalSpace))) *
         (0.35F * (1 - e.opposition) + 0.125F * e.opposition);
}

HWY_INLINE void anticipate(const Encounter& e, const Vecs& direction, Floats attention,
                           AvoidanceSum& pressure) {
  constexpr float horizon = 3.85F;
  const Floats time =
      clamp(e.closing * e.distance / (lengthSquared(e.approach) + 0.01F), 0, horizon);
  const Vecs miss = e.offset - e.approach * time;
  const Floats side = (cross(direction, miss) + 0.108F * e.opposition) * (1 / 0.216F);
  const Floats threat =
      positive(1 - lengthSquared(miss) / square(max(0.631F + e.extraWidth, 0.1F))) *
      (1 - time * (1 / horizon)) * clamp(2.41F * e.closing, 0, 1);
  pressure.anticipation = pressure.anticipation - clamp(side, -1, 1) * (threat * attention) *
                                                      (0.506F + 1.54F * e.opposition);
  pressure.crossing =
      pressure.crossing + (threat * attention) * clamp(dot(miss, direction) * 3.55F, 0, 1);
}

HWY_INLINE Floats headway(const Encounter& e, Floats aside, Floats precedence, Floats speedAhead) {
  const Floats room = e.gap - 0.138F + 4.53F * positive(aside - 0.136F - 0.5F * e.extraWidth);
  return room * (1 - 0.555F * clamp(precedence, -1, 1)) * (1 / 0.535F) +
         0.825F * positive(speedAhead);
}

HWY_INLINE Floats density(const Encounter& e, Floats ahead, Floats aside) {
  return square(positive(1 - square(ahead * (1 / 1.48F)) - square(aside * (1 / 1.97F)))) *
         (ahead * e.inverseDistance) * positive(1 - 1.93F * e.opposition);
}

HWY_INLINE Floats contact(const Encounter& e) {
  const Floats looming = 0.128F * e.closing * clamp(2 * (1.24F - e.gap), 0, 1);
  return 27.1F * positive(-0.015F - e.gap + looming);
}

/// Adds one neighbour's pressure. It adds exactly nothing in lanes where the neighbour is not near,
/// so an agent's sums do not depend on the agents in the other lanes.
HWY_INLINE void sense(const AgentLanes& self, const Walls& walls, const NeighborLanes& other,
                      Mask isNear, AvoidanceSum& pressure) {
  const Encounter e = encounterOf(self, other);
  const Mask isSeen = AndNot(walls.hide(e.offset), isNear);
  const Mask isMate = AndNot(equals(self.group, 0), equals(self.group, other.group));
  const Mask isStranger = AndNot(And(isMate, e.opposition < 0.25F), isSeen);
  const Floats nearness =
      1 - lengthSquared(e.offset) * (1 / (NeighborGrid::reach * NeighborGrid::reach));
  const Floats attention =
      only(isStranger, min(1, 3.45F * nearness) * positive(dot(e.toward, self.direction)));
  const Floats push = only(isNear, contact(e));
  // Two agents that pushed each other equally could wedge in a door for ever.
  const Floats precedence = other.priority - self.priority;
  const Floats yielding = 1 + clamp(20 * precedence, -0.75F, 0.75F);
  pressure.contact = pressure.contact - e.toward * (push * yielding);
  pressure.squeeze = pressure.squeeze + push;
  pressure.spacing = pressure.spacing - e.toward * only(isStranger, spacing(e));
  anticipate(e, self.direction, attention, pressure);
  // Crossing traffic subtracts from `oncoming`, so it cancels out in a crowd that goes every way.
  pressure.oncoming = pressure.oncoming + attention * e.opposition * (1 - 5 * (1 - e.opposition));

  const Floats ahead = dot(e.offset, self.heading);
  const Floats aside = cross(self.heading, e.offset);
  // A crossing neighbour is taken to be where it will be when the agent gets there.
  const Floats soon = clamp(e.gap * 1.76F, 0, 0.243F);
  const Floats asideSoon = abs(aside + cross(self.heading, other.velocity) * soon);
  const Floats limit = headway(e, asideSoon, precedence, dot(other.velocity, self.heading));
  pressure.headway = min(pressure.headway, choose(And(isSeen, ahead > 0), limit, anySpeed));
  pressure.density = pressure.density + only(And(isStranger, ahead > 0), density(e, ahead, aside));
}

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
