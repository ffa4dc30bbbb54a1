#include "simcore/anim/footwork.h"

namespace throng {
namespace {

enum Draw : std::uint32_t { Idle, Walk, Run, Panic };

float speedOf(const Rig& rig, Index clip) {
  return clip == noIndex ? 0 : rig.clips[clip].speed();
}

void blendByName(GaitBlend& blend, const Repertoire& repertoire, const Footwork& footwork,
                 std::uint32_t look) {
  const Index walk = pickBy(repertoire.walks, look, Walk);
  const Index run = pickBy(repertoire.runs, look, Run);
  const Index flight = pickBy(repertoire.panics, look, Panic);
  const float fleeing = flight == noIndex ? 0 : footwork.running * footwork.panic;
  blend.clips[1] = {walk == noIndex ? run : walk, 0, 1 - footwork.running};
  blend.clips[2] = {run == noIndex ? walk : run, 0, footwork.running - fleeing};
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

}  // namespace

GaitBlend blendGaits(const Repertoire& repertoire, Index style, const Footwork& footwork,
                     std::uint32_t look) {
  const Rig& rig = *repertoire.rig;
  const Motions* motions = style == noIndex ? nullptr : &repertoire.motions[style];
  GaitBlend blend;
  if (motions != nullptr && !motions->moving.empty()) {
    blendBySpeed(blend, rig, motions->moving, footwork.pace);
  } else {
    blendByName(blend, repertoire, footwork, look);
  }
  // Someone who walks slowly takes shorter steps, as well as fewer.
  const float slowest = speedOf(rig, blend.clips[1].clip);
  const float effort = std::min(1.0F, footwork.pace / (slowest > 0 ? slowest : 0.5F));
  const float moving = blend.clips[1].clip == noIndex ? 0 : effort * (2 - effort);
  const bool hasOwnIdle = motions != nullptr && !motions->standing.empty();
  blend.clips[0] = {pickBy(hasOwnIdle ? motions->standing : repertoire.idles, look, Idle), 0,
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

float cadenceOf(const GaitBlend& blend, float forwardSpeed, float animVelRate) {
  const float natural = 1 / blend.cycleSeconds;
  const float matched = blend.cycleLength > 0
                            ? std::clamp(forwardSpeed / blend.cycleLength, -natural, 4 * natural)
                            : natural;
  return natural + animVelRate * (matched - natural);
}

float naturalSpeedOf(const Repertoire& repertoire, std::uint32_t look, bool isPanicked) {
  const Rig& rig = *repertoire.rig;
  if (repertoire.locomotion != noIndex) {
    if (const auto& motions = repertoire.motions[repertoire.locomotion].moving; !motions.empty()) {
      return speedOf(rig, isPanicked ? motions.back() : motions.front());
    }
  }
  if (!isPanicked) {
    return speedOf(rig, pickBy(repertoire.walks, look, Walk));
  }
  return speedOf(rig, repertoire.panics.empty() ? pickBy(repertoire.runs, look, Run)
                                                : pickBy(repertoire.panics, look, Panic));
}

float timeInStep(const Clip& clip, float phase) {
  return wrapped(phase + clip.stancePhase, static_cast<float>(clip.cycles)) * clip.cycleSeconds();
}

}  // namespace throng
