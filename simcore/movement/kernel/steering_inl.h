// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_STEERING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_STEERING_INL_H
#undef THRONG_STEERING_INL_H
#else
#define THRONG_STEERING_INL_H
#endif

#include "simcore/movement/kernel/avoidance_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

/// Turns the pressure on one SIMD vector of a batch's agents into their next velocities.
class Steering {
 public:
  HWY_INLINE Steering(SteeringBatch& batch, std::size_t first, const AgentLanes& self,
                      const Walls& walls, const AvoidanceSum& pressure)
      : batch_(batch), first_(first), self_(self), walls_(walls), pressure_(pressure) {}

  HWY_INLINE void run() {
    const Mask isStanding = lengthSquared(self_.direction) < 0.5F;
    const Mask isWalking = AndNot(isStanding, isUnsettled());
    const Vecs wanted = choose(isWalking, stride(isWalking), self_.direction * own(batch_.speed)) +
                        pressure_.contact;
    const Mask isAtRest = AndNot(lengthSquared(pressure_.contact) > 0,
                                 And(isStanding, lengthSquared(self_.velocity) < 0.001F));
    store(choose(isAtRest, {0, 0}, accelerateTo(limitLength(wanted, own(batch_.topSpeed)))),
          batch_.velocity, first_);
  }

 private:
  HWY_INLINE Floats own(const SteeringBatch::Column<float>& column) const {
    return load(column, first_);
  }
  HWY_INLINE Mask isUnsettled() const { return equals(load(batch_.isSettling, first_), 0); }

  /// Eases a stored value toward another, at a rate in 1/s. It is reset for agents not walking.
  HWY_INLINE Floats ease(SteeringBatch::Column<float>& column, Floats toward, float rate,
                         Mask isWalking) {
    const Floats eased = own(column) + (toward - own(column)) * min(1, own(batch_.seconds) * rate);
    // A value that dwindled for ever would become denormal, which is slow.
    store(only(And(isWalking, abs(eased) > 1e-6F), eased), column, first_);
    return eased;
  }

  /// Returns how strongly the agent wants to swerve to its positive side.
  HWY_INLINE Floats swerve(Mask isWalking) {
    const Floats oncoming =
        ease(batch_.oncoming, pressure_.oncoming / (1 + abs(pressure_.oncoming)), 4.54F, isWalking);
    const Floats forPeople = pressure_.anticipation -
                             1.13F * positive(oncoming - 0.994F * square(walls_.gap() * 0.5F)) +
                             cross(self_.direction, pressure_.spacing);
    return clamp(forPeople + cross(self_.direction, walls_.repulsion()), -2.31F, 2.31F);
  }

  HWY_INLINE Vecs turn(Floats side, Mask isWalking) {
    const Vecs ahead = self_.direction;
    const Vecs aside = perpendicular(ahead);
    const Floats forward = clamp(1 + dot(pressure_.spacing, ahead), 0.487F, 1);
    const Vecs wanted = unitOr(ahead * (forward * own(batch_.firmness)) + aside * side, ahead);
    // A slow turn would carry the agent past the mouth of a narrow gap.
    const Mask isThreading =
        AndNot(lengthSquared(pressure_.spacing) > 0, lengthSquared(walls_.repulsion()) > 0);
    const Floats rate = max(own(batch_.urgency), choose(isThreading, 8, 2.33F));
    // Easing alone would never turn a heading that points straight back.
    const Vecs from = choose(dot(self_.heading, ahead) < 0,
                             aside * choose(dot(self_.heading, aside) < 0, -1, 1), self_.heading);
    const Vecs heading = unitOr(from + (wanted - from) * min(1, own(batch_.seconds) * rate), ahead);
    store(choose(isWalking, heading, self_.heading), batch_.heading, first_);
    return heading;
  }

  /// Returns a walking agent's desired velocity.
  HWY_INLINE Vecs stride(Mask isWalking) {
    const Floats side = swerve(isWalking);
    const Floats wanted = own(batch_.speed);
    ease(batch_.crowding, pressure_.density, 1, isWalking);
    const Floats excess = positive(pressure_.density - 0.436F);
    const Floats hurry = 1 + own(batch_.hurry) * min(1, 8 * pressure_.density);
    const Floats share = 0.173F + (1 - 0.173F) / (1 + 0.338F * square(excess));
    const Floats speed = min(wanted * hurry * share / (1 + 0.876F * pressure_.crossing),
                             positive(pressure_.headway));
    const Floats hindrance = positive(1 - speed / (0.185F * max(wanted, 0.1F)));
    const Floats sidestep =
        0.351F * clamp(side, -1, 1) * min(wanted, 1) * hindrance / (1 + 0.73F * pressure_.squeeze);
    return turn(side, isWalking) * speed + perpendicular(self_.direction) * sidestep;
  }

  HWY_INLINE Vecs accelerateTo(const Vecs& wanted) const {
    constexpr float greatestAcceleration = 5;
    const Vecs velocity = self_.velocity;
    // The archetype's firmness scales only speeding up, so that every agent can stop.
    const Mask isSpeedingUp = And(lengthSquared(wanted) > lengthSquared(velocity), isUnsettled());
    const Floats effort = own(batch_.seconds) * choose(isSpeedingUp, own(batch_.firmness), 1);
    const Vecs eased =
        walls_.restrain(velocity + (wanted - velocity) * min(1, effort * (1 / 0.18F)), 4);
    return walls_.restrain(velocity + limitLength(eased - velocity, greatestAcceleration * effort),
                           1 / own(batch_.seconds));
  }

  SteeringBatch& batch_;
  std::size_t first_;
  const AgentLanes& self_;
  const Walls& walls_;
  const AvoidanceSum& pressure_;
};

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
