#include "simcore/anim/post_process/foot_lock.h"

namespace throng {
namespace {

constexpr float stepSeconds = 0.3F;
// A foot that lands stays this many leg lengths up until it has stopped, for at most so many
// seconds.
constexpr float landingHeight = 0.02F;
constexpr float longestLanding = 0.12F;
// The limits of a lock, in leg lengths and in radians. Past these, the foot is dragged.
constexpr float greatestOffset = 0.3F;
constexpr float greatestTwist = 0.8F;

/// Returns the share of an offset that remains at this progress through a step.
float leftAt(float step) {
  return fadingOut(step, 0, 1);
}

}  // namespace

void FootLock::apply(const PostProcessInput& input, Soles& soles, float weight) {
  for (const int side : {0, 1}) {
    track(input, soles[side], feet_[side], !isStarted_);
  }
  isStarted_ = true;
  stepIfStrained(input);
  for (const int side : {0, 1}) {
    const Foot& foot = feet_[side];
    FootTarget& sole = soles[side];
    // Clips leave feet a little in the air, or drag them through the ground.
    const float settling = sole.lift < 0 ? -sole.lift : -sole.lift * foot.hold;
    // A foot is off the ground before it starts to swing.
    const float clearing =
        std::min(4 * foot.swing, 1.0F) * std::max(0.0F, 0.035F - std::max(sole.lift, 0.0F));
    const float stepping = 0.06F * std::sin(std::numbers::pi_v<float> * foot.step);
    const float landing = std::max(clearing, landingHeight - sole.lift);
    const float lift = weight * ((foot.isLanding ? landing : settling + clearing) + stepping);
    sole.turn(glm::angleAxis(weight * foot.twist, upward));
    sole.shift(input, atHeight(foot.offset * weight, lift * input.legLength()));
    sole.lift += lift;
    sole.hold = foot.hold;
  }
}

void FootLock::track(const PostProcessInput& input, const FootTarget& sole, Foot& foot,
                     bool isFirst) {
  const Vec2 ball = flat(input.inLevel(sole.ball));
  const Vec3 across = sole.ankle.rotation * leftward;
  const float yaw = input.yaw + std::atan2(-across.z, across.x);
  const Vec2 slide = ball - std::exchange(foot.ball, ball);
  const float level = input.root.position.y;
  const float rise = level - std::exchange(foot.level, level).value_or(level);
  const float spin = wrapRadians(yaw - std::exchange(foot.yaw, yaw));
  const float nearness = fadingOut(sole.lift, 0.025F, 0.06F);
  if (isFirst || input.elapsed <= 0) {
    foot.hold = isFirst ? nearness : foot.hold;
    return;
  }
  // A foot that skims the ground as it swings goes much faster than the body.
  const float size = input.legLength();
  const float skimming = 0.6F * size + 0.6F * input.agent.speed +
                         0.4F * size * std::abs(glm::radians(input.agent.turnRate));
  foot.swing = 1 - fadingOut(glm::length(slide) / input.elapsed, skimming, 1.5F * skimming);
  // A walker's foot that was held while it still reached forward would stay behind its place for
  // the whole stance, and the hips would have to drop for it. On stairs, a foot must stay on the
  // tread that it meets.
  foot.sinceSwing = foot.swing == 1 ? 0 : foot.sinceSwing + input.elapsed;
  foot.levelFor = std::abs(rise) < 0.1F * input.elapsed ? foot.levelFor + input.elapsed : 0;
  const bool walksOnLevel = foot.levelFor > 2 && input.agent.locomotionState.running < 0.5F;
  foot.isLanding =
      walksOnLevel && foot.sinceSwing < longestLanding && sole.ankle.position.z > 0 &&
      glm::dot(slide, input.agent.velocity) > 0.3F * square(input.agent.speed) * input.elapsed;
  foot.hold = nearness * (1 - foot.swing);

  float left = decayed(12 * (1 - foot.hold), input.elapsed);
  if (foot.step < 1) {
    const float before = leftAt(foot.step);
    foot.step = std::min(1.0F, foot.step + input.elapsed / stepSeconds);
    left = before > 0 ? leftAt(foot.step) / before : 0;
    foot.hold *= 1 - std::sin(std::numbers::pi_v<float> * foot.step);
  }
  foot.offset = limitLength((foot.offset - slide * (foot.isLanding ? 0 : foot.hold)) * left,
                            greatestOffset * size);
  // An ankle unwinds more slowly than a foot comes back under the body.
  const float twistLeft = foot.step < 1 ? left : decayed(7 * (1 - foot.hold), input.elapsed);
  foot.twist =
      std::clamp((foot.twist - spin * foot.hold) * twistLeft, -greatestTwist, greatestTwist);
}

void FootLock::stepIfStrained(const PostProcessInput& input) {
  const bool isStill = input.agent.speed < 0.05F && std::abs(input.agent.turnRate) < 5;
  stoodFor_ = isStill ? stoodFor_ + input.elapsed : 0;
  const auto isFirm = [](const Foot& foot) { return foot.hold > 0.9F && foot.step == 1; };
  const auto strainOf = [&](const Foot& foot) {
    return std::max(glm::length(foot.offset) / (greatestOffset * input.legLength()),
                    std::abs(foot.twist) / greatestTwist);
  };
  Foot& worse = *std::ranges::max_element(feet_, {}, strainOf);
  // Once the agent is at rest, it steps to correct smaller errors too.
  if (input.agent.speed < 0.5F * input.legLength() && std::ranges::all_of(feet_, isFirm) &&
      strainOf(worse) > (stoodFor_ > 0.3F ? 0.22F : 0.5F)) {
    worse.step = 0;
  }
}

}  // namespace throng
