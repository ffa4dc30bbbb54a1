#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

/// Lengths are in metres, and angles in degrees.
struct GaitStyle {
  const char* name;
  float speed;
  float seconds;
  float duty;     ///< The fraction of the cycle for which a foot is down.
  float reach;    ///< How far ahead of the hips the foot lands.
  float track;    ///< The distance from the centre line to each foot.
  float strike;   ///< The angle of the toes above the ground as the heel lands.
  float pushOff;  ///< The angle of the heel above the ground as the toes leave.
  float lift;     ///< How high the foot lifts as it swings.
  float crouch;
  float bounce;  ///< A walker is highest over the planted foot, and a runner lowest.
  float lean;
  float armSwing;
  float elbow;
};

constexpr auto styles = std::to_array<GaitStyle>({
    {"walk", 1.34F, 1.06F, 0.6F, 0.32F, 0.075F, 17, 55, 0.065F, 0.031F, 0.019F, 2, 19, 20},
    {"jog", 2.6F, 0.74F, 0.38F, 0.25F, 0.06F, 9, 52, 0.17F, 0.055F, -0.026F, 7, 27, 80},
    {"run", 3.8F, 0.68F, 0.3F, 0.26F, 0.05F, 6, 58, 0.27F, 0.062F, -0.03F, 11, 40, 88},
    {"start", 1.34F, 1.06F, 0.6F, 0.29F, 0.075F, 12, 55, 0.065F, 0.036F, 0.019F, 9, 22, 28},
    {"stop", 1.34F, 1.06F, 0.6F, 0.33F, 0.075F, 17, 48, 0.06F, 0.04F, 0.019F, -3, 11, 24},
});

/// Returns a planted foot, which rolls over its heel and then its ball. `through` runs from 0 at
/// the landing to 1 at the push-off.
FootStance planted(const GaitStyle& style, float through) {
  const float pitch = style.pushOff * square(std::max(0.0F, (through - 0.48F) / 0.52F)) -
                      style.strike * square(std::max(0.0F, 1 - through / 0.22F));
  const Vec3 ankle = mannequinBones()[joint::Foot].position;
  const Vec3 pivot = pitch > 0 ? mannequinBones()[joint::Toe].position : Vec3(ankle.x, 0, -0.07F);
  const Vec3 rolled = pivot + transformPoint(rotationAbout(0, pitch), ankle - pivot);
  return {{0, rolled.y, rolled.z + style.reach}, pitch, 0, std::max(pitch, 0.0F)};
}

/// `phase` counts cycles from a landing.
FootStance footAt(const GaitStyle& style, float phase) {
  const float stride = style.speed * style.seconds;
  const float cycle = std::floor(phase);
  FootStance foot = planted(style, std::min(1.0F, (phase - cycle) / style.duty));
  if (const float swing = (phase - cycle - style.duty) / (1 - style.duty); swing > 0) {
    const FootStance next = planted(style, 0);
    const float eased = glm::smoothstep(0.0F, 1.0F, swing);
    foot.ankle = glm::mix(foot.ankle, next.ankle + Vec3(0, 0, stride), eased);
    foot.ankle.y += style.lift * wave(swing / 2) * (1.55F - 1.25F * swing);
    foot.pitch =
        glm::mix(foot.pitch, next.pitch, eased) + 170 * style.lift * wave(swing / 2) * (1 - swing);
    foot.toeBend *= 1 - glm::smoothstep(0.0F, 0.4F, swing);
  }
  foot.ankle.z += cycle * stride;
  return foot;
}

KeyPose strideAt(const GaitStyle& style, float phase) {
  const float stride = style.speed * style.seconds;
  const float overFoot = phase - style.duty / 2;
  const float leftAhead = -wave(overFoot + (style.duty < 0.5F ? 0.05F : 0));
  const float sway = wave(overFoot + 0.25F);
  KeyPose keyPose{
      .hips = {0.25F * style.track * sway, style.bounce * wave(2 * overFoot + 0.25F) - style.crouch,
               phase * stride},
      .hipsTurn = {0.7F * style.lean, -6 * leftAhead, 3 * wave(overFoot + 0.35F)},
      .chestTurn = {style.lean + 0.8F * wave(2 * overFoot), 0.26F * style.armSwing * leftAhead,
                    -sway},
      .headTurn = {0.4F * style.lean, leftAhead, 0}};
  for (const int side : {0, 1}) {
    const float half = 0.5F * static_cast<float>(side);
    FootStance& foot = keyPose.feet[side] = footAt(style, phase - half);
    foot.ankle += Vec3(style.track * sideSigns[side], 0, half * stride);
    const float ahead = -leftAhead * sideSigns[side];
    keyPose.arms[side] = {style.armSwing * ahead - 0.15F * style.elbow, 3 + 0.06F * style.elbow,
                          0.2F * style.elbow, style.elbow + 11 * ahead};
  }
  return keyPose;
}

}  // namespace

std::vector<SampledMotion> mannequinGaits() {
  std::vector<SampledMotion> recordings;
  recordings.reserve(styles.size());
  for (const GaitStyle& style : styles) {
    recordings.push_back(perform(style.name, style.seconds, 48,
                                 [&](float phase) { return strideAt(style, phase); }));
  }
  return recordings;
}

}  // namespace throng::inline model
