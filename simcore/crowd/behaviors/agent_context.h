#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Gives a behaviour its view of the agent who is playing it.
class AgentContext final : public BehaviorContext {
 public:
  AgentContext(Simulation& sim, AgentIndex agent) : sim_(sim), agent_(agent) {}

  const Archetype& archetype() const override { return sim_.archetypeOf(agent_); }
  float playlistLength(const Playlist& playlist) const override;
  Vec2 rootMotion() const override;
  float leadOverGroup() const override;
  bool isReacting() const override;
  bool holds(std::string_view condition) const override;
  Vec2 velocityAway(float distance, float speed) override;
  void attendTo(const Reference& place) override;
  WalkStatus approach(float distance, bool runs) override;
  WalkStatus joinRing(float radius) override;
  bool isRunByGame(const CustomBehavior& behavior) const override;
  Directive askGame(const CustomBehavior& behavior, BehaviorStage stage) override;

 private:
  Simulation& sim_;
  AgentIndex agent_;
};

}  // namespace throng
