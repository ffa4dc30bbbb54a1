#include "model/mannequin/skeleton.h"

namespace throng {
namespace {

Attitude holdingBox(float /*t*/) {
  Attitude attitude = standing();
  attitude.chestTurn.x = -4;
  attitude.arms.fill({14, 5, 4, 66});
  attitude.palms = {Vec3(0.185F, 1.09F, 0.33F), Vec3(-0.185F, 1.09F, 0.33F)};
  return attitude;
}

/// At the right ear.
Attitude holdingPhone(float t) {
  Attitude attitude = standing();
  attitude.arms[1] = {42, 8, 12, 142};
  attitude.palms[1] = Vec3(-0.125F, 1.575F, 0.055F);
  attitude.headTurn = {5 + 2 * wave(3 * t), 0, 5};
  return attitude;
}

Attitude holdingUmbrella(float /*t*/) {
  Attitude attitude = standing();
  attitude.arms[1] = {16, 8, 30, 80};
  return attitude;
}

Attitude tired(float t) {
  Attitude attitude = standing();
  attitude.chestTurn.x = 17 + wave(t);
  attitude.headTurn.x = 30 + 2 * wave(t - 0.1F);
  attitude.arms.fill({18, 1, 22, 6});
  return attitude;
}

/// Both hands are out in front, from straight down to straight up.
Attitude aiming(float t) {
  Attitude attitude = standing();
  const Vec3 along(0, -wave(t / 2 + 0.25F), wave(t / 2));
  // At either end, the hands must pass in front of the body.
  const Vec3 hands = Vec3(0, 1.41F, 0.16F * std::abs(along.y)) + along * 0.53F;
  attitude.arms.fill({180 * t - 12, 0, 10, 14});
  attitude.palms = {hands + Vec3(0.022F, 0, 0), hands - Vec3(0.022F, 0, 0)};
  return attitude;
}

}  // namespace

std::vector<Recording> mannequinHolds() {
  return {perform("stand", 1, 1, [](float /*t*/) { return standing(); }),
          perform("holdBox", 1, 1, holdingBox),
          perform("holdPhone", 4, 24, holdingPhone),
          perform("holdUmbrella", 1, 1, holdingUmbrella),
          perform("tired", 4, 12, tired),
          perform("aimSweep", 1, 12, aiming)};
}

}  // namespace throng
