#pragma once

#include "simcore/anim/pose_database.h"
#include "simcore/closeup/inertia.h"
#include "simcore/closeup/shot.h"
#include "simcore/closeup/workbench.h"

namespace throng {

/// Replaces the speed blend with the frames that best fit where an agent is going and how it has
/// been moving.
class MotionMatching {
 public:
  void apply(const Shot& shot, const BodyPose& pose, Workbench& bench);
  /// The one that it plays, or `noIndex`.
  Index clip() const { return database_ != nullptr ? database_->takeOf(cursor_).clip : noIndex; }

 private:
  void play(const Shot& shot, const BodyPose& matched, Workbench& bench);
  MotionQuery queryFor(const Shot& shot) const;
  /// Seconds of the take for each of the agent's, so that its feet keep up with the ground.
  float rateOf(const Shot& shot, PoseDatabase::Cursor cursor) const;
  void sample(const Shot& shot, PoseDatabase::Cursor cursor, Joints& joints,
              Workbench& bench) const;

  const PoseDatabase* database_ = nullptr;
  PoseDatabase::Cursor cursor_;
  float presence_ = 0;
  float sinceSearch_ = 0;
  Spring<float> turnRate_;
  MotionQuery history_;  ///< Only its ankles are kept up.
  Inertia inertia_;
};

}  // namespace throng
