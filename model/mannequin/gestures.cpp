#include "model/mannequin/skeleton.h"

namespace throng {
namespace {

constexpr ArmStance relaxed(1, 3, 12, 13);

/// From 0 up to 1 and back, over `edge` at each end.
float envelope(float t, float edge) {
  return glm::smoothstep(0.0F, edge, std::min(t, 1 - t));
}

void raise(Attitude& attitude, int side, ArmStance arm, float share) {
  attitude.arms[side] = glm::mix(relaxed, arm, share);
}

Attitude idling(float t) {
  Attitude attitude = standing();
  const float breath = wave(2 * t);
  attitude.hips += Vec3(0.02F * wave(t), -0.003F * square(wave(t)), 0);
  attitude.hipsTurn.z = 1.5F * wave(t);
  attitude.chestTurn = {-0.8F * breath, 2 * wave(t), -wave(t)};
  attitude.headTurn = {breath, 14 * wave(t) * square(wave(t / 2)), 0};
  attitude.arms[0] += ArmStance(breath, 0.5F * breath, 0, breath);
  attitude.arms[1] += ArmStance(breath, 0.5F * breath, 0, breath);
  return attitude;
}

Attitude waving(float t) {
  Attitude attitude = standing();
  const float up = envelope(t, 0.22F);
  raise(attitude, 1, {25, 88 + 7 * wave(4 * t), -70, 72 + 24 * wave(4 * t - 0.06F)}, up);
  attitude.chestTurn = Vec3(-2, -5, -4) * up;
  attitude.headTurn = Vec3(-4, -6, 3) * up;
  return attitude;
}

Attitude talking(float t) {
  Attitude attitude = idling(t);
  const float up = envelope(t, 0.12F);
  raise(attitude, 1, {10 + 7 * wave(3 * t), 8, 5 + 22 * wave(2 * t), 80 + 14 * wave(7 * t)}, up);
  raise(attitude, 0, {6, 7, 8 - 18 * wave(3 * t), 70 + 10 * wave(5 * t)},
        up * (0.55F - 0.45F * wave(t)));
  attitude.headTurn += Vec3(4 * wave(6 * t), 0, 3 * wave(2 * t)) * up;
  return attitude;
}

Attitude clapping(float t) {
  Attitude attitude = standing();
  const float up = envelope(t, 0.18F);
  for (const int side : {0, 1}) {
    raise(attitude, side, {24, 4, 55 - 26 * std::abs(wave(3 * t)), 88}, up);
  }
  attitude.headTurn.x = -3 * up;
  return attitude;
}

Attitude cheering(float t) {
  Attitude attitude = standing();
  const float up = envelope(t, 0.22F);
  const float pump = 0.5F + 0.5F * wave(3 * t);
  for (const int side : {0, 1}) {
    raise(attitude, side, {25, 135 - 22 * pump, -70, 22 + 42 * pump}, up);
  }
  attitude.hips.y -= 0.04F * pump * up;
  attitude.chestTurn.x = -5 * up;
  attitude.headTurn.x = -14 * up;
  return attitude;
}

Attitude pointing(float t) {
  Attitude attitude = standing();
  const float up = envelope(t, 0.26F);
  raise(attitude, 1, {92 + 2 * wave(2 * t), 10, 0, 8 + 130 * up * (1 - up)}, up);
  attitude.chestTurn = Vec3(2, 12, 0) * up;
  attitude.headTurn = Vec3(-3, -3, 0) * up;
  return attitude;
}

Attitude interacting(float t) {
  Attitude attitude = standing();
  const float up = envelope(t, 0.25F);
  raise(attitude, 1, {42 + 9 * wave(2 * t), 3, 14, 55 - 12 * wave(2 * t)}, up);
  raise(attitude, 0, {14, 3, 32, 72}, up);
  attitude.chestTurn = Vec3(8, 7, 0) * up;
  attitude.headTurn.x = 19 * up;
  return attitude;
}

Attitude sitting(float t) {
  Attitude attitude = seated();
  const Attitude idle = idling(t);
  attitude.chestTurn += idle.chestTurn;
  attitude.headTurn += idle.headTurn;
  return attitude;
}

Attitude cowering(float t) {
  Attitude attitude = standing();
  attitude.hips = {0.004F * wave(7 * t), -0.38F + 0.008F * wave(2 * t), -0.17F};
  attitude.hipsTurn.x = 28;
  attitude.chestTurn = {52 + wave(2 * t), 3 * wave(t), 0};
  attitude.headTurn = {62, 6 * wave(t), 0};
  attitude.arms.fill({112, 12, 30, 118 + 2 * wave(9 * t)});
  return attitude;
}

/// It shifts its weight, looks to each side, and then at its watch.
Attitude fidgeting(float t) {
  Attitude attitude = standing();
  const float looking = envelope(std::min(t / 0.55F, 1.0F), 0.2F) * wave(t / 0.55F);
  const float reading = envelope(std::max(0.0F, (t - 0.5F) / 0.5F), 0.35F);
  attitude.hips += Vec3(-0.035F, -0.006F, 0) * envelope(t, 0.25F);
  attitude.hipsTurn.z = -3 * envelope(t, 0.25F);
  attitude.chestTurn = {4 * reading, 9 * looking, 0};
  attitude.headTurn = {26 * reading, 42 * looking + 8 * reading, 0};
  raise(attitude, 0, {28, 22, 62, 96}, reading);
  return attitude;
}

/// Small steps on the spot, with the head leading. `way` is 1 for the left.
Attitude turning(float t, float way) {
  Attitude attitude = standing();
  attitude.hips += Vec3(-0.022F * wave(t), -0.012F, 0);
  attitude.chestTurn.y = 6 * way;
  attitude.headTurn.y = 20 * way;
  for (const int side : {0, 1}) {
    const float up = square(std::max(0.0F, wave(t) * sideSigns[side]));
    attitude.feet[side].ankle.y += 0.075F * up;
    attitude.feet[side].pitch = 7 * up;
  }
  return attitude;
}

/// The knees give, and it falls on its back.
Attitude dying(float t) {
  Attitude attitude = standing();
  const float struck = glm::smoothstep(0.0F, 0.1F, t) - glm::smoothstep(0.25F, 0.55F, t);
  const float sunk = square(std::clamp(t / 0.45F, 0.0F, 1.0F));
  const float fallen = glm::smoothstep(0.25F, 0.6F, t);
  const float slack = glm::smoothstep(0.45F, 0.85F, t);
  attitude.hips += Vec3(0, -0.83F * sunk, -0.42F * glm::smoothstep(0.1F, 0.5F, t));
  attitude.hipsTurn.x = -88 * fallen;
  attitude.chestTurn.x = 24 * struck - 89 * fallen;
  attitude.headTurn = {30 * struck - 84 * glm::smoothstep(0.33F, 0.66F, t), 12 * slack, 0};
  for (const int side : {0, 1}) {
    attitude.arms[side] = glm::mix(relaxed, ArmStance(-6, side == 0 ? 28 : 55, -60, 22), fallen) +
                          ArmStance(28, 0, 25, 65) * struck;
    FootStance& foot = attitude.feet[side];
    foot.ankle += Vec3(0.07F * sideSigns[side], -0.01F, side == 0 ? 0.42F : 0.36F) * slack;
    foot.pitch = -55 * slack;
    foot.yaw += 14 * sideSigns[side] * slack;
  }
  return attitude;
}

}  // namespace

Attitude standing() {
  return {
      .hips = {0, -0.006F, 0},
      .arms = {relaxed, relaxed},
      .feet = {FootStance{{0.1F, 0.08F, -0.01F}, 0, 5}, FootStance{{-0.1F, 0.08F, -0.01F}, 0, -5}}};
}

std::vector<Recording> mannequinGestures() {
  return {perform("idle", 4, 40, idling),
          perform("wave", 2, 60, waving),
          perform("talk", 4, 80, talking),
          perform("clap", 2, 60, clapping),
          perform("cheer", 2, 60, cheering),
          perform("point", 2, 40, pointing),
          perform("interact", 2, 40, interacting),
          perform("sit", 4, 40, sitting),
          perform("cower", 2, 60, cowering),
          perform("death", 2, 60, dying),
          perform("fidget", 4, 60, fidgeting),
          perform("turnLeft", 0.7F, 20, [](float t) { return turning(t, 1); }),
          perform("turnRight", 0.7F, 20, [](float t) { return turning(t + 0.5F, -1); })};
}

}  // namespace throng
