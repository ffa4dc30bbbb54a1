#pragma once

#include "simcore/anim/animated_agent.h"
#include "simcore/anim/post_process/body_pose.h"
#include "simcore/anim/post_process/request.h"
#include "simcore/anim/post_process/spring.h"
#include "simcore/types/player_state.h"

namespace throng {

/// The moment that a frame shows.
struct PostProcessFrame {
  const AnimAssets& assets;
  std::span<const PlayerState> players;
  double seconds = 0;  ///< The time of the frame's tick.
  float ahead = 0;     ///< Seconds from the tick to the frame.
};

/// The input to each post-process step, for one agent in one frame.
struct PostProcessInput : PostProcessFrame {
  PostProcessInput(const PostProcessFrame& frame, const AnimatedAgent& ownAgent,
                   const PostProcessRequest& ownRequest);

  /// Returns a step's weight, from 0 to 1. It falls with distance, and as the agent dies.
  float weightOf(PostProcessStep step) const;
  /// Returns a step's weight as if the agent were on its own feet, not on a seat or a link.
  float weightIgnoringRide(PostProcessStep step) const;
  /// Returns the agent's current behaviour, or else its graph's locomotion, or else null.
  const Behavior* behavior() const;

  Vec3 inLevel(Vec3 own) const { return root.position + root.rotation * (own * agent.scale); }
  Vec3 ownVector(Vec3 vector) const { return glm::conjugate(root.rotation) * vector / agent.scale; }
  Vec3 ownPoint(Vec3 point) const { return ownVector(point - root.position); }
  /// Returns the leg length in metres, at the agent's scale.
  float legLength() const { return animSet.humanoid.legLength * agent.scale.y; }

  const AnimatedAgent& agent;
  const PostProcessRequest& request;
  const Archetype& archetype;
  const AnimSet& animSet;
  float yaw;  ///< Radians.
  Joint root;
  float elapsed = 0;    ///< Seconds since the last frame, or 0 if a moment is posed again.
  float squeeze = 0;    ///< From `squeezesAmong`.
  bool isFirst = true;  ///< Whether the agent has no previous frame.
};

}  // namespace throng
