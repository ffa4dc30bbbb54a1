#pragma once

#include "simcore/anim/pose_database.h"
#include "simcore/anim/post_process/inertialization.h"
#include "simcore/anim/post_process/input.h"
#include "simcore/anim/post_process/pose_scratch.h"

namespace throng {

/// Replaces the speed blend with the frames that best fit where an agent is going and how it has
/// been moving.
class MotionMatching {
 public:
  void apply(const PostProcessInput& input, const BodyPose& pose, PoseScratch& scratch);
  /// Returns the clip that is playing, or `noIndex`.
  Index clip() const { return database_ != nullptr ? database_->takeOf(cursor_).clip : noIndex; }

 private:
  void play(const PostProcessInput& input, const BodyPose& matched, PoseScratch& scratch);
  MotionQuery queryFor(const PostProcessInput& input) const;
  /// Returns the playback rate at which the take's feet keep up with the ground.
  float rateOf(const PostProcessInput& input, PoseDatabase::Cursor cursor) const;
  void sample(const PostProcessInput& input, PoseDatabase::Cursor cursor, Joints& joints,
              PoseScratch& scratch) const;

  const PoseDatabase* database_ = nullptr;
  PoseDatabase::Cursor cursor_;
  float presence_ = 0;
  float sinceSearch_ = 0;
  Spring<float> turnRate_;
  MotionQuery history_;  ///< Only the ankle features are updated.
  Inertialization inertialization_;
};

}  // namespace throng
