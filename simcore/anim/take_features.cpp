#include "simcore/anim/take_features.h"

#include <numbers>

#include "simcore/anim/pose_blender.h"

namespace throng {
namespace {

float yawOf(Quat rotation) {
  const Vec3 left = rotation * Vec3(1, 0, 0);
  return std::atan2(-left.z, left.x);
}

}  // namespace

TakeFeatures::TakeFeatures(const Rig& rig, const HumanoidMap& humanoid, Index clip)
    : velocity_(rig.clips[clip].velocity),
      samples_(rig.clips[clip].keys.size() / rig.bones.size()) {
  frameSeconds_ = rig.clips[clip].duration / static_cast<float>(spans());
  PoseBlender blender;
  std::vector<Joint> pose;
  for (int frame = 0; frame <= spans(); ++frame) {
    Mix mix;
    mix.add({{ClipTime{clip, static_cast<float>(frame) * frameSeconds_, 1}}});
    blender.pose(rig, mix, pose);
    samples_[frame] = {pose[humanoid.pelvis],
                       {pose[humanoid.legs[0].end].position, pose[humanoid.legs[1].end].position}};
  }
  const auto closes = [&](int side) {
    return glm::distance(samples_.front().ankles[side], samples_.back().ankles[side]) <
           0.05F * humanoid.legLength;
  };
  loops_ = closes(0) && closes(1);
  roots_.assign(samples_.size(), {.speed = rig.clips[clip].travels() ? velocity_.y : 0});
  if (!loops_) {
    followHips();
  }
}

void TakeFeatures::followHips() {
  // The averaging window is about one gait cycle, which evens out the sway of single steps.
  const int reach = static_cast<int>(std::clamp(0.5F / frameSeconds_, 1.0F, 60.0F));
  for (int frame = 0; frame <= spans(); ++frame) {
    PoseDatabase::Root& root = roots_[frame];
    Vec2 left(0);
    const int even = std::min({reach, frame, spans() - frame});
    for (int other = std::max(frame - reach, 0); other <= std::min(frame + reach, spans());
         ++other) {
      left += flat(samples_[other].pelvis.rotation * Vec3(1, 0, 0));
      if (std::abs(other - frame) <= even) {
        root.offset += flat(samples_[other].pelvis.position) / static_cast<float>(2 * even + 1);
      }
    }
    const float before = frame > 0 ? roots_[frame - 1].yaw : 0;
    root.yaw = before +
               std::remainder(std::atan2(-left.y, left.x) - before, 2 * std::numbers::pi_v<float>);
  }
  for (int frame = 0; frame <= spans(); ++frame) {
    const int first = std::min(frame, spans() - 1);
    roots_[frame].speed =
        glm::length(velocity_ + (roots_[first + 1].offset - roots_[first].offset) / frameSeconds_);
  }
}

Joint TakeFeatures::rootAt(float frame) const {
  const float within = loops_ ? frame : std::min(frame, static_cast<float>(spans()));
  const PoseDatabase::Root& root = roots_[loops_ ? 0 : std::lround(within)];
  Joint joint = jointOf(root);
  joint.position += atHeight(velocity_ * (within * frameSeconds_), 0) +
                    joint.rotation * Vec3(0, 0, root.speed * (frame - within) * frameSeconds_);
  return joint;
}

Vec3 TakeFeatures::ankleAt(int frame, int side) const {
  return relativeTo(jointOf(roots_[frame]), {.position = samples_[frame].ankles[side]}).position;
}

MotionQuery TakeFeatures::queryAt(int frame) const {
  MotionQuery query;
  const auto now = static_cast<float>(frame);
  for (std::size_t index = 0; index < query.places.size(); ++index) {
    const Joint later =
        relativeTo(rootAt(now), rootAt(now + MotionQuery::horizons[index] / frameSeconds_));
    query.places[index] = flat(later.position);
    query.yaws[index] = yawOf(later.rotation);
  }
  const int end = frame > 0 ? frame : (loops_ ? spans() : 1);
  for (const int side : {0, 1}) {
    query.ankles[side] = ankleAt(frame, side);
    query.ankleVelocities[side] = (ankleAt(end, side) - ankleAt(end - 1, side)) / frameSeconds_;
  }
  return query;
}

}  // namespace throng
