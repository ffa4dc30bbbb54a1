#include "simcore/anim/post_process/foot_placement.h"

namespace throng {
namespace {

/// Seconds over which a change of target is smoothed.
constexpr float footLag = 0.03F;
constexpr float bodyLag = 0.1F;

/// Returns the metres that a gait cycle covers.
float strideOf(const PostProcessInput& input) {
  return input.agent.speed / std::max(input.agent.locomotionState.cadence, 0.5F);
}

bool areOnOnePlane(const Foothold& a, const Foothold& b) {
  return std::abs(a.heightAt(b.spot) - b.height) < 0.01F;
}

/// Returns the foothold for `spot`. A foot that is well into its swing keeps its chosen tread.
Foothold chooseFoothold(const PostProcessInput& input, const FootTarget& sole, Vec2 spot,
                        const std::optional<Foothold>& chosen, float level) {
  const GroundProbe probe(input, sole);
  if (chosen && glm::distance(chosen->spot, spot) < 0.002F) {
    return *chosen;
  }
  const Foothold below = probe.under(spot);
  if (chosen && areOnOnePlane(*chosen, below) && probe.mismatchOf(below) < 0.01F) {
    return below;
  }
  const bool isInReach = chosen && glm::distance(chosen->spot, spot) < 0.27F * input.legLength();
  return isInReach ? *chosen : probe.bestNear(spot, level);
}

}  // namespace

float FootPlacement::apply(const PostProcessInput& input, Soles& soles, float weight) {
  if (weight <= 0) {
    *this = {};
    return 0;
  }
  place(input, soles[0], feet_[0], weight);
  place(input, soles[1], feet_[1], weight);
  body_.follow(bodyLevel(0.55F * input.legLength()), bodyLag, input.elapsed);
  // On the way down the body must not lag, so the spring's lag is partly cancelled.
  const float level = body_.value() + std::min(body_.rate(), 0.0F) * bodyLag / 2;
  const float rise = level - input.root.position.y;
  return weight * std::clamp(rise, -0.5F * input.legLength(), 0.5F * input.legLength());
}

/// Returns the ground height for the body. With both feet down, the lower foot sets it, unless the
/// other is more than `widest` above. Between such moments it is interpolated.
float FootPlacement::bodyLevel(float widest) const {
  const auto between = [&](float a, float b) {
    return std::max(std::min(a, b), std::max(a, b) - widest);
  };
  const auto besides = [&](float level) {
    const Foot& foot = feet_[1];
    return glm::mix(between(level, foot.levels[0]), between(level, foot.levels[1]), foot.progress);
  };
  return glm::mix(besides(feet_[0].levels[0]), besides(feet_[0].levels[1]), feet_[0].progress);
}

float FootPlacement::timeSwing(const PostProcessInput& input, const FootTarget& sole, Foot& foot) {
  const bool wasDown = std::exchange(foot.isDown, sole.hold > 0.5F || !foot.landing);
  if (wasDown && !foot.isDown) {
    foot.start = *foot.landing;
    foot.startNudge = foot.nudge.value();
    foot.levels[0] = foot.levels[1];
    foot.cycles = 0;
  } else if (foot.isDown && !wasDown && foot.cycles > 0.2F && foot.cycles < 0.9F &&
             strideOf(input) > 0.1F) {
    swingCycles_ = foot.cycles;
    reach_ = std::clamp(sole.ankle.position.z * input.agent.scale.z / strideOf(input), 0.0F, 0.5F);
  }
  foot.cycles += std::max(input.agent.locomotionState.cadence, 1.0F) * input.elapsed;
  return foot.isDown ? 1 : std::min(foot.cycles / swingCycles_, 1.0F);
}

Vec2 FootPlacement::likelyLanding(const PostProcessInput& input, const FootTarget& sole,
                                  float progress) const {
  const float seconds =
      (1 - progress) * swingCycles_ / std::max(input.agent.locomotionState.cadence, 1.0F);
  const float ahead = (reach_ * strideOf(input) + 0.7F * sole.ballToHeel) / input.agent.scale.z;
  const Vec2 predictedSpeed =
      flat(input.inLevel({sole.ball.x, 0, ahead})) + input.agent.velocity * seconds;
  // An agent that hardly moves has no stride to predict from.
  const float trust =
      fadingOut(progress, 0.75F, 1) * (1 - fadingOut(input.agent.speed, 0.05F, 0.25F));
  return glm::mix(flat(input.inLevel(sole.ball)), predictedSpeed, trust);
}

void FootPlacement::place(const PostProcessInput& input, FootTarget& sole, Foot& foot,
                          float weight) {
  const float progress = timeSwing(input, sole, foot);
  const Vec2 spot = likelyLanding(input, sole, progress);
  const Foot& other = feet_[&foot == feet_.data() ? 1 : 0];
  foot.landing = chooseFoothold(input, sole, spot, progress > 0.3F ? foot.landing : std::nullopt,
                                other.landing ? other.landing->height : input.root.position.y);
  const Foothold& landing = *foot.landing;
  // A foot that is moved from its place in the clip is that much harder to reach.
  foot.levels[1] = landing.height - 0.4F * glm::distance(landing.spot, spot);
  foot.progress = progress;
  const Vec2 wantedNudge =
      glm::mix(foot.startNudge, landing.spot - spot, glm::smoothstep(0.0F, 0.85F, progress));
  const Vec2 nudge =
      glm::mix(foot.nudge.follow(wantedNudge, footLag, input.elapsed), wantedNudge, sole.hold);

  // The foot rises early and drops late, to clear the steps in between.
  const Vec2 ball = flat(input.inLevel(sole.ball)) + nudge;
  const float from = foot.start.heightAt(ball);
  const float to = landing.heightAt(ball);
  const float share =
      to > from ? glm::smoothstep(-0.05F, 0.65F, progress) : glm::smoothstep(0.2F, 0.95F, progress);
  const float wanted = glm::mix(from, to, share);
  const float height = glm::mix(foot.height.follow(wanted, footLag, input.elapsed), wanted,
                                std::max(sole.hold, 0.5F));
  const Vec2 slope = foot.slope.follow(glm::mix(foot.start.slope, landing.slope, progress), footLag,
                                       input.elapsed);
  sole.turn(
      turnBetween(upward, glm::conjugate(input.root.rotation) * atHeight(-slope * weight, 1)));
  sole.shift(input, atHeight(nudge, height - input.root.position.y) * weight);
}

}  // namespace throng
