#pragma once

#include "simcore/anim/post_process/cover.h"
#include "simcore/anim/post_process/hand_ik.h"
#include "simcore/anim/post_process/idle_breaks.h"
#include "simcore/anim/post_process/lean.h"
#include "simcore/anim/post_process/leg_ik.h"
#include "simcore/anim/post_process/motion_matching.h"
#include "simcore/anim/post_process/overlay_blend.h"
#include "simcore/anim/post_process/reach.h"
#include "simcore/anim/post_process/root_offset.h"
#include "simcore/anim/post_process/squeeze.h"

namespace throng {

/// Runs every post-process step on one agent, and keeps the steps' state between frames.
class PosePostProcess {
 public:
  /// The state is reset after a gap between frames of more than this many seconds.
  static constexpr double memory = 0.5;

  /// Poses the agent, and writes one skinning matrix for each bone.
  void pose(PostProcessInput input, PoseScratch& scratch, std::span<BoneMatrix> matrices);

  double posedAt() const { return posedAt_; }
  /// Returns the position of the eyes in character space, or nothing if the rig is not a humanoid.
  const std::optional<Vec3>& eyes() const { return eyes_; }
  Index matchedClip() const { return matching_.clip(); }

 private:
  void keepTime(PostProcessInput& input);
  void adjustBody(const PostProcessInput& input, const BodyPose& pose, PoseScratch& scratch);

  double posedAt_ = -INFINITY;
  Vec3 position_{0};
  std::optional<Vec3> eyes_;
  MotionMatching matching_;
  OverlayBlend overlays_;
  IdleBreaks idleBreaks_;
  Lean lean_;
  Squeeze squeeze_;
  Aim aim_;
  RootOffset rootOffset_;
  LegIk legs_;
  HandIk hands_;
  Reach reach_;
  Cover cover_;
};

}  // namespace throng
