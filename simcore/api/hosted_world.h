#pragma once

#include "simcore/api/hosted_pack.h"
#include "simcore/base/angles.h"
#include "simcore/closeup/close_ups.h"
#include "simcore/world/world.h"

namespace throng::api {

/// A world, and the way between its space and the host's.
class HostedWorld {
 public:
  HostedWorld(std::shared_ptr<const HostedPack> hostedPack, const ThrongWorldOptions& options);

  const HostedPack& pack() const { return *pack_; }
  const ParallelFor& parallelFor() const { return parallelFor_; }
  /// Refused during a step.
  World& world();
  /// For the few things that a callback may do.
  World& steppingWorld() { return *world_; }
  void step();
  void restore(ByteView saved);

  /// Everyone, as of the last step.
  std::span<const AgentView> agents();
  /// Refuses one who has gone.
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
  CloseUps closeUps;

 private:
  BehaviorHandler handlerOf(const ThrongBehavior& behavior);

  std::shared_ptr<const HostedPack> pack_;
  Vec3 offset_{0};
  ParallelFor parallelFor_;
  std::optional<World> world_;
  bool isStepping_ = false;
  bool isBroken_ = false;  ///< A step was cut short.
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

inline ThrongAgent toHost(AgentHandle agent) {
  return agent.isSet() ? std::uint64_t{agent.generation} << 32U | std::uint32_t(agent.slot) : 0;
}

/// A generation in use is odd, so zero is nobody.
inline AgentHandle fromHost(ThrongAgent agent) {
  return agent == 0
             ? AgentHandle()
             : AgentHandle{static_cast<Slot>(agent), static_cast<std::uint32_t>(agent >> 32U)};
}

}  // namespace throng::api
