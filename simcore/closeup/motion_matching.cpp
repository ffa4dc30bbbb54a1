#include "simcore/closeup/motion_matching.h"

#include "simcore/anim/take_survey.h"

namespace throng {
namespace {

constexpr float fadeSeconds = 0.3F;
constexpr float jumpSeconds = 0.3F;

/// At a scale of 1.
float forwardSpeedOf(const Shot& shot) {
  return shot.ownVector(atHeight(shot.agent.velocity, 0)).z;
}

const PoseDatabase* databaseOf(const Shot& shot) {
  const Index style = shot.agent.footwork.style;
  return style == noIndex ? nullptr : shot.repertoire.motions[style].database.get();
}

}  // namespace

void MotionMatching::apply(const Shot& shot, const BodyPose& pose, Workbench& bench) {
  // Two gaits that are out of step blend badly, so no distance holds it half way.
  const float weight = shot.weightOf(Step::LocomotionMode);
  const PoseDatabase* wanted = weight > 0.9F ? databaseOf(shot) : nullptr;
  const float change = shot.isFirst ? 1 : shot.elapsed / fadeSeconds;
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
  const BodyPose matched(pose.rig, pose.physique, bench.spares[0]);
  play(shot, matched, bench);
  if (const float share = glm::smoothstep(0.0F, 1.0F, presence_); share < 1) {
    const Joints& plain = bench.spares[1] = pose.joints;
    for (const Index bone : pose.physique.order) {
      pose.setLocal(bone,
                    blended(pose.localIn(plain, bone), pose.localIn(matched.joints, bone), share));
    }
  } else {
    pose.joints.swap(matched.joints);
  }
}

void MotionMatching::play(const Shot& shot, const BodyPose& matched, Workbench& bench) {
  turnRate_.follow(glm::radians(shot.agent.footwork.turnRate), 0.15F, shot.elapsed);
  const Index style = shot.agent.footwork.style;
  const int ticks = style == noIndex ? 1 : shot.pack.behaviors[style].maxUpdatePeriod;
  sinceSearch_ += shot.elapsed * static_cast<float>(shot.pack.settings.tickRate);

  // The query describes the last frame, so a match stands in for that one and is then played on.
  PoseDatabase::Cursor last = cursor_;
  if (cursor_.take == noIndex || sinceSearch_ > static_cast<float>(ticks) - 0.01F) {
    sinceSearch_ = 0;
    last = database_->search(queryFor(shot), cursor_);
  }
  const bool hasJumped = last.take != cursor_.take || last.time != cursor_.time;
  const float played = rateOf(shot, last) * shot.elapsed;
  cursor_ = database_->advanced(last, played);
  sample(shot, cursor_, matched.joints, bench);
  if (hasJumped && shot.elapsed > 0) {
    sample(shot, last, bench.spares[1], bench);
    inertia_.restart(matched, bench.spares[1], shot.elapsed,
                     shot.request.skips(Step::Inertia) ? 0 : jumpSeconds);
  }
  inertia_.apply(matched, shot.elapsed);

  const BodyPose::Feet feet = matched.feet();
  for (const int side : {0, 1}) {
    if (played > 0) {
      history_.ankleVelocities[side] = (feet[side].position - history_.ankles[side]) / played;
    }
    history_.ankles[side] = feet[side].position;
  }
}

MotionQuery MotionMatching::queryFor(const Shot& shot) const {
  constexpr int stepsBetween = 3;
  constexpr float step = MotionQuery::horizons[0] / stepsBetween;
  MotionQuery query = history_;
  float speed = shot.agent.footwork.pace;
  float turnRate = turnRate_.value();
  float yaw = 0;
  Vec2 place(0);
  for (std::size_t index = 0; index < query.places.size(); ++index) {
    for (int part = 0; part < stepsBetween; ++part) {
      speed = glm::mix(speed, shot.agent.footwork.foreseen, 0.4F);
      turnRate *= 0.9F;
      yaw += turnRate * step;
      place += Vec2(std::sin(yaw), std::cos(yaw)) * (speed * step);
    }
    query.places[index] = place;
    query.yaws[index] = wrapRadians(yaw);
  }
  return query;
}

float MotionMatching::rateOf(const Shot& shot, PoseDatabase::Cursor cursor) const {
  const float own = database_->rootAt(cursor).speed;
  const float matching =
      own > 0.2F * shot.repertoire.physique.legLength ? shot.archetype.animVelRate : 0;
  return matching > 0 ? std::clamp(glm::mix(1.0F, forwardSpeedOf(shot) / own, matching), 0.3F, 3.0F)
                      : 1;
}

void MotionMatching::sample(const Shot& shot, PoseDatabase::Cursor cursor, Joints& joints,
                            Workbench& bench) const {
  const PoseDatabase::Take& take = database_->takeOf(cursor);
  bench.sample(*shot.repertoire.rig, take.clip, cursor.time, joints);
  if (!take.loops) {
    const Joint root = jointOf(database_->rootAt(cursor));
    for (Joint& joint : joints) {
      joint = relativeTo(root, joint);
    }
  }
}

}  // namespace throng
