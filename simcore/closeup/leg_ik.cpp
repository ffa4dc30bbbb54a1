#include "simcore/closeup/leg_ik.h"

namespace throng {
namespace {

/// How much further down the hip must go, after it has risen by `rise`.
float dropFor(const BodyPose& pose, const Limb& leg, const Sole& sole, float rise) {
  const Vec3 hip = pose[leg.upper].position;
  const float longest =
      std::max(glm::distance(hip, pose[leg.end].position), 0.99F * pose.lengthOf(leg));
  const Vec3 toAnkle = sole.ankle.position - hip - upward * rise;
  const float down = std::sqrt(std::max(0.0F, square(longest) - lengthSquared(flat(toAnkle))));
  return (-toAnkle.y - down) * fadingOut(sole.lift, 0.03F, 0.15F);
}

}  // namespace

void LegIk::apply(const Shot& shot, const BodyPose& pose) {
  using Mode = CloseUpStyle::FootPlacement;
  const Archetype& archetype = shot.archetype;
  const Index style = shot.agent.footwork.style;
  const bool isAllowed = style == noIndex || shot.pack.behaviors[style].footprint;
  const Mode mode = isAllowed ? archetype.footPlacement : Mode::Off;
  const bool followsGround =
      !archetype.allowPitching && archetype.conformType != Posture::Conform::None;
  const float locking = mode != Mode::Off ? shot.weightOf(Step::FootLock) : 0;
  const float placing =
      mode == Mode::Full && followsGround ? shot.weightOf(Step::FootPlacement) : 0;
  if (locking <= 0 && placing <= 0) {
    *this = {};
    return;
  }
  Soles soles = {Sole(shot, pose, 0), Sole(shot, pose, 1)};
  lock_.apply(shot, soles, locking);
  const float rise = placement_.apply(shot, soles, placing) / shot.agent.scale.y;
  drop_ *= decayed(8, shot.elapsed);
  for (const int side : {0, 1}) {
    drop_ = std::max(drop_, dropFor(pose, pose.physique.legs[side], soles[side], rise));
  }
  drop_ = std::min(drop_, 0.4F * pose.physique.legLength);
  pose.move(pose.physique.pelvis, upward * (rise - drop_));
  pose.placeFeet({soles[0].ankle, soles[1].ankle});
}

}  // namespace throng
