#include "simcore/anim/post_process/pose_post_process.h"

#include "simcore/anim/agent_mix.h"
#include "simcore/anim/post_process/busy_arms.h"
#include "simcore/anim/post_process/first_person.h"

namespace throng {
namespace {

Mix mixFor(const PostProcessInput& input) {
  if (!input.request.skips(PostProcessStep::LocomotionMode)) {
    return mixOf(input.assets, input.agent, input.ahead);
  }
  AnimatedAgent plain = input.agent;
  plain.stack = {};
  return mixOf(input.assets, plain, input.ahead);
}

Mix locomotionIn(const Mix& mix) {
  Mix own;
  for (const Layer& layer : mix.layers()) {
    if (layer.isLocomotion) {
      own.add(layer);
    }
  }
  return own;
}

}  // namespace

void PosePostProcess::pose(PostProcessInput input, PoseScratch& scratch,
                           std::span<BoneMatrix> matrices) {
  keepTime(input);
  const Rig& rig = *input.animSet.rig;
  const BodyPose pose(rig, input.animSet.humanoid, scratch.pose);
  const std::optional<AnimatedAgent> fidgeting = idleBreaks_.update(input);
  const Mix mix = fidgeting ? mixOf(input.assets, *fidgeting, input.ahead) : mixFor(input);
  aim_.update(input);

  scratch.blender.pose(rig, locomotionIn(mix), pose.joints);
  matching_.apply(input, pose, scratch);
  overlays_.apply(input, aim_, pose, scratch);
  scratch.spares[0].swap(pose.joints);
  scratch.blender.pose(rig, mix, pose.joints, scratch.spares[0]);
  if (pose.humanoid.isHumanoid) {
    adjustBody(input, pose, scratch);
  }

  const Vec3 shift = atHeight(input.request.keepsShift ? mix.shift : Vec2(0), 0);
  for (std::size_t bone = 0; bone < matrices.size(); ++bone) {
    pose.joints[bone].position += shift;
    matrices[bone] = matrixOf(rig.bones[bone], pose.joints[bone]);
  }
  if (pose.humanoid.isHumanoid) {
    eyes_ = pose.eyes();
    if (input.request.isFirstPerson) {
      hideHead(pose, matrices);
    }
  }
}

void PosePostProcess::adjustBody(const PostProcessInput& input, const BodyPose& pose,
                                 PoseScratch& scratch) {
  const HumanoidMap& humanoid = pose.humanoid;
  const PoseBlender& blender = scratch.blender;
  const std::array<float, 2> busy = busyArmsOf(input);
  keepArms(pose, scratch.spares[0], busy, scratch.spares[1]);
  lean_.apply(input, pose, blender.locomotionOn(humanoid.pelvis));
  squeeze_.apply(input, pose, blender.locomotionOn(humanoid.spine.back()));
  aim_.apply(pose);
  letPropsHang(input, pose, busy);
  if (input.request.isFirstPerson) {
    carryArmsWithView(input, aim_, pose);
  }
  rootOffset_.apply(input, pose);
  legs_.apply(input, pose);
  hands_.apply(input, pose,
               {std::max(busy[0], blender.locomotionOn(humanoid.arms[0].end)),
                std::max(busy[1], blender.locomotionOn(humanoid.arms[1].end))});
  reach_.apply(input, pose);
  cover_.apply(input, pose, scratch.spares[0]);
}

void PosePostProcess::keepTime(PostProcessInput& input) {
  // A frame's clock may jitter backwards a little. Anything more is a jump to another moment.
  constexpr double stumble = 0.02;
  constexpr double instant = 1e-4;
  const double now = input.seconds + input.ahead;
  const double elapsed = now - posedAt_;
  const bool isSameRun = elapsed > -stumble && elapsed <= memory &&
                         glm::distance(position_, input.root.position) < 1 + 20 * elapsed;
  if (!isSameRun) {
    *this = {};
  }
  input.isFirst = !isSameRun;
  input.elapsed = isSameRun && elapsed > instant ? static_cast<float>(elapsed) : 0;
  posedAt_ = input.isFirst || input.elapsed > 0 ? now : posedAt_;
  position_ = input.root.position;
}

}  // namespace throng
