#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Gives a behaviour its view of the agent who is playing it.
class AgentContext final : public BehaviorContext {
 public:
  AgentContext(const Simulation& sim, AgentIndex agent) : sim_(sim), agent_(agent) {}

  const Archetype& archetype() const override { return sim_.archetypeOf(agent_); }
  float playlistLength(const Playlist& playlist) const override;
  Vec2 rootMotion() const override;
  float leadOverGroup() const override;
  bool isRunByGame(const CustomBehavior& behavior) const override;
  Directive askGame(const CustomBehavior& behavior, BehaviorStage stage) override;

 private:
  const Simulation& sim_;
  AgentIndex agent_;
};

}  // namespace throng
