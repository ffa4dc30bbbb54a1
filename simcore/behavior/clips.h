#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// The clips that an agent's behaviour and the game have it play.

/// For a `Locomotion` there is no clip, and only the weight counts.
ClipMix actionClipsOf(const Simulation& sim, Slot slot);
ClipTime namedClipOf(const Simulation& sim, Slot slot);
ClipTime deathClipOf(const Simulation& sim, Slot slot);
/// With its weights as they are now.
Echo fadedEcho(const Simulation& sim, Echo echo);

/// Call before the agent's action is ended or put aside, so that its pose does not jump.
void fadeOutAction(Simulation& sim, Slot slot);
/// `noIndex` hands the agent back to its graph.
void setNamedClip(Simulation& sim, Slot slot, Index clip);

/// How the clips of its action carry the agent over the ground.
Vec2 rootMotionOf(const Simulation& sim, Slot slot);

}  // namespace throng
