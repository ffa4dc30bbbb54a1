#pragma once

#include "simcore/closeup/body_pose.h"
#include "simcore/closeup/request.h"
#include "simcore/closeup/spring.h"
#include "simcore/pack/pack.h"
#include "simcore/state/state.h"
#include "simcore/world/agent_view.h"

namespace throng {

/// The moment that a frame shows.
struct Moment {
  const Pack& pack;
  std::span<const PlayerState> players;
  double seconds = 0;  ///< Of its tick.
  float ahead = 0;     ///< From there to the frame.
};

/// All that a step knows of one agent in one frame.
struct Shot : Moment {
  Shot(const Moment& moment, const AgentView& ownAgent, const CloseUpRequest& ownRequest);

  /// From 0 to 1. It falls with distance, and as the agent dies.
  float weightOf(Step step) const;
  /// The same, as if it were on its own feet.
  float allowanceOf(Step step) const;
  /// The one under way, or else its graph's locomotion, or else null.
  const Behavior* behavior() const;

  Vec3 inLevel(Vec3 own) const { return root.position + root.rotation * (own * agent.scale); }
  Vec3 ownVector(Vec3 vector) const { return glm::conjugate(root.rotation) * vector / agent.scale; }
  Vec3 ownPoint(Vec3 point) const { return ownVector(point - root.position); }
  /// In metres, as the agent is scaled.
  float legLength() const { return repertoire.physique.legLength * agent.scale.y; }

  const AgentView& agent;
  const CloseUpRequest& request;
  const Archetype& archetype;
  const Repertoire& repertoire;
  float yaw;  ///< Radians.
  Joint root;
  float elapsed = 0;    ///< Seconds since its last frame. It is 0 when a moment is posed again.
  bool isFirst = true;  ///< It has had no last frame.
};

}  // namespace throng
