#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

KeyPose shakingHands(float t) {
  KeyPose keyPose = standing();
  const float out = envelope(t, 0.22F);
  const float pump = wave(5 * t) * envelope(std::clamp((t - 0.25F) / 0.5F, 0.0F, 1.0F), 0.2F);
  raise(keyPose, 1, {32 + 3 * pump, 0, 22, 52 + 7 * pump}, out);
  keyPose.hips.z += 0.02F * out;
  keyPose.chestTurn = Vec3(6 + 1.5F * pump, 9, 0) * out;
  keyPose.headTurn.x = (4 + 3 * pump) * out;
  return keyPose;
}

/// The hands land at 0.36 of the way through.
KeyPose shoving(float t) {
  KeyPose keyPose = standing();
  const float up = glm::smoothstep(0.0F, 0.22F, t) - glm::smoothstep(0.6F, 1.0F, t);
  const float thrust = glm::smoothstep(0.25F, 0.42F, t) - glm::smoothstep(0.5F, 0.9F, t);
  for (const int side : {0, 1}) {
    raise(keyPose, side, glm::mix(ArmStance(12, 14, 8, 115), ArmStance(82, 4, 8, 14), thrust), up);
  }
  keyPose.hips += Vec3(0, -0.05F * up, 0.14F * thrust - 0.03F * up);
  keyPose.chestTurn.x = 16 * thrust;
  return keyPose;
}

/// The mannequin reels back by three quick steps, with its arms out.
KeyPose stumbling(float t) {
  constexpr float length = 1.1F;
  KeyPose keyPose = standing();
  const float struck = glm::smoothstep(0.0F, 0.12F, t) - glm::smoothstep(0.3F, 0.9F, t);
  const float gone = 1 - square(1 - std::min(t / 0.8F, 1.0F));
  keyPose.hips += Vec3(0, -0.09F * struck, -length * gone);
  keyPose.chestTurn = Vec3(-14 + 26 * glm::smoothstep(0.2F, 0.55F, t), 7, 4) * struck;
  keyPose.headTurn.x = 10 * struck;
  raise(keyPose, 0, {48, 42, 0, 38}, struck);
  raise(keyPose, 1, {28, 55, 0, 50}, struck);
  const auto step = [&](int side, float start, float end, float metres) {
    const float share = std::clamp((t - start) / (end - start), 0.0F, 1.0F);
    keyPose.feet[side].ankle +=
        Vec3(0, 0.1F * wave(share / 2), -metres * glm::smoothstep(0.0F, 1.0F, share));
  };
  step(1, 0.02F, 0.22F, 0.65F);
  step(0, 0.14F, 0.46F, length);
  step(1, 0.46F, 0.74F, length - 0.65F);
  return keyPose;
}

/// The mannequin shrinks back behind its open hands.
KeyPose warding(float t) {
  KeyPose keyPose = standing();
  keyPose.hips.y -= 0.035F;
  keyPose.chestTurn = {5 + wave(3 * t), 2 * wave(t), 0};
  keyPose.headTurn = {6, 3 * wave(t), 0};
  keyPose.arms[0] = {36 + 3 * wave(2 * t), 22, -18, 112 + 4 * wave(3 * t)};
  keyPose.arms[1] = {42 + 3 * wave(2 * t + 0.3F), 20, -14, 104 + 4 * wave(3 * t + 0.4F)};
  return keyPose;
}

KeyPose dancing(float t) {
  KeyPose keyPose = standing();
  const float sway = wave(4 * t);
  const float flourish = square(wave(t / 2));
  keyPose.hips += Vec3(0.09F * sway, -0.07F + 0.035F * wave(8 * t + 0.25F), 0);
  keyPose.hipsTurn = {0, 16 * wave(2 * t), 6 * sway};
  keyPose.chestTurn = {-3, 26 * wave(2 * t), -7 * sway};
  keyPose.headTurn = {-5 + 5 * wave(8 * t), 18 * wave(2 * t), 5 * sway};
  for (const int side : {0, 1}) {
    const float beat = sway * sideSigns[side];
    keyPose.arms[side] = glm::mix(ArmStance(28 + 26 * beat, 26, 20, 92 + 14 * beat),
                                  ArmStance(20, 112 + 38 * beat, -65, 42 - 22 * beat), flourish);
    const float lift = square(std::max(0.0F, -beat));
    keyPose.feet[side].ankle += Vec3(0.08F * sideSigns[side], 0.11F * lift, 0.1F * lift);
    keyPose.feet[side].pitch = 18 * lift;
  }
  return keyPose;
}

/// The mannequin rests its back on a wall 0.2 m behind it, with its arms folded and its feet out.
KeyPose leaning(float t) {
  KeyPose keyPose = standing();
  keyPose.hips = {0, -0.035F, -0.04F};
  keyPose.hipsTurn.x = -10;
  keyPose.chestTurn.x = -5 - 0.8F * wave(2 * t);
  keyPose.headTurn = {3, 24 * wave(t), 0};
  keyPose.arms = {ArmStance(20, 2, 72, 104), ArmStance(26, 2, 76, 96)};
  keyPose.feet[0].ankle += Vec3(0, 0, 0.2F);
  keyPose.feet[1].ankle += Vec3(0.04F, 0, 0.3F);
  return keyPose;
}

}  // namespace

std::vector<SampledMotion> mannequinEncounters() {
  return {perform("handshake", 2.6F, 65, shakingHands),
          perform("shove", 1.4F, 42, shoving),
          perform("stumble", 1.5F, 45, stumbling),
          perform("handsUp", 2, 40, warding),
          perform("dance", 4, 120, dancing),
          perform("lean", 6, 48, leaning)};
}

}  // namespace throng::inline model
