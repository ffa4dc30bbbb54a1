#include "simcore/anim/post_process/aim.h"

namespace throng {
namespace {

constexpr float spinesPitch = 0.3F;
constexpr float widestTwist = glm::radians(70.0F);
constexpr float widestHeadTurn = glm::radians(65.0F);

struct Interest {
  Vec3 direction;
  bool isAimed = false;
};

/// Whether the agent may glance now. Each agent has its own rhythm, and some never glance.
bool isInTheMoodToGlance(const PostProcessInput& input) {
  const std::uint64_t bits = scramble(input.agent.look ^ 0x9E37U);
  const float period = 4 + static_cast<float>(bits % 32) / 16;
  const float start = static_cast<float>((bits >> 8U) % 64) / 64 * period;
  return (bits >> 16U) % 8 != 0 && wrapped(start + input.agent.age, period) < 0.5F * period;
}

std::optional<Interest> interestOf(const PostProcessInput& input) {
  if (input.request.aim) {
    return Interest{*input.request.aim, true};
  }
  const Vec3 eyes = input.inLevel({0, 0.93F * input.animSet.rig->height, 0});
  if (input.agent.isStartled && input.agent.focus) {
    return Interest{*input.agent.focus - eyes};
  }
  if (const Behavior* behavior = input.behavior(); behavior != nullptr && input.agent.focus) {
    const bool isWorthALook =
        glm::distance(*input.agent.focus, eyes) < 15 && behavior->locomotion() == nullptr;
    // A target at the agent's own position has no direction.
    const bool isApart = glm::length(flat(*input.agent.focus - eyes)) > 0.4F;
    if (isApart && (behavior->aimAtTarget || isWorthALook)) {
      return Interest{*input.agent.focus - eyes, behavior->aimAtTarget};
    }
  }
  std::optional<Interest> glance;
  float nearest = isInTheMoodToGlance(input) ? input.archetype.glanceDistance : 0;
  for (const PlayerState& player : input.players) {
    const Vec3 toward = player.position + upward * player.eyeHeight - eyes;
    const float distance = glm::length(toward);
    if (distance < nearest && input.ownVector(toward).z > 0.1F * distance &&
        std::abs(toward.y) < 2) {
      nearest = distance;
      glance = Interest{toward};
    }
  }
  return glance;
}

Vec2 limited(Vec2 angles, float limit) {
  return glm::clamp(angles, -limit, limit);
}

}  // namespace

void Aim::update(const PostProcessInput& input) {
  const float weight = input.animSet.humanoid.isHumanoid ? input.weightOf(PostProcessStep::Aim) : 0;
  const auto interest = weight > 0 ? interestOf(input) : std::nullopt;
  const float fadeLag = input.request.isFirstPerson ? 0 : 0.2F;
  if (interest_.follow(interest ? 1 : 0, fadeLag, input.elapsed) < 0.002F && !interest) {
    angles_ = {};
    sweep_ = {};
    commitment_ = {};
    weight_ = 0;
    return;
  }
  Vec2 target = angles_.target();
  if (interest) {
    const Vec2 wanted = anglesOf(interest->direction);
    target = {target.x + wrapRadians(wanted.x - target.x), wanted.y};
    commitment_.follow(interest->isAimed ? 1 : 0, fadeLag, input.elapsed);
  }
  const float lag = input.request.aimSmoothing.value_or(input.archetype.aimSmoothing);
  const Vec2 angles = angles_.follow(target, lag, input.elapsed);
  ownAngles_ = {wrapRadians(angles.x - input.yaw), angles.y + glm::radians(input.agent.pitch)};
  const float sweepLag = input.archetype.sweepSmoothing >= 0 ? input.archetype.sweepSmoothing : lag;
  armPitch_ = sweep_.follow(target.y, sweepLag, input.elapsed) + glm::radians(input.agent.pitch) -
              spinesPitch * ownAngles_.y;
  // The aim fades out for a target behind the agent, so it does not flip between the shoulders.
  weight_ = weight * interest_.value() *
            fadingOut(std::abs(ownAngles_.x), glm::radians(125.0F), glm::radians(175.0F));
}

void Aim::apply(const BodyPose& pose) const {
  if (weight_ <= 0) {
    return;
  }
  const HumanoidMap& humanoid = pose.humanoid;
  const Vec2 shares = glm::mix(Vec2(0.3F, 0.1F), Vec2(1, spinesPitch), commitment_.value());
  const Vec2 trunk = limited(ownAngles_ * shares, widestTwist);
  pose.spread(humanoid.spine, vectorOf(turnToAngles(trunk)) * weight_);

  // A glance keeps the clip's own head motion. An aim holds the head on the target.
  const Quat wanted = turnToAngles(trunk + limited(ownAngles_ - trunk, widestHeadTurn));
  const Quat now = blended(turnToAngles(trunk * weight_), pose[humanoid.head].rotation,
                           glm::mix(0.5F, 1.0F, commitment_.value()));
  const Vec3 turn = vectorOf(wanted * glm::conjugate(now)) * weight_;
  const float necksShare = humanoid.neck.empty() ? 0 : 0.4F;
  pose.spread(humanoid.neck, turn * necksShare);
  pose.turn(humanoid.head, turnOf(turn * (1 - necksShare)));
}

}  // namespace throng
