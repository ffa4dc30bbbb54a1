#pragma once

#include "simcore/anim/pose_database.h"

namespace throng {

/// Extracts the motion matching features of one clip, for a pose database.
class TakeFeatures {
 public:
  TakeFeatures(const Rig& rig, const HumanoidMap& humanoid, Index clip);

  bool loops() const { return loops_; }
  const std::vector<PoseDatabase::Root>& roots() const { return roots_; }
  /// Returns the query that a frame matches exactly.
  MotionQuery queryAt(int frame) const;

 private:
  struct Sample {
    Joint pelvis;
    std::array<Vec3, 2> ankles;
  };

  int spans() const { return static_cast<int>(samples_.size()) - 1; }
  void followHips();
  /// Returns the root, including the clip's root motion. Past the last frame, it goes straight on.
  Joint rootAt(float frame) const;
  Vec3 ankleAt(int frame, int side) const;

  Vec2 velocity_;
  float frameSeconds_ = 0;
  bool loops_ = false;
  std::vector<Sample> samples_;
  std::vector<PoseDatabase::Root> roots_;
};

/// Returns a root as a joint, in the space of its clip.
inline Joint jointOf(const PoseDatabase::Root& root) {
  return {glm::angleAxis(root.yaw, Vec3(0, 1, 0)), atHeight(root.offset, 0)};
}

}  // namespace throng
