#include "simcore/anim/post_process/sole.h"

namespace throng {

FootTarget::FootTarget(const PostProcessInput& input, const BodyPose& pose, int side) {
  const Limb& leg = pose.humanoid.legs[side];
  const float size = pose.humanoid.legLength;
  const Vec3 joint = pose.rig.bones[leg.end].position;
  const Vec3 restingBall = leg.extra != noIndex ? pose.rig.bones[leg.extra].position
                                                : Vec3(joint.x, 0, joint.z + 0.15F * size);
  const Vec3 restingHeel(joint.x, 0, joint.z - 0.07F * size);
  ankle = pose[leg.end];
  ball = pose.pointOn(leg.end, restingBall);
  ballToHeel = glm::length(flat(restingBall - restingHeel)) * input.agent.scale.z;
  const float ballLift = (ball.y - restingBall.y) / size;
  const float heelLift = pose.pointOn(leg.end, restingHeel).y / size;
  lift = std::min(ballLift, heelLift);
  onBall = fadingOut(ballLift - heelLift, 0, 0.015F);
}

void FootTarget::shift(const PostProcessInput& input, Vec3 inLevel) {
  const Vec3 own = input.ownVector(inLevel);
  ankle.position += own;
  ball += own;
}

void FootTarget::turn(Quat by) {
  const Vec3 pivot = atHeight(flat(ball), 0);
  ankle = {by * ankle.rotation, pivot + by * (ankle.position - pivot)};
  ball = pivot + by * (ball - pivot);
}

}  // namespace throng
