#pragma once

#include "simcore/anim/anim_set.h"
#include "simcore/anim/mix.h"

namespace throng {

/// Gait cycles a second, as a linear function of an agent's forward speed.
struct Cadence {
  float atRest = 0;
  float perSpeed = 0;

  float at(float forwardSpeed) const { return atRest + perSpeed * forwardSpeed; }
};

/// The state of an agent's locomotion. Speeds are for its rig at a scale of 1.
struct LocomotionState {
  /// The phase wraps to 0 at this value, where every clip is at the end of its cycles.
  static constexpr float phaseLimit = 60;

  float phase = 0;           ///< In cycles. At a whole number, the body is over the left foot.
  float cadence = 0;         ///< Cycles a second.
  float perMetre = 1;        ///< The inverse of the agent's scale.
  Cadence response;          ///< The cadence function of the motions that were last chosen.
  float speed = 0;           ///< The speed in the last tick.
  float predictedSpeed = 0;  ///< The predicted speed that motions were last chosen for.
  float pace = 0;            ///< Follows `predictedSpeed` smoothly, and sets the blend.
  float running = 0;         ///< From 0 to 1: the run's weight against the walk.
  float panic = 0;           ///< From 0 to 1: the panic clip's share of the run.
  Index style = noIndex;     ///< The `Locomotion` in use, as a behaviour index.
  /// The way that it steps, relative to its facing: how far to its left, and how far ahead.
  Vec2 course{0, 1};

  bool stepsForward() const { return course == Vec2(0, 1); }
};

/// The weighted locomotion clips of an agent. Their times are not set yet.
struct GaitBlend {
  std::array<ClipTime, 5> clips;      ///< The first is the idle clip.
  float cycleLength = 0;              ///< Metres that a cycle of the blend covers.
  float cycleSeconds = 1;             ///< The duration of a cycle at normal playback speed.
  std::array<ClipTime, 2> sidesteps;  ///< Back, and to one side. They share the weight of `clips`.
};

/// Returns an agent's gait blend. `style` is the behaviour index of a `Locomotion`, or `noIndex`
/// for the archetype's clips. If `only` is set, that clip replaces all the moving clips.
GaitBlend blendGaits(const AnimSet& animSet, Index style, const LocomotionState& locomotionState,
                     std::uint32_t look, Index only = noIndex);

/// Below this pace, an agent's idle is most like its blend.
constexpr float slowestWalk = 0.2F;

/// Returns the archetype's clip that is most like an agent's blend, at far less cost than that.
Index roughGaitOf(const AnimSet& animSet, const LocomotionState& locomotionState,
                  std::uint32_t look);

/// Whether an entry plays as a gait, in step with the feet, and not by its own time.
bool keepsStep(const Rig& rig, const StackEntry& entry);

/// Returns the length and duration of a cycle, averaged over the gaits on a blend stack. The result
/// has no clips.
GaitBlend strideOf(const AnimSet& animSet, Index style, const LocomotionState& locomotionState,
                   std::uint32_t look, const BlendStack& stack);

Cadence cadenceOf(const GaitBlend& blend, float animVelRate);

/// Returns the speed of the agent's walk or run clip, or 0 if it has no such clip.
float naturalSpeedOf(const AnimSet& animSet, std::uint32_t look, bool isPanicked);

/// Returns the time in a clip, in seconds, that matches a gait phase.
float timeInStep(const Clip& clip, float phase);

/// Returns `value`, wrapped into the range from 0 to `period`.
inline float wrapped(float value, float period) {
  return value - period * std::floor(value / period);
}

}  // namespace throng
