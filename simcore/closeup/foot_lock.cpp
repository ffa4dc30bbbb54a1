#include "simcore/closeup/foot_lock.h"

namespace throng {
namespace {

constexpr float stepSeconds = 0.3F;
// In lengths of a leg, and radians. Past these, the foot is dragged.
constexpr float greatestOffset = 0.3F;
constexpr float greatestTwist = 0.8F;

/// What is left of an offset, part of the way through a step.
float leftAt(float step) {
  return fadingOut(step, 0, 1);
}

}  // namespace

void FootLock::apply(const Shot& shot, Soles& soles, float weight) {
  for (const int side : {0, 1}) {
    track(shot, soles[side], feet_[side], !isStarted_);
  }
  isStarted_ = true;
  stepIfStrained(shot);
  for (const int side : {0, 1}) {
    const Foot& foot = feet_[side];
    Sole& sole = soles[side];
    // Clips leave feet a little in the air, or drag them through the ground.
    const float settling = sole.lift < 0 ? -sole.lift : -sole.lift * foot.hold;
    // A foot is off the ground before it starts to swing.
    const float clearing =
        std::min(4 * foot.swing, 1.0F) * std::max(0.0F, 0.035F - std::max(sole.lift, 0.0F));
    const float stepping = 0.06F * std::sin(std::numbers::pi_v<float> * foot.step);
    const float lift = weight * (settling + clearing + stepping);
    sole.turn(glm::angleAxis(weight * foot.twist, upward));
    sole.shift(shot, atHeight(foot.offset * weight, lift * shot.legLength()));
    sole.lift += lift;
    sole.hold = foot.hold;
  }
}

void FootLock::track(const Shot& shot, const Sole& sole, Foot& foot, bool isFirst) {
  const Vec2 ball = flat(shot.inLevel(sole.ball));
  const Vec3 across = sole.ankle.rotation * leftward;
  const float yaw = shot.yaw + std::atan2(-across.z, across.x);
  const Vec2 slide = ball - std::exchange(foot.ball, ball);
  const float spin = wrapRadians(yaw - std::exchange(foot.yaw, yaw));
  const float nearness = fadingOut(sole.lift, 0.025F, 0.06F);
  if (isFirst || shot.elapsed <= 0) {
    foot.hold = isFirst ? nearness : foot.hold;
    return;
  }
  // A foot that skims the ground as it swings goes much faster than the body.
  const float size = shot.legLength();
  const float skimming = 0.6F * size + 0.6F * shot.agent.speed +
                         0.4F * size * std::abs(glm::radians(shot.agent.footwork.turnRate));
  foot.swing = 1 - fadingOut(glm::length(slide) / shot.elapsed, skimming, 1.5F * skimming);
  foot.hold = nearness * (1 - foot.swing);

  float left = decayed(12 * (1 - foot.hold), shot.elapsed);
  if (foot.step < 1) {
    const float before = leftAt(foot.step);
    foot.step = std::min(1.0F, foot.step + shot.elapsed / stepSeconds);
    left = before > 0 ? leftAt(foot.step) / before : 0;
    foot.hold *= 1 - std::sin(std::numbers::pi_v<float> * foot.step);
  }
  foot.offset = limitLength((foot.offset - slide * foot.hold) * left, greatestOffset * size);
  foot.twist = std::clamp((foot.twist - spin * foot.hold) * left, -greatestTwist, greatestTwist);
}

void FootLock::stepIfStrained(const Shot& shot) {
  const bool isStill = shot.agent.speed < 0.05F && std::abs(shot.agent.footwork.turnRate) < 5;
  stoodFor_ = isStill ? stoodFor_ + shot.elapsed : 0;
  const auto isFirm = [](const Foot& foot) { return foot.hold > 0.9F && foot.step == 1; };
  const auto strainOf = [&](const Foot& foot) {
    return std::max(glm::length(foot.offset) / (greatestOffset * shot.legLength()),
                    std::abs(foot.twist) / greatestTwist);
  };
  Foot& worse = *std::ranges::max_element(feet_, {}, strainOf);
  // Once it has come to rest, it tidies up smaller faults too.
  if (shot.agent.speed < 0.5F * shot.legLength() && std::ranges::all_of(feet_, isFirm) &&
      strainOf(worse) > (stoodFor_ > 0.3F ? 0.22F : 0.5F)) {
    worse.step = 0;
  }
}

}  // namespace throng
