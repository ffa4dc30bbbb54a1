#include "simcore/anim/locomotion.h"

namespace throng {
namespace {

enum Draw : std::uint32_t { Idle, Walk, Run, Panic };

float speedOf(const Rig& rig, Index clip) {
  return clip == noIndex ? 0 : rig.clips[clip].speed();
}

void blendByName(GaitBlend& blend, const AnimSet& animSet, const LocomotionState& locomotionState,
                 std::uint32_t look) {
  const Index walk = pickBy(animSet.walks, look, Walk);
  const Index run = pickBy(animSet.runs, look, Run);
  const Index flight = pickBy(animSet.panics, look, Panic);
  const float fleeing = flight == noIndex ? 0 : locomotionState.running * locomotionState.panic;
  blend.clips[1] = {walk == noIndex ? run : walk, 0, 1 - locomotionState.running};
  blend.clips[2] = {run == noIndex ? walk : run, 0, locomotionState.running - fleeing};
  blend.clips[3] = {flight, 0, fleeing};
}

void blendBySpeed(GaitBlend& blend, const Rig& rig, std::span<const Index> motions, float pace) {
  std::size_t slower = 0;
  while (slower + 1 < motions.size() && speedOf(rig, motions[slower + 1]) <= pace) {
    ++slower;
  }
  blend.clips[1] = {motions[slower], 0, 1};
  if (const float speed = speedOf(rig, motions[slower]);
      slower + 1 < motions.size() && pace > speed) {
    const float share = (pace - speed) / (speedOf(rig, motions[slower + 1]) - speed);
    blend.clips[1].weight = 1 - share;
    blend.clips[2] = {motions[slower + 1], 0, share};
  }
}

/// Blends in the short-step clip, because a slow walker takes shorter steps as well as fewer.
/// Returns the weight of the moving clips against the idle clip.
float shortenSteps(GaitBlend& blend, const Rig& rig, float pace) {
  ClipTime& slowest = blend.clips[1];
  if (slowest.clip == noIndex) {
    return 0;
  }
  const float speed = speedOf(rig, slowest.clip);
  const float effort = std::min(1.0F, pace / (speed > 0 ? speed : 0.5F));
  const float length = effort * (2 - effort);
  const Index twin = rig.clips[slowest.clip].shortSteps;
  const float shortLength = twin == noIndex || length == 1 ? 0 : speedOf(rig, twin) / speed;
  if (!(shortLength > 0 && shortLength < 1)) {
    return length;
  }
  blend.clips[4] = {twin, 0, slowest.weight * std::min(1.0F, (1 - length) / (1 - shortLength))};
  slowest.weight -= blend.clips[4].weight;
  return std::min(1.0F, length / shortLength);
}

}  // namespace

GaitBlend blendGaits(const AnimSet& animSet, Index style, const LocomotionState& locomotionState,
                     std::uint32_t look, Index only) {
  const Rig& rig = *animSet.rig;
  const LocomotionClips* motions = style == noIndex ? nullptr : &animSet.motions[style];
  GaitBlend blend;
  if (only != noIndex) {
    blend.clips[1] = {only, 0, 1};
  } else if (motions != nullptr && !motions->moving.empty()) {
    blendBySpeed(blend, rig, motions->moving, locomotionState.pace);
  } else {
    blendByName(blend, animSet, locomotionState, look);
  }
  const float moving = shortenSteps(blend, rig, locomotionState.pace);
  const bool hasOwnIdle = motions != nullptr && !motions->standing.empty();
  blend.clips[0] = {pickBy(hasOwnIdle ? motions->standing : animSet.idles, look, Idle), 0,
                    1 - moving};
  float seconds = 0;
  for (ClipTime& motion : std::span(blend.clips).subspan(1)) {
    if (motion.clip != noIndex && motion.weight > 0) {
      const Clip& clip = rig.clips[motion.clip];
      seconds += motion.weight * clip.cycleSeconds();
      blend.cycleLength += motion.weight * moving * clip.cycleSeconds() * clip.speed();
    }
    motion.weight *= moving;
  }
  blend.cycleSeconds = seconds > 0 ? seconds : 1;
  return blend;
}

bool keepsStep(const Rig& rig, const StackEntry& entry) {
  return entry.clip == noIndex || (entry.loops && rig.clips[entry.clip].travels());
}

GaitBlend strideOf(const AnimSet& animSet, Index style, const LocomotionState& locomotionState,
                   std::uint32_t look, const BlendStack& stack) {
  GaitBlend sum{.cycleSeconds = 0};
  const auto shares = sharesOf(stack);
  for (std::size_t index = 0; index < stack.size(); ++index) {
    if (shares[index] > 0) {
      const Index only = keepsStep(*animSet.rig, stack[index]) ? stack[index].clip : noIndex;
      const GaitBlend own = blendGaits(animSet, style, locomotionState, look, only);
      sum.cycleLength += shares[index] * own.cycleLength;
      sum.cycleSeconds += shares[index] * own.cycleSeconds;
    }
  }
  return sum;
}

Cadence cadenceOf(const GaitBlend& blend, float animVelRate) {
  constexpr float shortestCycle = 0.1F;
  const float matching = blend.cycleLength > 0 ? animVelRate : 0;
  return {(1 - matching) / blend.cycleSeconds,
          matching / std::max(blend.cycleLength, shortestCycle)};
}

float naturalSpeedOf(const AnimSet& animSet, std::uint32_t look, bool isPanicked) {
  const Rig& rig = *animSet.rig;
  if (animSet.locomotion != noIndex) {
    if (const auto& motions = animSet.motions[animSet.locomotion].moving; !motions.empty()) {
      return speedOf(rig, isPanicked ? motions.back() : motions.front());
    }
  }
  if (!isPanicked) {
    return speedOf(rig, pickBy(animSet.walks, look, Walk));
  }
  return speedOf(rig, animSet.panics.empty() ? pickBy(animSet.runs, look, Run)
                                             : pickBy(animSet.panics, look, Panic));
}

float timeInStep(const Clip& clip, float phase) {
  return wrapped(phase + clip.stancePhase, static_cast<float>(clip.cycles)) * clip.cycleSeconds();
}

}  // namespace throng
