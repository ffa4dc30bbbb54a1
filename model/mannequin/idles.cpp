#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

/// Returns 1 while `t` is between two moments, easing in and out over `edge`.
float heldBetween(float t, float start, float end, float edge) {
  return glm::smoothstep(start, start + edge, t) - glm::smoothstep(end - edge, end, t);
}

/// Puts the weight on the left leg at 1, and on the right at -1. That hip rises, and the shoulders
/// tilt the other way.
void shiftWeight(KeyPose& keyPose, float left) {
  keyPose.hips += Vec3(0.045F * left, -0.0065F * square(left), 0);
  keyPose.hipsTurn += Vec3(0, -3 * left, 4 * left);
  keyPose.chestTurn.z -= 0.5F * left;
  keyPose.headTurn.z += left;
  for (const int side : {0, 1}) {
    keyPose.arms[side][1] += 3.5F * std::max(0.0F, left * sideSigns[side]);
  }
}

void lookAside(KeyPose& keyPose, float degrees) {
  keyPose.headTurn += Vec3(0.06F * std::abs(degrees), degrees, 0);
  keyPose.chestTurn.y += 0.18F * degrees;
}

KeyPose breathing(float breaths) {
  KeyPose keyPose = standing();
  const float breath = wave(breaths);
  keyPose.chestTurn.x = -0.8F * breath;
  keyPose.headTurn.x = 0.6F * breath;
  for (ArmStance& arm : keyPose.arms) {
    arm += ArmStance(breath, 0.5F * breath, 0, breath);
  }
  return keyPose;
}

/// The mannequin rests on one leg, with the other foot out, and now and then looks to each side.
KeyPose restingOn(float t, int side) {
  const float left = sideSigns[side];
  KeyPose keyPose = breathing(3 * t);
  shiftWeight(keyPose, left * (0.95F - 0.45F * heldBetween(t, 0.5F, 0.95F, 0.15F)));
  FootStance& free = keyPose.feet[1 - side];
  free.ankle += Vec3(-0.015F * left, 0, 0.085F);
  free.yaw -= 12 * left;
  keyPose.arms[side] += ArmStance(-7, 2, 14, 16);
  lookAside(keyPose, left * (38 * heldBetween(t, 0.08F, 0.36F, 0.06F) -
                             27 * heldBetween(t, 0.58F, 0.8F, 0.05F)));
  return keyPose;
}

KeyPose swayingFromFootToFoot(float t) {
  KeyPose keyPose = breathing(3 * t);
  shiftWeight(keyPose, 0.9F * (2 * heldBetween(t, 0.15F, 0.78F, 0.13F) - 1));
  for (const int side : {0, 1}) {
    keyPose.feet[side].yaw += 5 * sideSigns[side];
    keyPose.arms[side] += ArmStance(-13, 5, 22, 26);
  }
  lookAside(keyPose,
            44 * heldBetween(t, 0.7F, 0.98F, 0.06F) - 18 * heldBetween(t, 0.25F, 0.5F, 0.05F));
  keyPose.headTurn.x += 14 * heldBetween(t, 0.02F, 0.2F, 0.05F);
  return keyPose;
}

KeyPose stooping(float t) {
  KeyPose keyPose = idling(t);
  keyPose.hips += Vec3(0, -0.014F, -0.035F);
  keyPose.hipsTurn.x += 3;
  keyPose.chestTurn.x += 16;
  keyPose.headTurn.x += 4;
  for (ArmStance& arm : keyPose.arms) {
    arm += ArmStance(8, 1, 8, 12);
  }
  return keyPose;
}

/// The mannequin stands with its arms as given, and nods now and then.
KeyPose listening(float t, float weight, std::array<ArmStance, 2> arms) {
  KeyPose keyPose = breathing(t);
  const float nod = square(std::max(0.0F, wave(t))) * wave(6 * t);
  shiftWeight(keyPose, weight + 0.3F * wave(t));
  keyPose.chestTurn.x += 1.5F * nod;
  keyPose.headTurn += Vec3(3 + 8 * nod, 0, 4 * wave(t));
  keyPose.arms = arms;
  return keyPose;
}

}  // namespace

KeyPose idling(float t) {
  KeyPose keyPose = breathing(t);
  shiftWeight(keyPose, 0.4F * wave(t));
  lookAside(keyPose, 14 * wave(t) * square(wave(t / 2)));
  return keyPose;
}

std::vector<SampledMotion> mannequinIdles() {
  const auto listen = [](const char* name, float weight, ArmStance left, ArmStance right) {
    return perform(name, 4, 60, [&](float t) { return listening(t, weight, {left, right}); });
  };
  return {perform("idle", 4, 40, idling),
          perform("idleOnLeft", 10, 80, [](float t) { return restingOn(t, 0); }),
          perform("idleOnRight", 11, 80, [](float t) { return restingOn(t, 1); }),
          perform("idleSwaying", 12, 90, swayingFromFootToFoot),
          perform("idleOld", 4, 40, stooping),
          listen("listen", 0, {6, 2, 48, 46}, {6, 2, 48, 46}),
          listen("listenArmsFolded", 0.6F, {20, 2, 72, 104}, {26, 2, 76, 96}),
          listen("listenHandOnHip", -0.7F, relaxed, {-22, 30, 52, 84}),
          listen("listenHandsBehind", 0.2F, {-26, 4, 85, 42}, {-26, 4, 85, 42})};
}

}  // namespace throng::inline model
