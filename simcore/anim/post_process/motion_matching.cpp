#include "simcore/anim/post_process/motion_matching.h"

#include "simcore/anim/take_features.h"

namespace throng {
namespace {

constexpr float fadeSeconds = 0.3F;
constexpr float jumpSeconds = 0.2F;

/// Returns the agent's forward speed, for its rig at a scale of 1.
float forwardSpeedOf(const PostProcessInput& input) {
  return input.ownVector(atHeight(input.agent.velocity, 0)).z;
}

const PoseDatabase* databaseOf(const PostProcessInput& input) {
  const Index style = input.agent.locomotionState.style;
  return style == noIndex ? nullptr : input.animSet.motions[style].database.get();
}

}  // namespace

void MotionMatching::apply(const PostProcessInput& input, const BodyPose& pose,
                           PoseScratch& scratch) {
  // Gaits that are out of step blend badly, so the fade goes by time and never rests half-way.
  const float weight = input.weightOf(PostProcessStep::LocomotionMode);
  const PoseDatabase* wanted = weight > 0.9F ? databaseOf(input) : nullptr;
  const float change = input.isFirst ? 1 : input.elapsed / fadeSeconds;
  presence_ = std::clamp(presence_ + (wanted != nullptr ? change : -change), 0.0F, 1.0F);
  if (weight <= 0 || (presence_ == 0 && wanted == nullptr)) {
    *this = {};
    return;
  }
  if (wanted != nullptr && std::exchange(database_, wanted) != wanted) {
    cursor_ = {};
    const BodyPose::Feet feet = pose.feet();
    history_.ankles = {feet[0].position, feet[1].position};
  }
  const BodyPose matched(pose.rig, pose.humanoid, scratch.spares[0]);
  play(input, matched, scratch);
  if (const float share = glm::smoothstep(0.0F, 1.0F, presence_); share < 1) {
    const Joints& plain = scratch.spares[1] = pose.joints;
    for (const Index bone : pose.humanoid.order) {
      pose.setLocal(bone,
                    blended(pose.localIn(plain, bone), pose.localIn(matched.joints, bone), share));
    }
  } else {
    pose.joints.swap(matched.joints);
  }
}

void MotionMatching::play(const PostProcessInput& input, const BodyPose& matched,
                          PoseScratch& scratch) {
  turnRate_.follow(glm::radians(input.agent.turnRate), 0.15F, input.elapsed);
  const Index style = input.agent.locomotionState.style;
  const int ticks = style == noIndex ? 1 : input.assets.styleOf(style).maxUpdatePeriod;
  sinceSearch_ += input.elapsed * static_cast<float>(input.assets.tickRate);

  // The query describes the last frame, so a match replaces that frame and is then advanced.
  PoseDatabase::Cursor last = cursor_;
  if (cursor_.take == noIndex || sinceSearch_ > static_cast<float>(ticks) - 0.01F) {
    sinceSearch_ = 0;
    last = database_->search(queryFor(input), cursor_);
  }
  const bool hasJumped = last.take != cursor_.take || last.time != cursor_.time;
  const float played = rateOf(input, last) * input.elapsed;
  cursor_ = database_->advanced(last, played);
  sample(input, cursor_, matched.joints, scratch);
  if (hasJumped && input.elapsed > 0) {
    sample(input, last, scratch.spares[1], scratch);
    inertialization_.restart(
        matched, scratch.spares[1], input.elapsed,
        input.request.skips(PostProcessStep::Inertialization) ? 0 : jumpSeconds);
  }
  inertialization_.apply(matched, input.elapsed);

  const BodyPose::Feet feet = matched.feet();
  for (const int side : {0, 1}) {
    if (played > 0) {
      history_.ankleVelocities[side] = (feet[side].position - history_.ankles[side]) / played;
    }
    history_.ankles[side] = feet[side].position;
  }
}

MotionQuery MotionMatching::queryFor(const PostProcessInput& input) const {
  constexpr int stepsBetween = 3;
  constexpr float step = MotionQuery::horizons[0] / stepsBetween;
  MotionQuery query = history_;
  float speed = input.agent.locomotionState.pace;
  float turnRate = turnRate_.value();
  float yaw = 0;
  Vec2 place(0);
  for (std::size_t index = 0; index < query.places.size(); ++index) {
    for (int part = 0; part < stepsBetween; ++part) {
      speed = glm::mix(speed, input.agent.locomotionState.predictedSpeed, 0.4F);
      turnRate *= 0.9F;
      yaw += turnRate * step;
      place += Vec2(std::sin(yaw), std::cos(yaw)) * (speed * step);
    }
    query.places[index] = place;
    query.yaws[index] = wrapRadians(yaw);
  }
  return query;
}

float MotionMatching::rateOf(const PostProcessInput& input, PoseDatabase::Cursor cursor) const {
  const float own = database_->rootAt(cursor).speed;
  const float matching =
      own > 0.2F * input.animSet.humanoid.legLength ? input.archetype.animVelRate : 0;
  return matching > 0
             ? std::clamp(glm::mix(1.0F, forwardSpeedOf(input) / own, matching), 0.3F, 3.0F)
             : 1;
}

void MotionMatching::sample(const PostProcessInput& input, PoseDatabase::Cursor cursor,
                            Joints& joints, PoseScratch& scratch) const {
  const PoseDatabase::Take& take = database_->takeOf(cursor);
  scratch.sample(*input.animSet.rig, take.clip, cursor.time, joints);
  if (!take.loops) {
    const Joint root = jointOf(database_->rootAt(cursor));
    for (Joint& joint : joints) {
      joint = relativeTo(root, joint);
    }
  }
}

}  // namespace throng
