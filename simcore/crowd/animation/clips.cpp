#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/scenes/scenes.h"

namespace throng {
namespace {

/// The seconds over which a named clip or a death fades in or out.
constexpr float fadeSeconds = 0.2F;

ClipMix scaledMix(ClipMix clips, float share) {
  clips.playing.weight *= share;
  clips.fading.weight *= share;
  return clips;
}

float fadeOutSecondsOf(const Behavior& behavior) {
  if (const LocomotionStyle* style = behavior.locomotion()) {
    return style->stoppingDuration;
  }
  if (behavior.scene() != nullptr) {
    return 2.5F * fadeSeconds;
  }
  return behavior.playlist() != nullptr ? behavior.playlist()->blendOutTime : fadeSeconds;
}

/// An agent keeps two sets of fading clips: these, and the stronger of those that it had.
void startFading(Simulation& sim, AgentIndex agent, Index behavior, const ClipMix& clips) {
  if (clips.weight() <= 0) {
    return;
  }
  auto& [older, newer] = ownAnimation(sim).extraClips[agent].fading;
  if (fadedByNow(sim, newer).clips.weight() > fadedByNow(sim, older).clips.weight()) {
    older = newer;
  }
  newer = {behavior, clips, sim.tick};
}

/// Fits the clips "knockDown" and "getUp" to the times that a fall takes.
ClipTime fallClipOf(const Rig& rig, float seconds) {
  const bool isRising = seconds >= Stumble::getsUpAfter;
  const Index clip = rig.findClip(isRising ? "getUp" : "knockDown");
  if (clip == noIndex) {
    return {};
  }
  const float length = rig.clips[clip].duration;
  const float time = isRising ? length * ramp(seconds - Stumble::getsUpAfter,
                                              Stumble::standsAfter - Stumble::getsUpAfter)
                              : std::clamp(seconds, 0.0F, length);
  return {clip, time,
          std::min(ramp(seconds, 0.1F), ramp(Stumble::standsAfter - seconds, fadeSeconds))};
}

}  // namespace

ClipMix actionClipsOf(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  if (!action.isActive() || action.isTurning) {
    return {};
  }
  const Behavior& behavior = *sim.pack.behaviors[action.behavior];
  if (behavior.scene() != nullptr) {
    return sceneClipsOf(sim, agent);
  }
  const float remaining = std::max(0.0F, -sim.secondsSince(action.end));
  const float shown = sim.secondsSince(std::max(action.start, action.resumedAt));
  if (const LocomotionStyle* style = behavior.locomotion()) {
    return {{.weight = std::min(ramp(shown, style->startingDuration),
                                ramp(remaining, style->stoppingDuration))}};
  }
  const Playlist* playlist = behavior.playlist();
  if (playlist == nullptr) {
    return {};
  }
  const ClipMix clips = playlistAt(sim.rigOf(agent), *playlist, action.variation,
                                   sim.secondsSince(action.start), remaining);
  const bool isResumed = action.resumedAt > action.start;
  return isResumed ? scaledMix(clips, ramp(shown, playlist->blendInTime)) : clips;
}

ClipTime namedClipOf(const Simulation& sim, AgentIndex agent) {
  const ExtraClips& extra = sim.animation->extraClips[agent];
  if (extra.named == noIndex) {
    return {};
  }
  const float elapsed = sim.secondsSince(extra.namedSince);
  const Clip& clip = sim.rigOf(agent).clips[extra.named];
  return {extra.named, wrapped(elapsed, clip.duration), ramp(elapsed, fadeSeconds)};
}

ClipTime stumbleClipOf(const Simulation& sim, AgentIndex agent) {
  const Stumble* stumble = stumbleOf(sim, agent);
  if (isDown(sim, agent)) {
    return fallClipOf(sim.rigOf(agent), sim.secondsSince(stumble->since));
  }
  const Index clip = stumble != nullptr && !stumble->falls && sim.agents.isAlive(agent)
                         ? sim.rigOf(agent).findClip("stumble")
                         : noIndex;
  if (clip == noIndex) {
    return {};
  }
  const float length = sim.rigOf(agent).clips[clip].duration;
  const float elapsed = std::clamp(sim.secondsSince(stumble->since), 0.0F, length);
  const float force = std::min(glm::length(stumble->push) / 2.2F, 1.0F);
  const float weight =
      force * std::min(ramp(elapsed, 0.1F), ramp(length - elapsed, 2 * fadeSeconds));
  return weight > 0 ? ClipTime{clip, elapsed, weight} : ClipTime();
}

ClipTime deathClipOf(const Simulation& sim, AgentIndex agent) {
  const Index clip = sim.animation->extraClips[agent].death;
  if (clip == noIndex) {
    return {};
  }
  const float elapsed = sim.secondsSince(vitalsOf(sim, agent).diedAt);
  return {clip, std::min(elapsed, sim.rigOf(agent).clips[clip].duration),
          ramp(elapsed, fadeSeconds)};
}

FadingClips fadedByNow(const Simulation& sim, FadingClips fading) {
  const float seconds = fading.behavior != noIndex
                            ? fadeOutSecondsOf(*sim.pack.behaviors[fading.behavior])
                            : fadeSeconds;
  fading.clips = scaledMix(fading.clips, 1 - ramp(sim.secondsSince(fading.since), seconds));
  return fading;
}

void fadeOutAction(Simulation& sim, AgentIndex agent) {
  startFading(sim, agent, actionOf(sim, agent).behavior, actionClipsOf(sim, agent));
}

void playDeath(Simulation& sim, AgentIndex agent) {
  AnimationState& own = ownAnimation(sim);
  own.locomotion[agent].cadence = 0;
  if (const auto& names = sim.archetypeOf(agent).deathAnimNames; !names.empty()) {
    own.extraClips[agent].death =
        sim.rigOf(agent).findClip(names[sim.randomOf(agent).bits() % names.size()]);
  }
}

void setNamedClip(Simulation& sim, AgentIndex agent, Index clip) {
  ExtraClips& extra = ownAnimation(sim).extraClips[agent];
  if (clip != extra.named) {
    startFading(sim, agent, noIndex, {namedClipOf(sim, agent)});
    extra.named = clip;
    extra.namedSince = sim.tick;
  }
}

Vec2 rootMotionOf(const Simulation& sim, AgentIndex agent) {
  const ClipMix clips = actionClipsOf(sim, agent);
  Vec2 own(0);
  for (const ClipTime& clip : {clips.playing, clips.fading}) {
    own +=
        clip.clip == noIndex ? Vec2(0) : sim.rigOf(agent).clips[clip.clip].velocity * clip.weight;
  }
  own *= flat(sim.scaleOf(agent));
  const Vec2 facing = stanceOf(sim, agent).facing;
  return facing * own.y - perpendicular(facing) * own.x;
}

}  // namespace throng
