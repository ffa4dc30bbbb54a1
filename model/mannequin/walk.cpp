#include "model/mannequin/walk.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

namespace throng::inline model {
namespace {

constexpr float hipTurn = 6;

/// One leg seen from the side, as if it were the left. Each `Vec2` is forward, then up.
class WalkingLeg {
 public:
  explicit WalkingLeg(const WalkStyle& style) : style_(style) {}

  float hipsHeightAt(float phase) const {
    return style_.bounce * wave(2 * (phase - style_.crest) + 0.25F) +
           glm::dot(style_.ripple, Vec2(wave(4 * phase), wave(4 * phase + 0.25F))) - style_.drop;
  }

  /// `phase` is from 0 to 1. The foot is placed from where the hips were at the landing.
  FootStance footAt(float phase) const {
    return phase <= style_.duty ? planted(phase / style_.duty)
                                : swinging((phase - style_.duty) / (1 - style_.duty));
  }

 private:
  static float lengthBetween(Index bone, Index other) {
    return glm::distance(mannequinBones()[bone].position, mannequinBones()[other].position);
  }

  float stride() const { return style_.speed * style_.seconds; }

  Vec2 hipAt(float phase) const {
    const Vec3 hip = mannequinBones()[joint::Thigh].position;
    return {phase * stride() + hip.x * glm::radians(hipTurn) * wave(phase + 0.25F),
            hip.y + hipsHeightAt(phase)};
  }

  FootStance planted(float through) const {
    const float rise = std::max(0.0F, (through - style_.heelRise) / (1 - style_.heelRise));
    FootStance foot = rolledFoot(style_.pushOff * rise * rise * (0.4F + 0.6F * rise) -
                                 style_.strike * square(std::max(0.0F, 1 - through / 0.22F)));
    foot.ankle.z += style_.reach;
    return foot;
  }

  /// Returns the thigh's angle and the knee's bend that put the ankle where a foot has it.
  Vec2 anglesFor(const FootStance& foot, float phase) const {
    const Vec2 toAnkle = Vec2(foot.ankle.z, foot.ankle.y) - hipAt(phase);
    const float distance = std::min(glm::length(toAnkle), thigh_ + shin_);
    const auto opposite = [](float side, float one, float other) {
      return std::acos(std::clamp((square(one) + square(other) - square(side)) / (2 * one * other),
                                  -1.0F, 1.0F));
    };
    return {glm::degrees(std::atan2(toAnkle.x, -toAnkle.y) + opposite(shin_, thigh_, distance)),
            180 - glm::degrees(opposite(distance, thigh_, shin_))};
  }

  FootStance swinging(float through) const {
    const FootStance leaving = planted(1);
    const FootStance landing = planted(0);
    const float gap = (1 - style_.duty) / static_cast<float>(style_.swing.size() + 1);
    const auto inStance = [&](float phase) {
      return anglesFor(planted(phase / style_.duty), phase);
    };
    // The curve runs on into the stance at each end, so that the leg keeps its speed there.
    std::vector<Vec2> knots = {inStance(style_.duty - gap), inStance(style_.duty)};
    knots.insert(knots.end(), style_.swing.begin(), style_.swing.end());
    knots.insert(knots.end(), {inStance(0), inStance(gap)});
    const float place = through * static_cast<float>(style_.swing.size() + 1);
    const auto knot = std::min(static_cast<std::size_t>(place), style_.swing.size());
    const Vec2 angles = glm::catmullRom(knots[knot], knots[knot + 1], knots[knot + 2],
                                        knots[knot + 3], place - static_cast<float>(knot));
    const auto along = [](float degrees) {
      return Vec2(std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees)));
    };
    const Vec2 ankle = hipAt(glm::mix(style_.duty, 1.0F, through)) + thigh_ * along(angles.x) +
                       shin_ * along(angles.x - angles.y);
    // The foot soon hangs square to the shin, and then lifts its toes to land.
    const float hanging = glm::mix(leaving.pitch + 30 * through, angles.y - angles.x - 3,
                                   glm::smoothstep(0.0F, 0.45F, through));
    return {{0, ankle.y, ankle.x},
            glm::mix(hanging, landing.pitch, glm::smoothstep(0.6F, 1.0F, through)),
            0,
            leaving.toeBend * (1 - glm::smoothstep(0.0F, 0.4F, through))};
  }

  const WalkStyle& style_;
  float thigh_ = lengthBetween(joint::Thigh, joint::Shin);
  float shin_ = lengthBetween(joint::Shin, joint::Foot);
};

}  // namespace

FootStance rolledFoot(float pitch) {
  const Vec3 ankle = mannequinBones()[joint::Foot].position;
  const Vec3 pivot = pitch > 0 ? mannequinBones()[joint::Toe].position : Vec3(ankle.x, 0, -0.07F);
  const Vec3 rolled = pivot + transformPoint(rotationAbout(0, pitch), ankle - pivot);
  return {{0, rolled.y, rolled.z}, pitch, 0, std::max(pitch, 0.0F)};
}

KeyPose walkingAt(const WalkStyle& style, float phase) {
  const WalkingLeg leg(style);
  const float stride = style.speed * style.seconds;
  const float leftAhead = wave(phase + 0.25F);
  const float overLeft = wave(phase - style.duty / 2 + 0.25F);
  KeyPose keyPose{.hips = {0.3F * style.track * overLeft, leg.hipsHeightAt(phase), phase * stride},
                  .hipsTurn = {0.7F * style.lean, -hipTurn * leftAhead,
                               3 * style.hipSway * wave(phase + 0.08F)},
                  .chestTurn = {style.lean + style.stoop + 0.8F * wave(2 * phase - 0.1F),
                                0.26F * style.armSwing * leftAhead, -overLeft},
                  .headTurn = {0.4F * (style.lean + style.stoop), leftAhead, 0}};
  for (const int side : {0, 1}) {
    const float own = phase - 0.5F * static_cast<float>(side);
    const float strides = std::floor(own);
    FootStance& foot = keyPose.feet[side] = leg.footAt(own - strides);
    foot.ankle += Vec3(style.track * sideSigns[side], 0, (phase - own + strides) * stride);
    foot.yaw = style.toeOut * sideSigns[side];
    // An arm lags a little behind the other leg, and its forearm behind it.
    const float ahead = -wave(own + 0.22F);
    keyPose.arms[side] = {style.armSwing * ahead - 0.25F * style.elbow + 0.6F * style.stoop,
                          style.armsOut, 0.2F * style.elbow,
                          style.elbow - 0.6F * style.armSwing * wave(own + 0.16F)};
  }
  return keyPose;
}

}  // namespace throng::inline model
