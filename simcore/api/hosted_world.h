#pragma once

#include "simcore/anim/post_process/crowd_post_process.h"
#include "simcore/api/hosted_pack.h"
#include "simcore/base/angles.h"
#include "simcore/world/world.h"

namespace throng::api {

/// A world, and the conversions between its space and the host's.
class HostedWorld {
 public:
  HostedWorld(std::shared_ptr<const HostedPack> hostedPack, const ThrongWorldOptions& options);

  const HostedPack& pack() const { return *pack_; }
  const ParallelFor& parallelFor() const { return parallelFor_; }
  /// Returns the world. Throws during a step, or after a failed one.
  World& world();
  /// Returns the world even during a step, for the few calls that a callback may make.
  World& steppingWorld() { return *world_; }
  void step();
  void restore(ByteView saved);
  /// Returns what the last restore changed.
  std::span<const RestoreChange> restoreChanges() const { return restoreChanges_; }

  /// Returns all agents, as of the last step.
  std::span<const AgentView> agents();
  /// Returns an agent's view. Throws if the agent has gone.
  AgentView view(ThrongAgent agent) const;

  void setOffset(const ThrongVec3& offset);
  ThrongVec3 point(Vec3 own) const { return toHost(pack_->axes.point(own) + offset_); }
  ThrongVec3 velocity(Vec2 own) const { return toHost(pack_->axes.point(atHeight(own, 0))); }
  Vec3 ownPoint(const ThrongVec3& theirs) const {
    return pack_->axes.ownPoint(fromHost(theirs) - offset_);
  }
  Vec2 ownVelocity(const ThrongVec3& theirs) const {
    return flat(pack_->axes.ownPoint(fromHost(theirs)));
  }
  float ownYaw(const ThrongVec3& forward) const;

  ThrongWorld handle = 0;
  CrowdPostProcess postProcess;

 private:
  BehaviorHandler handlerOf(const ThrongBehavior& behavior);

  std::shared_ptr<const HostedPack> pack_;
  Vec3 offset_{0};
  ParallelFor parallelFor_;
  std::optional<World> world_;
  bool isStepping_ = false;
  bool isBroken_ = false;  ///< Whether an exception interrupted a step.
  std::vector<RestoreChange> restoreChanges_;
  std::vector<AgentView> agents_;
  bool areAgentsCurrent_ = false;
};

HandleTable<HostedWorld>& worlds();

inline void checkAhead(float ahead) {
  require(std::abs(ahead) <= 1, "ahead is not a time from -1 to 1");
}

template <class Work>
ThrongStatus withWorld(const char* function, ThrongWorld handle, Work work) noexcept {
  return guard(function, [&] { work(*worlds().find(handle)); });
}

}  // namespace throng::api
