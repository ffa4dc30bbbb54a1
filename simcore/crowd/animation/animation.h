#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The part of animation that a run keeps: each agent's gait, graph and fading clips. Poses are
// blended from it on demand, in `anim`.

/// The seconds over which a seat's or a link's clips fade.
constexpr float rideFade = 0.25F;

inline const LocomotionState& locomotionOf(const Simulation& sim, AgentIndex agent) {
  return sim.animation->locomotion[agent];
}
/// Returns the `Locomotion` that the agent follows, or null.
inline const LocomotionStyle* locomotionStyleOf(const Simulation& sim, AgentIndex agent) {
  const Index style = locomotionOf(sim, agent).style;
  return style == noIndex ? nullptr : sim.pack.behaviors[style]->locomotion();
}
/// Returns the velocity at which the clips of its action carry the agent over the ground.
Vec2 rootMotionOf(const Simulation& sim, AgentIndex agent);
/// Returns a built-in parameter, or one of the agent's graph's own. Any other name is 0.
float parameterOf(const Simulation& sim, AgentIndex agent, std::string_view name);
/// Fills in all that a pose of the agent is worked out from.
void viewAnimation(const Simulation& sim, AgentIndex agent, AnimatedAgent& view);

/// Gives a new agent its gait and its graph.
void startAnimation(Simulation& sim, AgentIndex agent);
/// Advances its gait and its graph, after it has moved and turned. Safe on many threads.
void advanceAnimation(Simulation& sim, AgentIndex agent, Vec2 velocity);
/// Call before the agent's action is ended or suspended, so that its pose does not jump.
void fadeOutAction(Simulation& sim, AgentIndex agent);
void playDeath(Simulation& sim, AgentIndex agent);
/// Loops a clip in place of all that the agent would play. `noIndex` ends that.
void setNamedClip(Simulation& sim, AgentIndex agent, Index clip);
/// Does nothing unless the agent's graph declares the parameter.
void setGraphParameter(Simulation& sim, AgentIndex agent, std::string_view name, float value);
/// Moves a mask's first start bone for one agent, and with `noIndex` puts it back. An agent keeps
/// four such changes, and a fifth undoes the oldest.
void setMaskStart(Simulation& sim, AgentIndex agent, Index mask, Index bone);

/// Tells the game and the script of the markers that clips have passed in the tick just ended.
void reportMarkers(Simulation& sim);

void declareAnimation(Simulation& sim);
void mendAnimation(Simulation& sim, RestoreContext& restore);

}  // namespace throng
