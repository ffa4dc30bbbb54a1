#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

KeyPose holdingBox(float /*t*/) {
  KeyPose keyPose = standing();
  keyPose.chestTurn.x = -4;
  keyPose.arms.fill({14, 5, 4, 66});
  keyPose.palms = {Vec3(0.185F, 1.09F, 0.33F), Vec3(-0.185F, 1.09F, 0.33F)};
  return keyPose;
}

/// The mannequin holds a phone at its right ear.
KeyPose holdingPhone(float t) {
  KeyPose keyPose = standing();
  keyPose.arms[1] = {42, 8, 12, 142};
  keyPose.palms[1] = Vec3(-0.125F, 1.575F, 0.055F);
  keyPose.headTurn = {5 + 2 * wave(3 * t), 0, 5};
  return keyPose;
}

KeyPose holdingUmbrella(float /*t*/) {
  KeyPose keyPose = standing();
  keyPose.arms[1] = {16, 8, 30, 80};
  return keyPose;
}

KeyPose tired(float t) {
  KeyPose keyPose = standing();
  keyPose.chestTurn.x = 17 + wave(t);
  keyPose.headTurn.x = 30 + 2 * wave(t - 0.1F);
  keyPose.arms.fill({18, 1, 22, 6});
  return keyPose;
}

KeyPose masculine(float /*t*/) {
  KeyPose keyPose = standing();
  keyPose.chestTurn.x = -2;
  keyPose.headTurn.x = 3;
  keyPose.arms.fill({0, 12, 34, 24});
  return keyPose;
}

KeyPose feminine(float /*t*/) {
  KeyPose keyPose = standing();
  keyPose.chestTurn.x = -4;
  keyPose.headTurn = {-2, 0, 2};
  keyPose.arms.fill({-5, 1, -24, 24});
  return keyPose;
}

/// Both hands are held out in front, and sweep from straight down to straight up.
KeyPose aiming(float t) {
  KeyPose keyPose = standing();
  const Vec3 along(0, -wave(t / 2 + 0.25F), wave(t / 2));
  // At either end, the hands must pass in front of the body.
  const Vec3 hands = Vec3(0, 1.41F, 0.16F * std::abs(along.y)) + along * 0.53F;
  keyPose.arms.fill({180 * t - 12, 0, 10, 14});
  keyPose.palms = {hands + Vec3(0.022F, 0, 0), hands - Vec3(0.022F, 0, 0)};
  return keyPose;
}

}  // namespace

std::vector<SampledMotion> mannequinHolds() {
  return {perform("stand", 1, 1, [](float /*t*/) { return standing(); }),
          perform("holdBox", 1, 1, holdingBox),
          perform("holdPhone", 4, 24, holdingPhone),
          perform("holdUmbrella", 1, 1, holdingUmbrella),
          perform("tired", 4, 12, tired),
          perform("masculine", 1, 1, masculine),
          perform("feminine", 1, 1, feminine),
          perform("aimSweep", 1, 12, aiming)};
}

}  // namespace throng::inline model
