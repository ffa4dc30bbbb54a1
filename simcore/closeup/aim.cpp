#include "simcore/closeup/aim.h"

namespace throng {
namespace {

constexpr float spinesPitch = 0.3F;
constexpr float widestTwist = glm::radians(70.0F);
constexpr float widestHeadTurn = glm::radians(65.0F);

struct Interest {
  Vec3 direction;
  bool isAimed = false;
};

/// Each agent has a rhythm of its own, and some never look up.
bool isInTheMoodToGlance(const Shot& shot) {
  const std::uint64_t bits = scramble(shot.agent.look ^ 0x9E37U);
  const float period = 4 + static_cast<float>(bits % 32) / 16;
  const float start = static_cast<float>((bits >> 8U) % 64) / 64 * period;
  return (bits >> 16U) % 8 != 0 && wrapped(start + shot.agent.age, period) < 0.5F * period;
}

std::optional<Interest> interestOf(const Shot& shot) {
  if (shot.request.aim) {
    return Interest{*shot.request.aim, true};
  }
  const Vec3 eyes = shot.inLevel({0, 0.93F * shot.repertoire.rig->height, 0});
  if (const Behavior* behavior = shot.behavior(); behavior != nullptr && shot.agent.focus) {
    const bool isWorthALook =
        glm::distance(*shot.agent.focus, eyes) < 15 && behavior->kind != Behavior::Kind::Locomotion;
    // What is on its own spot lies in no direction.
    const bool isApart = glm::length(flat(*shot.agent.focus - eyes)) > 0.4F;
    if (isApart && (behavior->aimAtTarget || isWorthALook)) {
      return Interest{*shot.agent.focus - eyes, behavior->aimAtTarget};
    }
  }
  std::optional<Interest> glance;
  float nearest = isInTheMoodToGlance(shot) ? shot.archetype.glanceDistance : 0;
  for (const PlayerState& player : shot.players) {
    const Vec3 toward = player.position + upward * player.eyeHeight - eyes;
    const float distance = glm::length(toward);
    if (distance < nearest && shot.ownVector(toward).z > 0.1F * distance &&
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

void Aim::update(const Shot& shot) {
  const float weight = shot.repertoire.physique.isHumanoid ? shot.weightOf(Step::Aim) : 0;
  const auto interest = weight > 0 ? interestOf(shot) : std::nullopt;
  const float fadeLag = shot.request.isFirstPerson ? 0 : 0.2F;
  if (interest_.follow(interest ? 1 : 0, fadeLag, shot.elapsed) < 0.002F && !interest) {
    angles_ = {};
    commitment_ = {};
    weight_ = 0;
    return;
  }
  Vec2 target = angles_.target();
  if (interest) {
    const Vec2 wanted = anglesOf(interest->direction);
    target = {target.x + wrapRadians(wanted.x - target.x), wanted.y};
    commitment_.follow(interest->isAimed ? 1 : 0, fadeLag, shot.elapsed);
  }
  const Vec2 angles = angles_.follow(
      target, shot.request.aimSmoothing.value_or(shot.archetype.aimSmoothing), shot.elapsed);
  ownAngles_ = {wrapRadians(angles.x - shot.yaw), angles.y + glm::radians(shot.agent.pitch)};
  // It gives up on what is behind it, rather than swing from one shoulder to the other.
  weight_ = weight * interest_.value() *
            fadingOut(std::abs(ownAngles_.x), glm::radians(125.0F), glm::radians(175.0F));
}

float Aim::armPitch() const {
  return (1 - spinesPitch) * ownAngles_.y;
}

void Aim::apply(const BodyPose& pose) const {
  if (weight_ <= 0) {
    return;
  }
  const Physique& physique = pose.physique;
  const Vec2 shares = glm::mix(Vec2(0.3F, 0.1F), Vec2(1, spinesPitch), commitment_.value());
  const Vec2 trunk = limited(ownAngles_ * shares, widestTwist);
  pose.spread(physique.spine, vectorOf(turnToAngles(trunk)) * weight_);

  // A glance keeps the clip's own nods. An aim holds the head on the line.
  const Quat wanted = turnToAngles(trunk + limited(ownAngles_ - trunk, widestHeadTurn));
  const Quat now = blended(turnToAngles(trunk * weight_), pose[physique.head].rotation,
                           glm::mix(0.5F, 1.0F, commitment_.value()));
  const Vec3 turn = vectorOf(wanted * glm::conjugate(now)) * weight_;
  const float necksShare = physique.neck.empty() ? 0 : 0.4F;
  pose.spread(physique.neck, turn * necksShare);
  pose.turn(physique.head, turnOf(turn * (1 - necksShare)));
}

}  // namespace throng
