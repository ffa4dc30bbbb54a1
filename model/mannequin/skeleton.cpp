#include "model/mannequin/skeleton.h"

#include "model/character/anatomy.h"
#include "simcore/anim/post_process/body_pose.h"
#include "simcore/base/angles.h"
#include "simcore/base/axes.h"

namespace throng::inline model {
namespace {

Quat turnFrom(Vec3 degrees) {
  return glm::quat_cast(transformOf(Vec3(0), degrees));
}

std::vector<Bone> makeBones() {
  using namespace joint;
  std::vector<Bone> bones = {
      {"Hips", noIndex, {0, 0.95F, 0}},      {"Spine", Hips, {0, 1.04F, -0.01F}},
      {"Spine1", Spine, {0, 1.17F, -0.01F}}, {"Spine2", Ribs, {0, 1.3F, -0.01F}},
      {"Neck", Chest, {0, 1.47F, -0.015F}},  {"Head", Neck, {0, 1.56F, 0}}};
  for (const int side : {0, 1}) {
    const std::string name = side == 0 ? "Left" : "Right";
    const float x = sideSigns[side];
    const Index own = side * toRight;
    bones.insert(bones.end(), {{name + "Shoulder", Chest, {0.03F * x, 1.425F, -0.005F}},
                               {name + "Arm", Collar + own, {0.178F * x, 1.41F, -0.01F}},
                               {name + "ForeArm", Arm + own, {0.212F * x, 1.13F, -0.015F}},
                               {name + "Hand", Forearm + own, {0.226F * x, 0.885F, -0.01F}},
                               {name + "UpLeg", Hips, {0.088F * x, 0.91F, 0}},
                               {name + "Leg", Thigh + own, {0.088F * x, 0.5F, 0.005F}},
                               {name + "Foot", Shin + own, {0.088F * x, 0.08F, -0.01F}},
                               {name + "ToeBase", Foot + own, {0.088F * x, 0.02F, 0.115F}}});
  }
  findBodyParts(bones);
  return bones;
}

class Posing {
 public:
  void turn(Index bone, Quat rotation) { joints[bone] = {rotation, placeOf(bone)}; }

  void reach(Index thigh, const FootStance& foot) {
    const Vec3 upper = offsetOf(thigh + 1);
    const Vec3 lower = offsetOf(thigh + 2);
    const float a = glm::length(upper);
    const float b = glm::length(lower);
    const Vec3 toAnkle = foot.ankle - placeOf(thigh);
    const Vec3 along = glm::normalize(toAnkle);
    const float distance = std::min(glm::length(toAnkle), a + b - 1e-4F);
    const Quat facing = turnFrom({0, foot.yaw, 0});
    const Vec3 bulge = glm::normalize(glm::cross(along, facing * Vec3(1, 0, 0)));
    const float down = (square(a) - square(b) + square(distance)) / (2 * distance);
    const Vec3 knee = along * down + bulge * std::sqrt(std::max(0.0F, square(a) - square(down)));
    turn(thigh, Quat(facing * upper, knee) * facing);
    turn(thigh + 1, Quat(facing * lower, along * distance - knee) * facing);
    turn(thigh + 2, turnFrom({foot.pitch, foot.yaw, 0}));
    turn(thigh + 3, turnFrom({foot.pitch - foot.toeBend, foot.yaw, 0}));
  }

  std::vector<Joint> joints = std::vector<Joint>(mannequinBones().size());

 private:
  static Vec3 offsetOf(Index bone) {
    return mannequinBones()[bone].position -
           mannequinBones()[mannequinBones()[bone].parent].position;
  }

  Vec3 placeOf(Index bone) const {
    const Joint& parent = joints[mannequinBones()[bone].parent];
    return parent.position + parent.rotation * offsetOf(bone);
  }
};

}  // namespace

const std::vector<Bone>& mannequinBones() {
  static const std::vector<Bone> bones = makeBones();
  return bones;
}

KeyPose blended(const KeyPose& from, const KeyPose& to, float share) {
  KeyPose keyPose{glm::mix(from.hips, to.hips, share), glm::mix(from.hipsTurn, to.hipsTurn, share),
                  glm::mix(from.chestTurn, to.chestTurn, share),
                  glm::mix(from.headTurn, to.headTurn, share)};
  for (const int side : {0, 1}) {
    const FootStance& one = from.feet[side];
    const FootStance& other = to.feet[side];
    keyPose.arms[side] = glm::mix(from.arms[side], to.arms[side], share);
    keyPose.feet[side] = {
        glm::mix(one.ankle, other.ankle, share), glm::mix(one.pitch, other.pitch, share),
        glm::mix(one.yaw, other.yaw, share), glm::mix(one.toeBend, other.toeBend, share)};
  }
  return keyPose;
}

void record(SampledMotion& recording, const KeyPose& keyPose) {
  using namespace joint;
  Posing frame;
  frame.joints[Hips] = {turnFrom(keyPose.hipsTurn), mannequinBones()[Hips].position + keyPose.hips};
  frame.turn(Spine, turnFrom(glm::mix(keyPose.hipsTurn, keyPose.chestTurn, 0.4F)));
  frame.turn(Ribs, turnFrom(glm::mix(keyPose.hipsTurn, keyPose.chestTurn, 0.75F)));
  frame.turn(Chest, turnFrom(keyPose.chestTurn));
  frame.turn(Neck, turnFrom(glm::mix(keyPose.chestTurn, keyPose.headTurn, 0.5F)));
  frame.turn(Head, turnFrom(keyPose.headTurn));
  for (const int side : {0, 1}) {
    const Index own = side * toRight;
    const ArmStance arm = keyPose.arms[side];
    const Quat upper = frame.joints[Chest].rotation *
                       turnFrom({-arm[0], 0, arm[1] * sideSigns[side]}) *
                       turnFrom({0, -arm[2] * sideSigns[side], 0});
    // The shoulder rises with an arm that is lifted high, and follows its swing a little.
    const float lift = glm::degrees(std::acos(
        std::clamp(glm::dot(upper * upward, frame.joints[Chest].rotation * upward), -1.0F, 1.0F)));
    frame.turn(Collar + own,
               frame.joints[Chest].rotation * turnFrom(Vec3(0, -0.12F * std::min(arm[0], 90.0F),
                                                            0.2F * std::max(0.0F, lift - 45)) *
                                                       sideSigns[side]));
    frame.turn(Arm + own, upper);
    frame.turn(Forearm + own, upper * turnFrom({-arm[3], 0, 0}));
    frame.turn(Hand + own, upper * turnFrom({-1.08F * arm[3], 0, 0}));
    frame.reach(Thigh + own, keyPose.feet[side]);
    if (const auto& palm = keyPose.palms[side]) {
      static const Rig rig{.bones = mannequinBones()};
      static const HumanoidMap humanoid(rig.bones);
      BodyPose(rig, humanoid, frame.joints).placePalm(side, *palm);
    }
  }
  recording.keys.insert(recording.keys.end(), frame.joints.begin(), frame.joints.end());
}

float wave(float turns) {
  return directionOfYaw(360 * turns).x;
}

}  // namespace throng::inline model
