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

float cycleLengthOf(const Clip& clip) {
  return clip.cycleSeconds() * clip.speed();
}

/// Returns how much longer an agent's steps are than most people's, from -1 to 1.
float ownStrideOf(std::uint32_t look) {
  return static_cast<float>(static_cast<std::int8_t>((look * 0x9E3779B1U) >> 24U)) / 128;
}

/// Blends a walk with its variant for a higher or a lower speed, because people change the length
/// of their steps with their speed. Returns false if that leaves it to shorten its steps further.
bool blendVariants(GaitBlend& blend, const Rig& rig, float pace) {
  ClipTime& walk = blend.clips[1];
  const float speed = speedOf(rig, walk.clip);
  const Index other =
      pace > speed ? rig.clips[walk.clip].longSteps : rig.clips[walk.clip].slowSteps;
  if (other == noIndex || speedOf(rig, other) == speed) {
    return false;
  }
  const float share = std::max(0.0F, (pace - speed) / (speedOf(rig, other) - speed));
  if (share >= 1) {
    walk.clip = other;
    return pace > speed;
  }
  blend.clips[4] = {other, 0, walk.weight * share};
  walk.weight -= blend.clips[4].weight;
  return true;
}

/// Blends in the short-step clip, because a slow walker takes shorter steps as well as fewer.
/// Returns the weight of the moving clips against the idle clip.
float sizeSteps(GaitBlend& blend, const Rig& rig, float pace, std::uint32_t look) {
  ClipTime& slowest = blend.clips[1];
  if (slowest.clip == noIndex) {
    return 0;
  }
  // Where a walk has variants, a long strider takes the steps of a higher speed.
  const bool hasVariants = rig.clips[slowest.clip].longSteps != noIndex;
  pace *= hasVariants ? 1 + 0.13F * ownStrideOf(look) : 1;
  if (hasVariants && blendVariants(blend, rig, pace)) {
    return 1;
  }
  const float speed = speedOf(rig, slowest.clip);
  const float effort = std::min(1.0F, pace / (speed > 0 ? speed : 0.5F));
  const Index twin = rig.clips[slowest.clip].shortSteps;
  const float own = twin != noIndex ? 0.05F * std::min(0.0F, ownStrideOf(look)) : 0;
  // The steps of a walk that is slow already shorten sooner.
  const float length =
      hasVariants ? effort * (1.6F - 0.6F * effort) : effort * (2 - effort) * (1 + own);
  const float shortLength = twin == noIndex || length >= 1 ? 0 : speedOf(rig, twin) / speed;
  if (!(shortLength > 0 && shortLength < 1)) {
    return std::min(length, 1.0F);
  }
  blend.clips[4] = {twin, 0, slowest.weight * std::min(1.0F, (1 - length) / (1 - shortLength))};
  slowest.weight -= blend.clips[4].weight;
  return std::min(1.0F, length / shortLength);
}

/// Shares the moving clips' weight with the sidesteps, so that the blend travels along `course`.
void blendByDirection(GaitBlend& blend, const AnimSet& animSet, Vec2 course, float moving) {
  const auto [back, left, right] = *animSet.sidesteps;
  const Index side = course.x > 0 ? left : right;
  const std::vector<Clip>& clips = animSet.rig->clips;
  // These are the cycles of each that a metre along the course takes.
  const Vec3 cycles(std::max(course.y, 0.0F) / blend.cycleLength,
                    std::max(-course.y, 0.0F) / (moving * cycleLengthOf(clips[back])),
                    std::abs(course.x) / (moving * cycleLengthOf(clips[side])));
  const float total = cycles.x + cycles.y + cycles.z;
  for (ClipTime& motion : std::span(blend.clips).subspan(1)) {
    motion.weight *= cycles.x / total;
  }
  blend.sidesteps = {ClipTime{back, 0, moving * cycles.y / total},
                     ClipTime{side, 0, moving * cycles.z / total}};
  blend.cycleLength = 1 / total;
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
  blend.clips[1].clip = personalClipOf(animSet, blend.clips[1].clip, look);
  const float moving = sizeSteps(blend, rig, locomotionState.pace, look);
  const bool hasOwnIdle = motions != nullptr && !motions->standing.empty();
  const Index idle =
      moving < 1 ? pickBy(hasOwnIdle ? motions->standing : animSet.idles, look, Idle) : noIndex;
  blend.clips[0] = {personalClipOf(animSet, idle, look), 0, 1 - moving};
  float seconds = 0;
  for (ClipTime& motion : std::span(blend.clips).subspan(1)) {
    if (motion.clip != noIndex && motion.weight > 0) {
      const Clip& clip = rig.clips[motion.clip];
      seconds += motion.weight * clip.cycleSeconds();
      blend.cycleLength += motion.weight * moving * cycleLengthOf(clip);
    }
    motion.weight *= moving;
  }
  blend.cycleSeconds = seconds > 0 ? seconds : 1;
  if (!locomotionState.stepsForward() && animSet.sidesteps && blend.cycleLength > 0 &&
      lengthSquared(locomotionState.course) > 0.01F) {
    blendByDirection(blend, animSet, locomotionState.course, moving);
  }
  return blend;
}

Index roughGaitOf(const AnimSet& animSet, const LocomotionState& locomotionState,
                  std::uint32_t look) {
  if (locomotionState.pace < slowestWalk) {
    return pickBy(animSet.idles, look, Idle);
  }
  const bool runs =
      animSet.walks.empty() || (!animSet.runs.empty() && locomotionState.running > 0.5F);
  return runs ? pickBy(animSet.runs, look, Run) : pickBy(animSet.walks, look, Walk);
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
  // Nearly every clip has one cycle, which needs no division.
  if (const float own = phase + clip.stancePhase; clip.cycles == 1 && own >= 0 && own < 1e6F) {
    return (own - static_cast<float>(static_cast<int>(own))) * clip.duration;
  }
  return wrapped(phase + clip.stancePhase, static_cast<float>(clip.cycles)) * clip.cycleSeconds();
}

}  // namespace throng
