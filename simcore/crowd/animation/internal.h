#pragma once

#include "simcore/crowd/animation/animation.h"

namespace throng {

struct AnimationState::Key {};

inline AnimationState& ownAnimation(Simulation& sim) {
  return sim.animation.edit({});
}

// graph.cpp. The agent's `AnimSet` must keep state.

ParameterValues parameterValuesOf(const Simulation& sim, AgentIndex agent);
void startGraph(Simulation& sim, AgentIndex agent);
void advanceGraph(Simulation& sim, AgentIndex agent, float speedGained);

// clips.cpp

/// For a `Locomotion` there is no clip, and only the weight counts.
ClipMix actionClipsOf(const Simulation& sim, AgentIndex agent);
ClipTime namedClipOf(const Simulation& sim, AgentIndex agent);
/// A bump plays the character's `stumble` clip, the more strongly the harder it was.
ClipTime stumbleClipOf(const Simulation& sim, AgentIndex agent);
ClipTime deathClipOf(const Simulation& sim, AgentIndex agent);
/// Returns fading clips with the weights that they have now.
FadingClips fadedByNow(const Simulation& sim, FadingClips fading);

/// Sets the clips, the carriage and the height that a link or a seat gives the agent.
void viewRide(const Simulation& sim, AgentIndex agent, AnimatedAgent& view);

inline float movedToward(float from, float to, float greatestStep) {
  return std::clamp(to, from - greatestStep, from + greatestStep);
}

}  // namespace throng
