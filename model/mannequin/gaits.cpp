#include "model/mannequin/walk.h"

namespace throng::inline model {
namespace {

// These are fitted to the hips and knees of a walker in the CMU motion capture database, subject 7.
constexpr WalkLegs slowLegs = {
    1,       1.34F,
    0.627F,  0.325F,
    0.0424F, 0.0148F,
    0.291F,  0.646F,
    50,      {{{-2.5F, 57.9F}, {13.9F, 62.7F}, {28.6F, 54.3F}, {32.7F, 25.3F}}},
    12,      {-0.0011F, -0.0018F}};
constexpr WalkLegs usualLegs = {
    1.34F,   1.09F,
    0.583F,  0.348F,
    0.0366F, 0.0226F,
    0.273F,  0.611F,
    40,      {{{-5.3F, 52.6F}, {12, 62.6F}, {26.5F, 55.2F}, {32.6F, 22.9F}}},
    17,      {-0.0018F, 0.0008F}};
constexpr WalkLegs briskLegs = {
    1.95F,   0.88F,
    0.56F,   0.381F,
    0.0579F, 0.0205F,
    0.275F,  0.588F,
    55,      {{{-5.8F, 61.9F}, {14.3F, 69.3F}, {31, 59.5F}, {37.5F, 29.3F}}},
    14,      {0.0008F, 0.0012F}};

/// Each of these has variants for other speeds, whose names end in "Slow" and "Brisk".
constexpr auto manners = std::to_array<std::pair<const char*, WalkManner>>({
    {"walk", {}},
    {"walkLight",
     {.track = 0.042F,
      .toeOut = 2,
      .hipSway = 1.8F,
      .lean = 0.5F,
      .armSwing = 14,
      .armsOut = 5,
      .elbow = 21}},
    {"walkHeavy",
     {.track = 0.085F, .toeOut = 9, .hipSway = 0.5F, .lean = -1, .armSwing = 13, .armsOut = 10}},
    {"walkLively", {.lean = 3, .armSwing = 27, .armsOut = 7, .elbow = 26}},
    {"walkOld",
     {.track = 0.075F,
      .toeOut = 8,
      .hipSway = 0.5F,
      .lean = 5,
      .stoop = 12,
      .armSwing = 7,
      .elbow = 26}},
});

/// A way of running. Lengths are in metres, and angles in degrees.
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
  float bounce;  ///< Negative, since a runner is lowest over the planted foot.
  float lean;
  float armSwing;
  float elbow;
};

constexpr auto styles = std::to_array<GaitStyle>({
    {"jog", 2.6F, 0.74F, 0.38F, 0.25F, 0.06F, 9, 52, 0.17F, 0.055F, -0.026F, 7, 27, 80},
    {"run", 3.8F, 0.68F, 0.3F, 0.26F, 0.05F, 6, 58, 0.27F, 0.062F, -0.03F, 11, 40, 88},
});

/// Returns a planted foot, which rolls over its heel and then its ball. `through` runs from 0 at
/// the landing to 1 at the push-off.
FootStance planted(const GaitStyle& style, float through) {
  const float pitch = style.pushOff * square(std::max(0.0F, (through - 0.48F) / 0.52F)) -
                      style.strike * square(std::max(0.0F, 1 - through / 0.22F));
  FootStance foot = rolledFoot(pitch);
  foot.ankle.z += style.reach;
  return foot;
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
  const float leftAhead = -wave(overFoot + 0.05F);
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

/// The leading foot steps out, and the other closes up to it. `way` is 1 for the left.
KeyPose sidestepAt(float t, float way) {
  constexpr float length = 0.5F;
  KeyPose keyPose = standing();
  keyPose.hips += Vec3(way * length * t, -0.03F - 0.02F * square(wave(t / 2)), 0);
  for (const int side : {0, 1}) {
    const float start = sideSigns[side] == way ? 0 : 0.5F;
    const float swing = std::clamp((t - start) / 0.42F, 0.0F, 1.0F);
    FootStance& foot = keyPose.feet[side];
    foot.ankle.x =
        0.075F * sideSigns[side] + way * length * (glm::smoothstep(0.0F, 1.0F, swing) - 0.04F);
    foot.ankle.y += 0.05F * wave(swing / 2);
    keyPose.arms[side][1] += 4 * square(wave(t / 2));
  }
  return keyPose;
}

KeyPose backingAt(float t) {
  const WalkStyle style{slowLegs, {.track = 0.07F, .lean = 4, .armSwing = 8}};
  KeyPose keyPose = walkingAt(style, 1 - t);
  keyPose.hips.z -= style.speed * style.seconds;
  for (FootStance& foot : keyPose.feet) {
    foot.ankle.z -= style.speed * style.seconds;
  }
  return keyPose;
}

SampledMotion walk(const std::string& name, const WalkStyle& style) {
  return perform(name.c_str(), style.seconds, 48,
                 [&](float phase) { return walkingAt(style, phase); });
}

}  // namespace

std::vector<SampledMotion> mannequinGaits() {
  std::vector<SampledMotion> recordings;
  for (auto [name, manner] : manners) {
    const bool isSlow = manner.stoop > 0;
    recordings.push_back(walk(name, {isSlow ? slowLegs : usualLegs, manner}));
    if (!isSlow) {
      WalkManner ambling = manner;
      ambling.armSwing *= 0.7F;
      recordings.push_back(walk(name + std::string("Slow"), {slowLegs, ambling}));
    }
    manner.armSwing *= 1.35F;
    manner.elbow *= 1.4F;
    manner.lean += 2;
    recordings.push_back(
        walk(name + std::string("Brisk"), {isSlow ? usualLegs : briskLegs, manner}));
  }
  recordings.insert(recordings.end(),
                    {walk("start", {usualLegs, {.lean = 9, .armSwing = 20, .elbow = 28}}),
                     walk("stop", {usualLegs, {.lean = -3, .armSwing = 10, .elbow = 24}}),
                     perform("walkBack", slowLegs.seconds, 48, backingAt),
                     perform("stepLeft", 0.9F, 36, [](float t) { return sidestepAt(t, 1); }),
                     perform("stepRight", 0.9F, 36, [](float t) { return sidestepAt(t, -1); })});
  for (const GaitStyle& style : styles) {
    recordings.push_back(perform(style.name, style.seconds, 48,
                                 [&](float phase) { return strideAt(style, phase); }));
  }
  return recordings;
}

}  // namespace throng::inline model
