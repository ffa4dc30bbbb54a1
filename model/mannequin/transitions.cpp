#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

/// How far a seated character's hips are behind where it stood, in metres.
constexpr float seatDepth = 0.42F;

KeyPose shifted(KeyPose keyPose, float forward) {
  keyPose.hips.z += forward;
  for (FootStance& foot : keyPose.feet) {
    foot.ankle.z += forward;
  }
  return keyPose;
}

/// Goes from standing at 0 to seated at 1, with the feet still. The chest leans out for balance.
KeyPose sinking(float t) {
  KeyPose keyPose = standing();
  const KeyPose end = shifted(seated(), -seatDepth);
  const float down = glm::smoothstep(0.05F, 0.8F, t);
  const float lean = glm::smoothstep(0.0F, 0.5F, t) - glm::smoothstep(0.6F, 1.0F, t);
  keyPose.hips = {0, glm::mix(keyPose.hips.y, end.hips.y, down),
                  end.hips.z * glm::smoothstep(0.0F, 0.85F, t)};
  keyPose.hipsTurn.x = end.hipsTurn.x * down + 30 * lean;
  keyPose.chestTurn.x = end.chestTurn.x * down + 36 * lean;
  keyPose.headTurn.x = 12 * lean;
  for (const int side : {0, 1}) {
    keyPose.arms[side] =
        glm::mix(keyPose.arms[side], end.arms[side], down) + ArmStance(14, 4, 0, 0) * lean;
  }
  return keyPose;
}

/// The mannequin covers 2.4 m, and swings its legs over a barrier 0.8 m high, with one hand down.
KeyPose vaulting(float t) {
  constexpr float length = 2.4F;
  KeyPose keyPose = standing();
  const auto arc = [t](float start, float end) {
    return square(wave(std::clamp((t - start) / (end - start), 0.0F, 1.0F) / 2));
  };
  const float air = arc(0.12F, 0.88F);
  keyPose.hips = {-0.1F * air, 0.2F * air - 0.13F * (arc(0, 0.34F) + arc(0.66F, 1)), length * t};
  keyPose.hipsTurn = Vec3(10, 0, 45) * air;
  keyPose.chestTurn = Vec3(32, 0, 28) * air + Vec3(12 * arc(0, 1), 0, 0);
  keyPose.headTurn.x = 10 * air;
  keyPose.arms = {glm::mix(keyPose.arms[0], ArmStance(35, 60, 0, 35), air),
                  glm::mix(keyPose.arms[1], ArmStance(30, -10, 0, 8), air)};
  for (const int side : {0, 1}) {
    const float start = side == 0 ? 0.02F : 0.1F;
    const float up = arc(start, start + 0.88F);
    keyPose.feet[side].ankle +=
        Vec3(0.42F * up, 0.88F * up, length * glm::smoothstep(start, start + 0.88F, t));
    keyPose.feet[side].pitch = 30 * up;
  }
  return keyPose;
}

}  // namespace

KeyPose seated() {
  KeyPose keyPose = standing();
  keyPose.hips = {0, -0.39F, 0};
  keyPose.hipsTurn.x = -12;
  keyPose.chestTurn.x = 6;
  for (const int side : {0, 1}) {
    keyPose.feet[side].ankle.z += seatDepth;
    keyPose.arms[side] = {18, 1, 24, 47};
  }
  return keyPose;
}

std::vector<SampledMotion> mannequinTransitions() {
  return {perform("sitDown", 1.4F, 42, sinking),
          perform("standUp", 1.3F, 39, [](float t) { return shifted(sinking(1 - t), seatDepth); }),
          perform("vault", 1.3F, 39, vaulting)};
}

}  // namespace throng::inline model
