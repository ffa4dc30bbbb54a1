#include "simcore/closeup/close_up.h"

#include "simcore/closeup/first_person.h"
#include "simcore/world/agent_mix.h"

namespace throng {
namespace {

Mix mixFor(const Shot& shot) {
  if (!shot.request.skips(Step::LocomotionMode)) {
    return mixOf(shot.pack, shot.agent, shot.ahead);
  }
  AgentView plain = shot.agent;
  plain.stack = {};
  return mixOf(shot.pack, plain, shot.ahead);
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

void CloseUp::pose(Shot shot, Workbench& bench, std::span<BoneMatrix> matrices) {
  keepTime(shot);
  const Rig& rig = *shot.repertoire.rig;
  const BodyPose pose(rig, shot.repertoire.physique, bench.pose);
  const Mix mix = mixFor(shot);
  aim_.update(shot);

  bench.poser.pose(rig, locomotionIn(mix), pose.joints);
  matching_.apply(shot, pose, bench);
  overlays_.apply(shot, aim_, pose, bench);
  bench.spares[0].swap(pose.joints);
  bench.poser.pose(rig, mix, pose.joints, bench.spares[0]);
  if (pose.physique.isHumanoid) {
    adjustBody(shot, pose, bench);
  }

  const Vec3 shift = atHeight(shot.request.keepsShift ? mix.shift : Vec2(0), 0);
  for (std::size_t bone = 0; bone < matrices.size(); ++bone) {
    pose.joints[bone].position += shift;
    matrices[bone] = matrixOf(rig.bones[bone], pose.joints[bone]);
  }
  if (pose.physique.isHumanoid) {
    eyes_ = pose.eyes();
    if (shot.request.isFirstPerson) {
      hideHead(pose, matrices);
    }
  }
}

void CloseUp::adjustBody(const Shot& shot, const BodyPose& pose, Workbench& bench) {
  const Physique& physique = pose.physique;
  const Poser& poser = bench.poser;
  lean_.apply(shot, pose, poser.locomotionOn(physique.pelvis));
  aim_.apply(pose);
  if (shot.request.isFirstPerson) {
    carryArmsWithView(shot, aim_, pose);
  }
  rootOffset_.apply(shot, pose);
  legs_.apply(shot, pose);
  hands_.apply(
      shot, pose,
      {poser.locomotionOn(physique.arms[0].end), poser.locomotionOn(physique.arms[1].end)});
  reach_.apply(shot, pose);
  cover_.apply(shot, pose, bench.spares[0]);
}

void CloseUp::keepTime(Shot& shot) {
  // A frame's clock may stumble back a little. Anything more is a jump to another moment.
  constexpr double stumble = 0.02;
  constexpr double instant = 1e-4;
  const double now = shot.seconds + shot.ahead;
  const double elapsed = now - posedAt_;
  const bool isSameRun = elapsed > -stumble && elapsed <= memory &&
                         glm::distance(position_, shot.root.position) < 1 + 20 * elapsed;
  if (!isSameRun) {
    *this = {};
  }
  shot.isFirst = !isSameRun;
  shot.elapsed = isSameRun && elapsed > instant ? static_cast<float>(elapsed) : 0;
  posedAt_ = shot.isFirst || shot.elapsed > 0 ? now : posedAt_;
  position_ = shot.root.position;
}

}  // namespace throng
