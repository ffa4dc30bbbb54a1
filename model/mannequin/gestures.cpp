#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

KeyPose waving(float t) {
  KeyPose keyPose = standing();
  const float up = envelope(t, 0.22F);
  raise(keyPose, 1, {25, 88 + 7 * wave(4 * t), -70, 72 + 24 * wave(4 * t - 0.06F)}, up);
  keyPose.chestTurn = Vec3(-2, -5, -4) * up;
  keyPose.headTurn = Vec3(-4, -6, 3) * up;
  return keyPose;
}

KeyPose talking(float t) {
  KeyPose keyPose = idling(t);
  const float up = envelope(t, 0.12F);
  raise(keyPose, 1, {10 + 7 * wave(3 * t), 8, 5 + 22 * wave(2 * t), 80 + 14 * wave(7 * t)}, up);
  raise(keyPose, 0, {6, 7, 8 - 18 * wave(3 * t), 70 + 10 * wave(5 * t)},
        up * (0.55F - 0.45F * wave(t)));
  keyPose.headTurn += Vec3(4 * wave(6 * t), 0, 3 * wave(2 * t)) * up;
  return keyPose;
}

KeyPose clapping(float t) {
  KeyPose keyPose = standing();
  const float up = envelope(t, 0.18F);
  for (const int side : {0, 1}) {
    raise(keyPose, side, {24, 4, 55 - 26 * std::abs(wave(3 * t)), 88}, up);
  }
  keyPose.headTurn.x = -3 * up;
  return keyPose;
}

KeyPose cheering(float t) {
  KeyPose keyPose = standing();
  const float up = envelope(t, 0.22F);
  const float pump = 0.5F + 0.5F * wave(3 * t);
  for (const int side : {0, 1}) {
    raise(keyPose, side, {25, 135 - 22 * pump, -70, 22 + 42 * pump}, up);
  }
  keyPose.hips.y -= 0.04F * pump * up;
  keyPose.chestTurn.x = -5 * up;
  keyPose.headTurn.x = -14 * up;
  return keyPose;
}

KeyPose pointing(float t) {
  KeyPose keyPose = standing();
  const float up = envelope(t, 0.26F);
  raise(keyPose, 1, {92 + 2 * wave(2 * t), 10, 0, 8 + 130 * up * (1 - up)}, up);
  keyPose.chestTurn = Vec3(2, 12, 0) * up;
  keyPose.headTurn = Vec3(-3, -3, 0) * up;
  return keyPose;
}

KeyPose interacting(float t) {
  KeyPose keyPose = standing();
  const float up = envelope(t, 0.25F);
  raise(keyPose, 1, {42 + 9 * wave(2 * t), 3, 14, 55 - 12 * wave(2 * t)}, up);
  raise(keyPose, 0, {14, 3, 32, 72}, up);
  keyPose.chestTurn = Vec3(8, 7, 0) * up;
  keyPose.headTurn.x = 19 * up;
  return keyPose;
}

KeyPose sitting(float t) {
  KeyPose keyPose = seated();
  const KeyPose idle = idling(t);
  keyPose.chestTurn += idle.chestTurn;
  keyPose.headTurn += idle.headTurn;
  return keyPose;
}

KeyPose cowering(float t) {
  KeyPose keyPose = standing();
  keyPose.hips = {0.004F * wave(7 * t), -0.38F + 0.008F * wave(2 * t), -0.17F};
  keyPose.hipsTurn.x = 28;
  keyPose.chestTurn = {52 + wave(2 * t), 3 * wave(t), 0};
  keyPose.headTurn = {62, 6 * wave(t), 0};
  keyPose.arms.fill({112, 12, 30, 118 + 2 * wave(9 * t)});
  return keyPose;
}

/// The mannequin shifts its weight, looks to each side, and then looks at its wristwatch.
KeyPose fidgeting(float t) {
  KeyPose keyPose = standing();
  const float looking = envelope(std::min(t / 0.55F, 1.0F), 0.2F) * wave(t / 0.55F);
  const float reading = envelope(std::max(0.0F, (t - 0.5F) / 0.5F), 0.35F);
  keyPose.hips += Vec3(-0.035F, -0.006F, 0) * envelope(t, 0.25F);
  keyPose.hipsTurn.z = -3 * envelope(t, 0.25F);
  keyPose.chestTurn = {4 * reading, 9 * looking, 0};
  keyPose.headTurn = {26 * reading, 42 * looking + 8 * reading, 0};
  raise(keyPose, 0, {28, 22, 62, 96}, reading);
  return keyPose;
}

/// The mannequin takes small steps on the spot, with the head leading. `way` is 1 for a left turn.
KeyPose turning(float t, float way) {
  KeyPose keyPose = standing();
  keyPose.hips += Vec3(-0.022F * wave(t), -0.012F, 0);
  keyPose.chestTurn.y = 6 * way;
  keyPose.headTurn.y = 20 * way;
  for (const int side : {0, 1}) {
    const float up = square(std::max(0.0F, wave(t) * sideSigns[side]));
    keyPose.feet[side].ankle.y += 0.075F * up;
    keyPose.feet[side].pitch = 7 * up;
  }
  return keyPose;
}

}  // namespace

float envelope(float t, float edge) {
  return glm::smoothstep(0.0F, edge, std::min(t, 1 - t));
}

void raise(KeyPose& keyPose, int side, ArmStance arm, float share) {
  keyPose.arms[side] = glm::mix(relaxed, arm, share);
}

KeyPose standing() {
  return {
      .hips = {0, -0.003F, 0},
      .arms = {relaxed, relaxed},
      .feet = {FootStance{{0.1F, 0.08F, -0.01F}, 0, 5}, FootStance{{-0.1F, 0.08F, -0.01F}, 0, -5}}};
}

std::vector<SampledMotion> mannequinGestures() {
  return {perform("wave", 2, 60, waving),
          perform("talk", 4, 80, talking),
          perform("clap", 2, 60, clapping),
          perform("cheer", 2, 60, cheering),
          perform("point", 2, 40, pointing),
          perform("interact", 2, 40, interacting),
          perform("sit", 4, 40, sitting),
          perform("cower", 2, 60, cowering),
          perform("fidget", 4, 60, fidgeting),
          perform("turnLeft", 0.7F, 20, [](float t) { return turning(t, 1); }),
          perform("turnRight", 0.7F, 20, [](float t) { return turning(t + 0.5F, -1); })};
}

}  // namespace throng::inline model
