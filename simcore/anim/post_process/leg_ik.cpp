#include "simcore/anim/post_process/leg_ik.h"

namespace throng {
namespace {

constexpr float steepestRoll = 0.7F;

/// Returns the metres that the ankle can be from the hip without the knee snapping straight.
float reachOf(const BodyPose& pose, const Limb& leg) {
  return std::max(glm::distance(pose[leg.upper].position, pose[leg.end].position),
                  0.99F * pose.lengthOf(leg));
}

/// Rolls a foot that is out of reach of `hip` up onto its ball, and returns the rotation.
Quat liftHeel(FootTarget& sole, Vec3 hip, float reach, float steepest) {
  const Vec3 axis = sole.ankle.rotation * leftward;
  const Vec3 lever = sole.ankle.position - sole.ball;
  const Vec3 toHip = hip - sole.ankle.position;
  const float shortfall = std::max(0.0F, glm::length(toHip) - reach);
  const float gain = glm::dot(glm::cross(axis, lever), unitOr(toHip, upward));
  const float angle = std::clamp(shortfall * gain / (square(gain) + 3e-4F), 0.0F, steepest);
  const Quat turn = glm::angleAxis(angle * sole.onBall, axis);
  sole.ankle = {turn * sole.ankle.rotation, sole.ball + turn * lever};
  return turn;
}

/// Returns how far the hip must drop, after it has risen by `rise` and the heel by `roll`.
float dropFor(const BodyPose& pose, const Limb& leg, FootTarget sole, float rise, float roll) {
  const Vec3 hip = pose[leg.upper].position + upward * rise;
  const float reach = reachOf(pose, leg);
  liftHeel(sole, hip, reach, roll);
  const Vec3 toAnkle = sole.ankle.position - hip;
  const float down = std::sqrt(std::max(0.0F, square(reach) - lengthSquared(flat(toAnkle))));
  return (-toAnkle.y - down) * fadingOut(sole.lift, 0.03F, 0.15F);
}

/// Keeps a runner's foot from being lifted past the hip on its way to a much higher tread.
void keepBelowHip(const BodyPose& pose, const Limb& leg, FootTarget& sole) {
  const float highest =
      std::max(pose[leg.end].position.y, pose[leg.upper].position.y - 0.25F * pose.lengthOf(leg));
  const float excess = std::max(0.0F, sole.ankle.position.y - highest) * (1 - sole.hold);
  sole.ankle.position.y -= excess;
  sole.ball.y -= excess;
}

/// Moves a seated agent's feet back to the floor, or lets them dangle, after its body has been
/// raised or lowered to the seat.
void returnFeetToFloor(const PostProcessInput& input, const BodyPose& pose) {
  const float lift =
      input.agent.seatLift * input.weightIgnoringRide(PostProcessStep::FootPlacement);
  if (lift != 0) {
    BodyPose::Feet feet = pose.feet();
    for (Joint& foot : feet) {
      foot.position.y -= std::min(lift / input.agent.scale.y, 0.12F * pose.humanoid.legLength);
    }
    pose.placeFeet(feet);
  }
}

}  // namespace

void LegIk::apply(const PostProcessInput& input, const BodyPose& pose) {
  returnFeetToFloor(input, pose);
  using Mode = CloseUpSettings::FootPlacement;
  const Archetype& archetype = input.archetype;
  const Index style = input.agent.locomotionState.style;
  const bool isAllowed = style == noIndex || input.assets.styleOf(style).footprint;
  const Mode mode = isAllowed ? archetype.footPlacement : Mode::Off;
  const bool followsGround =
      !archetype.allowPitching && archetype.conformType != PlacementSettings::Conform::None;
  const float locking = mode != Mode::Off ? input.weightOf(PostProcessStep::FootLock) : 0;
  const float placing =
      mode == Mode::Full && followsGround ? input.weightOf(PostProcessStep::FootPlacement) : 0;
  if (locking <= 0 && placing <= 0) {
    *this = {};
    return;
  }
  Soles soles = {FootTarget(input, pose, 0), FootTarget(input, pose, 1)};
  lock_.apply(input, soles, locking);
  const float rise = placement_.apply(input, soles, placing) / input.agent.scale.y;
  pose.move(pose.humanoid.pelvis, upward * (rise - dropOf(input, pose, soles, rise)));

  const std::array<Limb, 2>& legs = pose.humanoid.legs;
  std::array<Quat, 2> rolls{};
  for (const int side : {0, 1}) {
    keepBelowHip(pose, legs[side], soles[side]);
    rolls[side] = liftHeel(soles[side], pose[legs[side].upper].position, reachOf(pose, legs[side]),
                           steepestRoll);
  }
  pose.placeFeet({soles[0].ankle, soles[1].ankle});
  for (const int side : {0, 1}) {
    if (legs[side].extra != noIndex) {
      pose.turn(legs[side].extra, glm::conjugate(rolls[side]));
    }
  }
}

float LegIk::dropOf(const PostProcessInput& input, const BodyPose& pose, const Soles& soles,
                    float rise) {
  const float size = pose.humanoid.legLength;
  // A walker lifts a heel before it lowers its hips. The rest of the roll covers the spring's lag.
  const float roll = 0.3F * steepestRoll * (1 - fadingOut(input.agent.speed, 0.1F, 0.6F));
  need_ *= decayed(8, input.elapsed);
  for (const int side : {0, 1}) {
    need_ = std::max(need_, dropFor(pose, pose.humanoid.legs[side], soles[side], rise, roll));
  }
  need_ = std::min(need_, 0.4F * size);
  return drop_.follow(need_, 0.065F, input.elapsed);
}

}  // namespace throng
