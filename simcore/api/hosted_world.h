#pragma once

#include <deque>
#include <set>

#include "simcore/anim/post_process/crowd_post_process.h"
#include "simcore/api/hooks.h"
#include "simcore/api/hosted_pack.h"
#include "simcore/base/angles.h"
#include "simcore/world/world.h"

namespace throng::api {

/// A world, and the conversions between its space and the host's.
class HostedWorld {
 public:
  HostedWorld(std::shared_ptr<const HostedPack> hostedPack, const ThrongWorldOptions& options);

  const Axes& axes() const { return pack_->axes; }
  /// Returns the numbers of the objects that the level has now.
  const ObjectNumbers& numbers() const;
  const Pack& level() const { return *numbers().pack(); }
  const std::string& idOf(ThrongObject object) const { return numbers().objectAt(object).id; }
  /// Returns a copy of a text that lasts as long as the world, whatever becomes of its level.
  const char* keep(std::string_view text) const;
  const ParallelFor& parallelFor() const { return parallelFor_; }
  /// Returns the world. Throws during a step, or after a failed one.
  World& world();
  /// Returns the world even during a step, for the few calls that a callback may make.
  World& steppingWorld() { return *world_; }
  void step();
  void restore(ByteView saved);
  void reload(std::shared_ptr<const HostedPack> next);
  void drawDebug(const DebugRequest& request);
  /// Returns the events that the game has yet to take. Throws unless the world keeps them.
  std::deque<ThrongEvent>& keptEvents();

  /// Returns all agents, as of the last step.
  std::span<const AgentView> agents();
  /// Returns an agent's view. Throws if the agent has gone.
  AgentView view(ThrongAgent agent) const { return *world_->viewAgent(handleOf(agent)); }
  AgentHandle handleOf(ThrongAgent agent) const;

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
  /// Returns nothing for null or zero.
  std::optional<float> ownYaw(const ThrongVec3* forward) const;
  float ownLength(float theirs) const { return theirs / pack_->axes.unit; }
  /// Throws unless a point is given, and is within 10,000 km.
  Vec3 finitePoint(const ThrongVec3* theirs, const char* name) const;
  /// Returns a camera's unit directions ahead and up, at right angles.
  std::pair<Vec3, Vec3> ownView(const ThrongVec3& forward, const ThrongVec3& up) const;

  ThrongWorld handle = 0;
  CrowdPostProcess postProcess;
  DrawList drawList;
  std::vector<std::pair<float, ThrongAgent>> nearest;  ///< Working memory for queries.

 private:
  /// Returns the world for a change of its state. Throws from any callback.
  World& worldToChange();
  void noteNewState();
  void noteEvents();
  BehaviorHandler handlerOf(const ThrongBehavior& behavior);

  std::shared_ptr<const HostedPack> pack_;
  Vec3 offset_{0};
  ParallelFor parallelFor_;
  std::optional<World> world_;
  bool isStepping_ = false;
  bool isBroken_ = false;  ///< Whether an exception interrupted a step.
  bool isDrawing_ = false;
  std::optional<Zone> phase_;
  mutable ObjectNumbers numbers_;
  mutable std::set<std::string, std::less<>> texts_;
  std::optional<std::deque<ThrongEvent>> keptEvents_;
  std::vector<AgentView> agents_;
  bool areAgentsCurrent_ = false;
};

HandleTable<HostedWorld>& worlds();

ThrongEvent eventOf(const HostedWorld& hosted, const Event& event);

inline void checkAhead(float ahead) {
  require(std::abs(ahead) <= 1, "ahead is not a time from -1 to 1");
}

template <class Work>
ThrongStatus withWorld(const char* function, ThrongWorld handle, Work work) noexcept {
  return guard(function, [&] { work(*worlds().find(handle)); });
}

/// Posts the input that `make(hosted)` returns.
template <class Make>
ThrongStatus post(const char* function, ThrongWorld world, Make make) noexcept {
  return withWorld(function, world, [&](HostedWorld& hosted) {
    valueOrThrow(hosted.steppingWorld().post(make(hosted)), THRONG_BAD_ARGUMENT);
  });
}

}  // namespace throng::api
