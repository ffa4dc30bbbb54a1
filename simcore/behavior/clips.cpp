#include "simcore/behavior/clips.h"

namespace throng {
namespace {

/// Seconds over which a named clip or a death fades in or out.
constexpr float fadeSeconds = 0.2F;

float secondsSince(const Simulation& sim, Tick tick) {
  return static_cast<float>(sim.tick - tick) * sim.tickSeconds;
}

bool isLocomotion(const Behavior& behavior) {
  return behavior.kind == Behavior::Kind::Locomotion;
}

ClipMix scaled(ClipMix clips, float share) {
  clips.playing.weight *= share;
  clips.fading.weight *= share;
  return clips;
}

void addEcho(Simulation& sim, Slot slot, Index behavior, const ClipMix& clips) {
  if (clips.weight() <= 0) {
    return;
  }
  auto& [older, newer] = sim.agents.performance[slot].echoes;
  if (fadedEcho(sim, newer).clips.weight() > fadedEcho(sim, older).clips.weight()) {
    older = newer;
  }
  newer = {behavior, clips, sim.tick};
}

}  // namespace

ClipMix actionClipsOf(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (!action.isActive() || action.isTurning) {
    return {};
  }
  const Behavior& behavior = sim.pack.behaviors[action.behavior];
  const float elapsed = secondsSince(sim, action.start);
  const float remaining = std::max(0.0F, -secondsSince(sim, action.end));
  const float shown = secondsSince(sim, std::max(action.start, action.resumedAt));
  if (isLocomotion(behavior)) {
    return {{.weight = std::min(ramp(shown, behavior.startingDuration),
                                ramp(remaining, behavior.stoppingDuration))}};
  }
  const ClipMix clips =
      playlistAt(*sim.repertoireOf(slot).rig, behavior, action.take, elapsed, remaining);
  return action.resumedAt > action.start ? scaled(clips, ramp(shown, behavior.blendInTime)) : clips;
}

ClipTime namedClipOf(const Simulation& sim, Slot slot) {
  const Performance& performance = sim.agents.performance[slot];
  if (performance.namedClip == noIndex) {
    return {};
  }
  const float elapsed = secondsSince(sim, performance.namedSince);
  const Clip& clip = sim.repertoireOf(slot).rig->clips[performance.namedClip];
  return {performance.namedClip, wrapped(elapsed, clip.duration), ramp(elapsed, fadeSeconds)};
}

ClipTime deathClipOf(const Simulation& sim, Slot slot) {
  const Vitals& vitals = sim.agents.vitals[slot];
  if (vitals.deathClip == noIndex) {
    return {};
  }
  const float elapsed = secondsSince(sim, vitals.diedAt);
  const Clip& clip = sim.repertoireOf(slot).rig->clips[vitals.deathClip];
  return {vitals.deathClip, std::min(elapsed, clip.duration), ramp(elapsed, fadeSeconds)};
}

Echo fadedEcho(const Simulation& sim, Echo echo) {
  float seconds = fadeSeconds;
  if (echo.behavior != noIndex) {
    const Behavior& behavior = sim.pack.behaviors[echo.behavior];
    seconds = isLocomotion(behavior) ? behavior.stoppingDuration : behavior.blendOutTime;
  }
  echo.clips = scaled(echo.clips, 1 - ramp(secondsSince(sim, echo.since), seconds));
  return echo;
}

void fadeOutAction(Simulation& sim, Slot slot) {
  addEcho(sim, slot, sim.agents.action[slot].behavior, actionClipsOf(sim, slot));
}

void setNamedClip(Simulation& sim, Slot slot, Index clip) {
  Performance& performance = sim.agents.performance[slot];
  if (clip != performance.namedClip) {
    addEcho(sim, slot, noIndex, {namedClipOf(sim, slot)});
    performance.namedClip = clip;
    performance.namedSince = sim.tick;
  }
}

Vec2 rootMotionOf(const Simulation& sim, Slot slot) {
  const ClipMix clips = actionClipsOf(sim, slot);
  Vec2 own(0);
  for (const ClipTime& clip : {clips.playing, clips.fading}) {
    own += clip.clip == noIndex
               ? Vec2(0)
               : sim.repertoireOf(slot).rig->clips[clip.clip].velocity * clip.weight;
  }
  own *= flat(sim.scaleOf(slot));
  const Vec2 facing = sim.agents.stance[slot].facing;
  return limitLength(facing * own.y - perpendicular(facing) * own.x, 20);
}

}  // namespace throng
