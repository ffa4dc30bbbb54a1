#include "simcore/closeup/foot_placement.h"

namespace throng {
namespace {

/// Seconds over which a change of plan is smoothed.
constexpr float footLag = 0.03F;
constexpr float bodyLag = 0.1F;

/// Metres that a cycle covers.
float strideOf(const Shot& shot) {
  return shot.agent.speed / std::max(shot.agent.footwork.cadence, 0.5F);
}

bool areOnOnePlane(const Foothold& a, const Foothold& b) {
  return std::abs(a.heightAt(b.spot) - b.height) < 0.01F;
}

/// A foot that is well on its way keeps to the tread that it has chosen.
Foothold chooseFoothold(const Shot& shot, const Sole& sole, Vec2 spot,
                        const std::optional<Foothold>& chosen, float level) {
  const GroundProbe probe(shot, sole);
  if (chosen && glm::distance(chosen->spot, spot) < 0.002F) {
    return *chosen;
  }
  const Foothold below = probe.under(spot);
  if (chosen && areOnOnePlane(*chosen, below) && probe.misfitOf(below) < 0.01F) {
    return below;
  }
  const bool isInReach = chosen && glm::distance(chosen->spot, spot) < 0.27F * shot.legLength();
  return isInReach ? *chosen : probe.bestNear(spot, level);
}

}  // namespace

float FootPlacement::apply(const Shot& shot, Soles& soles, float weight) {
  if (weight <= 0) {
    *this = {};
    return 0;
  }
  place(shot, soles[0], feet_[0], weight);
  place(shot, soles[1], feet_[1], weight);
  body_.follow(bodyLevel(0.55F * shot.legLength()), bodyLag, shot.elapsed);
  // Going down, it cannot afford to trail.
  const float level = body_.value() + std::min(body_.rate(), 0.0F) * bodyLag / 2;
  const float rise = level - shot.root.position.y;
  return weight * std::clamp(rise, -0.5F * shot.legLength(), 0.5F * shot.legLength());
}

/// With both feet down, the lower sets the level, unless the other is more than `widest` above it.
/// It glides from one such moment to the next.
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

float FootPlacement::timeSwing(const Shot& shot, const Sole& sole, Foot& foot) {
  const bool wasDown = std::exchange(foot.isDown, sole.hold > 0.5F || !foot.landing);
  if (wasDown && !foot.isDown) {
    foot.start = *foot.landing;
    foot.startNudge = foot.nudge.value();
    foot.levels[0] = foot.levels[1];
    foot.cycles = 0;
  } else if (foot.isDown && !wasDown && foot.cycles > 0.2F && foot.cycles < 0.9F &&
             strideOf(shot) > 0.1F) {
    swingCycles_ = foot.cycles;
    reach_ = std::clamp(sole.ankle.position.z * shot.agent.scale.z / strideOf(shot), 0.0F, 0.5F);
  }
  foot.cycles += std::max(shot.agent.footwork.cadence, 1.0F) * shot.elapsed;
  return foot.isDown ? 1 : std::min(foot.cycles / swingCycles_, 1.0F);
}

Vec2 FootPlacement::likelyLanding(const Shot& shot, const Sole& sole, float progress) const {
  const float seconds = (1 - progress) * swingCycles_ / std::max(shot.agent.footwork.cadence, 1.0F);
  const float ahead = (reach_ * strideOf(shot) + 0.7F * sole.ballToHeel) / shot.agent.scale.z;
  const Vec2 foreseen = flat(shot.inLevel({sole.ball.x, 0, ahead})) + shot.agent.velocity * seconds;
  // Someone who hardly moves has no stride to go by.
  const float trust =
      fadingOut(progress, 0.75F, 1) * (1 - fadingOut(shot.agent.speed, 0.05F, 0.25F));
  return glm::mix(flat(shot.inLevel(sole.ball)), foreseen, trust);
}

void FootPlacement::place(const Shot& shot, Sole& sole, Foot& foot, float weight) {
  const float progress = timeSwing(shot, sole, foot);
  const Vec2 spot = likelyLanding(shot, sole, progress);
  const Foot& other = feet_[&foot == feet_.data() ? 1 : 0];
  foot.landing = chooseFoothold(shot, sole, spot, progress > 0.3F ? foot.landing : std::nullopt,
                                other.landing ? other.landing->height : shot.root.position.y);
  const Foothold& landing = *foot.landing;
  // A foot that is moved from its place in the clip is that much harder to reach.
  foot.levels[1] = landing.height - 0.4F * glm::distance(landing.spot, spot);
  foot.progress = progress;
  const Vec2 wantedNudge =
      glm::mix(foot.startNudge, landing.spot - spot, glm::smoothstep(0.0F, 0.85F, progress));
  const Vec2 nudge =
      glm::mix(foot.nudge.follow(wantedNudge, footLag, shot.elapsed), wantedNudge, sole.hold);

  // It rises early and drops late, which clears the steps between.
  const Vec2 ball = flat(shot.inLevel(sole.ball)) + nudge;
  const float from = foot.start.heightAt(ball);
  const float to = landing.heightAt(ball);
  const float share =
      to > from ? glm::smoothstep(-0.05F, 0.65F, progress) : glm::smoothstep(0.2F, 0.95F, progress);
  const float wanted = glm::mix(from, to, share);
  const float height = glm::mix(foot.height.follow(wanted, footLag, shot.elapsed), wanted,
                                std::max(sole.hold, 0.5F));
  const Vec2 slope =
      foot.slope.follow(glm::mix(foot.start.slope, landing.slope, progress), footLag, shot.elapsed);
  sole.turn(turnBetween(upward, glm::conjugate(shot.root.rotation) * atHeight(-slope * weight, 1)));
  sole.shift(shot, atHeight(nudge, height - shot.root.position.y) * weight);
}

}  // namespace throng
