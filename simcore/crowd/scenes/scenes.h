#pragma once

#include "simcore/anim/animated_agent.h"
#include "simcore/crowd/simulation.h"

namespace throng {

// Whoever draws a scene looks for the others. They all walk to their marks, and only then does it
// start, for all of them. Each has it as an action, and ending that takes it out of the scene.

inline const ScenePart& scenePartOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.scenes->parts, agent);
}
/// Returns null for someone who is in none.
const Performance* performanceOf(const Simulation& sim, AgentIndex agent);
/// Returns the role that the agent has been cast in, or null.
const SceneRole* roleOf(const Simulation& sim, AgentIndex agent);
/// Returns why the agent may not start a scene now, or `None`. The others are found later.
Refusal refusalOfScene(const Simulation& sim, AgentIndex agent, const SceneBehavior& scene);
/// Returns the clips of the agent's role.
ClipMix sceneClipsOf(const Simulation& sim, AgentIndex agent);
/// Returns where the agent's hand is to meet another's now, if anywhere.
HandTarget contactOf(const Simulation& sim, AgentIndex agent);

/// Call when a scene has become the agent's action.
void seekCast(Simulation& sim, AgentIndex agent);
/// Call when any action of the agent's ends.
void leaveScene(Simulation& sim, AgentIndex agent);

/// Casts, starts and ends scenes. The grid must be up to date.
void runScenes(Simulation& sim);

void declareScenes(Simulation& sim);
/// Ends the performances that cannot go on. The actions must be mended.
void mendScenes(Simulation& sim, RestoreContext& restore);

}  // namespace throng
