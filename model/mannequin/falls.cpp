#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

/// The mannequin's knees give, and it falls on its back.
KeyPose dying(float t) {
  KeyPose keyPose = standing();
  const float struck = glm::smoothstep(0.0F, 0.1F, t) - glm::smoothstep(0.25F, 0.55F, t);
  const float sunk = square(std::clamp(t / 0.45F, 0.0F, 1.0F));
  const float fallen = glm::smoothstep(0.25F, 0.6F, t);
  const float slack = glm::smoothstep(0.45F, 0.85F, t);
  keyPose.hips += Vec3(0, -0.83F * sunk, -0.42F * glm::smoothstep(0.1F, 0.5F, t));
  keyPose.hipsTurn.x = -88 * fallen;
  keyPose.chestTurn.x = 24 * struck - 89 * fallen;
  keyPose.headTurn = {30 * struck - 84 * glm::smoothstep(0.33F, 0.66F, t), 12 * slack, 0};
  for (const int side : {0, 1}) {
    keyPose.arms[side] = glm::mix(relaxed, ArmStance(-6, side == 0 ? 28 : 55, -60, 22), fallen) +
                         ArmStance(28, 0, 25, 65) * struck;
    FootStance& foot = keyPose.feet[side];
    foot.ankle += Vec3(0.07F * sideSigns[side], -0.01F, side == 0 ? 0.42F : 0.36F) * slack;
    foot.pitch = -55 * slack;
    foot.yaw += 14 * sideSigns[side] * slack;
  }
  return keyPose;
}

/// Returns a crouch with the feet flat, from standing at 0 to a deep squat at 1.
KeyPose squatting(float depth, ArmStance arms) {
  KeyPose keyPose = standing();
  keyPose.hips += Vec3(0, -0.52F, -0.24F) * depth;
  keyPose.hipsTurn.x = 30 * depth;
  keyPose.chestTurn.x = 52 * depth;
  keyPose.headTurn.x = 18 * depth;
  keyPose.arms.fill(arms);
  return keyPose;
}

/// The mannequin sits up on its hands, draws its feet in, rocks onto them, and stands.
KeyPose gettingUp(float t) {
  KeyPose propped = dying(1);
  propped.hipsTurn.x = -48;
  propped.chestTurn.x = -24;
  propped.headTurn = {12, 0, 0};
  propped.arms.fill({-52, 16, 0, 38});
  KeyPose tucked = squatting(1, relaxed);
  tucked.hips = {0, -0.81F, -0.4F};
  tucked.hipsTurn.x = -22;
  tucked.chestTurn.x = 16;
  tucked.arms = {ArmStance(-14, 18, 0, 12), ArmStance(48, 10, 10, 30)};
  const std::array keys = {dying(1), propped, tucked, squatting(1, {72, 10, 10, 25}), standing()};
  constexpr std::array times = {0.0F, 0.22F, 0.42F, 0.66F, 1.0F};
  KeyPose keyPose = keys.front();
  for (std::size_t key = 1; key < keys.size(); ++key) {
    keyPose = blended(keyPose, keys[key],
                      glm::smoothstep(std::max(0.0F, times[key - 1] - 0.05F), times[key], t));
  }
  return keyPose;
}

KeyPose springing(float t) {
  const float up = glm::smoothstep(0.38F, 0.9F, t);
  return squatting(0.45F * (glm::smoothstep(0.0F, 0.38F, t) - up),
                   glm::mix(relaxed, ArmStance(-25, 10, 0, 25), glm::smoothstep(0.0F, 0.4F, t)) +
                       ArmStance(63, 14, 0, 17) * up);
}

KeyPose falling(float t) {
  KeyPose keyPose = standing();
  keyPose.chestTurn.x = 12;
  keyPose.headTurn.x = 16;
  for (const int side : {0, 1}) {
    const float flail = wave(t) * sideSigns[side];
    keyPose.arms[side] = {38 + 10 * flail, 42 - 8 * flail, 0, 42};
    keyPose.feet[side].ankle +=
        Vec3(0, 0.17F - 0.04F * sideSigns[side], 0.1F * sideSigns[side] + 0.04F * flail);
    keyPose.feet[side].pitch = 22;
  }
  return keyPose;
}

KeyPose landing(float t) {
  const float down = glm::smoothstep(-0.15F, 0.28F, t) - glm::smoothstep(0.3F, 1.0F, t);
  return squatting(0.55F * down, glm::mix(relaxed, ArmStance(52, 22, 0, 35), down));
}

}  // namespace

std::vector<SampledMotion> mannequinFalls() {
  return {perform("death", 2, 60, dying),        perform("knockDown", 1.4F, 42, dying),
          perform("getUp", 2.4F, 72, gettingUp), perform("jump", 0.5F, 15, springing),
          perform("fall", 1, 20, falling),       perform("land", 0.5F, 15, landing)};
}

}  // namespace throng::inline model
