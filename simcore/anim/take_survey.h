#pragma once

#include "simcore/anim/pose_database.h"

namespace throng {

/// Measures one clip for a pose database.
class TakeSurvey {
 public:
  TakeSurvey(const Rig& rig, const Physique& physique, Index clip);

  bool loops() const { return loops_; }
  const std::vector<PoseDatabase::Root>& roots() const { return roots_; }
  /// The query that a frame answers exactly.
  MotionQuery queryAt(int frame) const;

 private:
  struct Sample {
    Joint pelvis;
    std::array<Vec3, 2> ankles;
  };

  int spans() const { return static_cast<int>(samples_.size()) - 1; }
  void followHips();
  /// With the clip's travel. Past its last frame, it carries straight on.
  Joint rootAt(float frame) const;
  Vec3 ankleAt(int frame, int side) const;

  Vec2 velocity_;
  float frameSeconds_ = 0;
  bool loops_ = false;
  std::vector<Sample> samples_;
  std::vector<PoseDatabase::Root> roots_;
};

/// A root, in the space of its clip.
inline Joint jointOf(const PoseDatabase::Root& root) {
  return {glm::angleAxis(root.yaw, Vec3(0, 1, 0)), atHeight(root.offset, 0)};
}

}  // namespace throng
