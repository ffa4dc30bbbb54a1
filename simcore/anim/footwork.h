#pragma once

#include "simcore/anim/mix.h"
#include "simcore/anim/repertoire.h"

namespace throng {

/// How cycles a second follow from a speed along the way that an agent faces.
struct Cadence {
  float atRest = 0;
  float perSpeed = 0;

  float at(float forwardSpeed) const { return atRest + perSpeed * forwardSpeed; }
};

/// The state of an agent's locomotion. Speeds are those of its rig at a scale of 1.
struct Footwork {
  /// The phase goes back to 0 here, where every clip is at the end of its cycles.
  static constexpr float phaseLimit = 60;

  float phase = 0;        ///< In cycles. At a whole number, the body is over the left foot.
  float cadence = 0;      ///< Cycles a second.
  float perMetre = 1;     ///< The inverse of its scale.
  Cadence response;       ///< Of the motions that were last chosen.
  float speed = 0;        ///< In the last tick.
  float foreseen = 0;     ///< The speed that motions were last chosen for.
  float pace = 0;         ///< Follows that smoothly, and sets the blend.
  float running = 0;      ///< From 0 to 1: the run's share beside the walk.
  float panic = 0;        ///< From 0 to 1: the panic clip's share of the run.
  float turnRate = 0;     ///< Degrees a second.
  Index style = noIndex;  ///< The `Locomotion` that it follows, among the pack's behaviours.
};

/// The motions that carry an agent, with no times yet.
struct GaitBlend {
  std::array<ClipTime, 5> clips;  ///< The first is the one for standing.
  float cycleLength = 0;          ///< Metres that a cycle of the blend covers.
  float cycleSeconds = 1;         ///< Unscaled.
};

/// `style` is a `Locomotion` among the pack's behaviours, or `noIndex` for the archetype's clips.
/// With `only`, that clip stands in for all its motions.
GaitBlend blendGaits(const Repertoire& repertoire, Index style, const Footwork& footwork,
                     std::uint32_t look, Index only = noIndex);

/// Whether an entry plays as a gait, in step with the feet, and not by its own time.
bool keepsStep(const Rig& rig, const StackEntry& entry);

/// The length and duration of a cycle, over the gaits on a stack. It has no clips.
GaitBlend strideOf(const Repertoire& repertoire, Index style, const Footwork& footwork,
                   std::uint32_t look, const BlendStack& stack);

Cadence cadenceOf(const GaitBlend& blend, float animVelRate);

/// The speed of the agent's walk or run. 0 when it has no such clip.
float naturalSpeedOf(const Repertoire& repertoire, std::uint32_t look, bool isPanicked);

/// Seconds into a clip that keeps in step with a phase.
float timeInStep(const Clip& clip, float phase);

/// `value`, brought into the range from 0 to `period`.
inline float wrapped(float value, float period) {
  return value - period * std::floor(value / period);
}

}  // namespace throng
