#pragma once

#include "simcore/closeup/cover.h"
#include "simcore/closeup/hand_ik.h"
#include "simcore/closeup/lean.h"
#include "simcore/closeup/leg_ik.h"
#include "simcore/closeup/motion_matching.h"
#include "simcore/closeup/overlay_blend.h"
#include "simcore/closeup/reach.h"
#include "simcore/closeup/root_offset.h"

namespace throng {

/// Takes one agent through all the steps, frame after frame.
class CloseUp {
 public:
  /// After a longer gap than this, in seconds, it starts afresh.
  static constexpr double memory = 0.5;

  /// `matrices` has one for each bone.
  void pose(Shot shot, Workbench& bench, std::span<BoneMatrix> matrices);

  double posedAt() const { return posedAt_; }
  /// In the agent's own space. Nothing unless it is a humanoid.
  const std::optional<Vec3>& eyes() const { return eyes_; }
  Index matchedClip() const { return matching_.clip(); }

 private:
  void keepTime(Shot& shot);
  void adjustBody(const Shot& shot, const BodyPose& pose, Workbench& bench);

  double posedAt_ = -INFINITY;
  Vec3 position_{0};
  std::optional<Vec3> eyes_;
  MotionMatching matching_;
  OverlayBlend overlays_;
  Lean lean_;
  Aim aim_;
  RootOffset rootOffset_;
  LegIk legs_;
  HandIk hands_;
  Reach reach_;
  Cover cover_;
};

}  // namespace throng
