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

// The terms are those of docs/crowd.md. Their constants were fitted to measured pedestrians, for
// bodies of radius 0.2 m.

/// What the people around an agent ask of it.
struct Pressure {
  Vecs spacing;         ///< Away from those who are close.
  Floats anticipation;  ///< Sideways, to miss those who soon would be.
  Floats crossing;      ///< How surely someone is about to pass just in front.
  Floats density;       ///< How crowded it is ahead.
  Floats oncoming;      ///< How much traffic comes the other way.
  Vecs contact;         ///< Out of an overlap, in m/s.
  Floats squeeze;       ///< The same pushes, added up whatever their direction.
  Floats headway;       ///< The fastest that is safe, in m/s.
};

constexpr float anySpeed = 1e3F;

HWY_INLINE Pressure noPressure() {
  return {{0, 0}, 0, 0, 0, 0, {0, 0}, 0, anySpeed};
}

/// Takes on another pressure, of which the agent heeds `care` times the usual.
HWY_INLINE void heed(Pressure& total, const Pressure& other, Floats care) {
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

/// The agents in the lanes, as their neighbours concern them.
struct Walkers {
  Vecs position, velocity, heading, direction, throughDoor;
  Floats height, radius, priority;
  Ints group;
};

HWY_INLINE Mask isInReach(const Walkers& self, const Others& other) {
  return And(
      lengthSquared(other.position - self.position) < NeighborGrid::reach * NeighborGrid::reach,
      abs(other.height - self.height) < NeighborGrid::floorGap);
}

/// How an agent and one neighbour stand to each other.
struct Encounter {
  Vecs offset;    ///< To the neighbour.
  Vecs toward;    ///< The same, as a unit vector.
  Vecs approach;  ///< The agent's velocity, less the neighbour's.
  Floats distance;
  Floats inverseDistance;
  Floats extraWidth;  ///< How much wider the two are than the bodies of the fit.
  Floats gap;         ///< Between their bodies.
  Floats closing;     ///< The speed at which the gap shrinks.
  Floats opposition;  ///< 0 when they go the same way, and 1 when head-on.
};

HWY_INLINE Encounter encounterOf(const Walkers& self, const Others& other) {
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
  // Those who come at one door from its two sides face each other, but are going the same way.
  e.opposition = e.opposition * (1 - positive(dot(self.throughDoor, other.throughDoor)));
  return e;
}

HWY_INLINE Floats spacing(const Encounter& e) {
  return square(positive(1 - e.gap * (1 / personalSpace))) *
         (0.35F * (1 - e.opposition) + 0.125F * e.opposition);
}

HWY_INLINE void anticipate(const Encounter& e, const Vecs& direction, Floats attention,
                           Pressure& pressure) {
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

/// Adds what one neighbour asks. It adds exactly nothing where it is not near, so an agent's sums
/// do not depend on who is in the other lanes.
HWY_INLINE void sense(const Walkers& self, const Walls& walls, const Others& other, Mask isNear,
                      Pressure& pressure) {
  const Encounter e = encounterOf(self, other);
  const Mask isSeen = AndNot(walls.hide(e.offset), isNear);
  const Mask isMate = AndNot(equals(self.group, 0), equals(self.group, other.group));
  const Mask isStranger = AndNot(And(isMate, e.opposition < 0.25F), isSeen);
  const Floats nearness =
      1 - lengthSquared(e.offset) * (1 / (NeighborGrid::reach * NeighborGrid::reach));
  const Floats attention =
      only(isStranger, min(1, 3.45F * nearness) * positive(dot(e.toward, self.direction)));
  const Floats push = only(isNear, contact(e));
  // Two who pushed each other equally could wedge in a door for ever.
  const Floats precedence = other.priority - self.priority;
  const Floats yielding = 1 + clamp(20 * precedence, -0.75F, 0.75F);
  pressure.contact = pressure.contact - e.toward * (push * yielding);
  pressure.squeeze = pressure.squeeze + push;
  pressure.spacing = pressure.spacing - e.toward * only(isStranger, spacing(e));
  anticipate(e, self.direction, attention, pressure);
  // Traffic that crosses counts against it, so that in a crowd that goes every way it is nothing.
  pressure.oncoming = pressure.oncoming + attention * e.opposition * (1 - 5 * (1 - e.opposition));

  const Floats ahead = dot(e.offset, self.heading);
  const Floats aside = cross(self.heading, e.offset);
  // Someone who is crossing counts as where it will be when the agent gets there.
  const Floats soon = clamp(e.gap * 1.76F, 0, 0.243F);
  const Floats asideSoon = abs(aside + cross(self.heading, other.velocity) * soon);
  const Floats limit = headway(e, asideSoon, precedence, dot(other.velocity, self.heading));
  pressure.headway = min(pressure.headway, choose(And(isSeen, ahead > 0), limit, anySpeed));
  pressure.density = pressure.density + only(And(isStranger, ahead > 0), density(e, ahead, aside));
}

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
