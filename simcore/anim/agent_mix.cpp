#include "simcore/anim/agent_mix.h"

#include "simcore/anim/clip_sum.h"

namespace throng {
namespace {

/// These priorities are higher than any that a level can set.
constexpr float namedPriority = 1e4F;
constexpr float deathPriority = 2e4F;

using Clips = decltype(Layer::clips);

/// Each agent idles at its own rate, unless the clip has markers to keep time for.
float idleRateOf(const Clip& clip, std::uint32_t look) {
  return clip.markers.empty() ? 0.85F + 0.3F * static_cast<float>(look % 61) / 60 : 1;
}

/// Returns the time in a free-running loop. Each agent starts at a different point in it.
float timeInLoop(const Clip& clip, std::uint32_t look, float seconds) {
  return wrapped(static_cast<float>(look % 251) / 251 * clip.duration + seconds, clip.duration);
}

class Mixer {
 public:
  Mixer(const AnimAssets& assets, const AnimatedAgent& agent, float ahead, Mix& mix)
      : assets_(assets),
        agent_(agent),
        animSet_(assets.animSets[agent.archetype]),
        clips_(animSet_.rig->clips),
        ahead_(agent.isAlive() ? ahead : 0),
        mix_(mix) {}

  void addGraph() {
    addLocomotion(animSet_.locomotion, 1, 0);
    for (std::size_t index = 0; index < animSet_.layers.size(); ++index) {
      const GraphLayer& layer = animSet_.graph->layers[index];
      if (const GraphLayerBinding& bound = animSet_.layers[index]; bound.clip != noIndex) {
        const float time = bound.keepsStep ? stepTime(bound.clip) : freeTime(bound.clip);
        Layer own{{ClipTime{bound.clip, time, 1}}, agent_.layers[index], layer.priority};
        setMask(own, layer.mask);
        mix_.add(own);
      }
    }
  }

  /// Adds seat or link clips, for an agent with no graph. A graph plays them in its locomotion.
  void addRide() {
    if (agent_.rideClips.weight() > 0) {
      mix_.add({withRide({ClipTime{.weight = 1}})});
    }
  }

  /// Adds the clips as a layer. With no behaviour, they play on the whole body at `priority`.
  void addClips(Index behavior, ClipMix clips, float ahead, float priority) {
    const float presence = clips.weight();
    if (presence <= 0) {
      return;
    }
    const Behavior* source = behavior == noIndex ? nullptr : assets_.behaviors[behavior];
    if (source != nullptr && source->locomotion() != nullptr) {
      // At the same priority as the graph's locomotion, this one would get only half the weight.
      constexpr float headStart = 6;
      addLocomotion(behavior, presence, headStart);
      return;
    }
    clips.playing.time += ahead;
    clips.playing.weight /= presence;
    clips.fading.weight /= presence;
    if (source != nullptr) {
      clips.playing.clip = personalTwinOf(clips.playing.clip);
      clips.fading.clip = personalTwinOf(clips.fading.clip);
    }
    Layer layer{{clips.playing, clips.fading}, std::min(presence, 1.0F), priority};
    if (source != nullptr) {
      layer.priority = source->animationPriority;
      setMask(layer, source->animationMask);
      // A full-body clip would make a seated agent stand up.
      layer.presence *= layer.mask.empty() ? 1 - agent_.rideClips.weight() : 1;
    }
    mix_.add(layer);
  }

 private:
  /// Returns the agent's own variant of a clip, if that can play by the same clock.
  Index personalTwinOf(Index clip) const {
    const Index own = personalClipOf(animSet_, clip, agent_.look);
    return own != clip && clips_[own].duration == clips_[clip].duration ? own : clip;
  }

  Clips withRide(const Clips& own) const {
    const ClipMix& ride = agent_.rideClips;
    if (ride.weight() <= 0) {
      return own;
    }
    ClipSum sum;
    for (const ClipTime& clip : own) {
      sum.add(clip, std::max(0.0F, 1 - ride.weight()));
    }
    sum.add({ride.playing.clip, ride.playing.time + ahead_, ride.playing.weight}, 1);
    sum.add(ride.fading, 1);
    return sum.heaviest();
  }

  void addLocomotion(Index style, float presence, float extraPriority) {
    const Behavior* source = style == noIndex ? nullptr : assets_.behaviors[style];
    const float stacked = animSet_.hasStates(style) ? 1 : agent_.idleBreaks;
    Layer layer{
        .clips = withRide(stacked > 0 ? stackedClips(style, stacked) : gaitClips(style, noIndex)),
        .presence = presence,
        .isLocomotion = true};
    if (source != nullptr) {
      layer.priority = source->animationPriority + extraPriority;
      setMask(layer, source->animationMask);
    }
    mix_.add(layer);
  }

  Clips gaitClips(Index style, Index only) const {
    const bool isInStep = (style == noIndex || assets_.styleOf(style).synchro) &&
                          !animSet_.appearance->moveSyncGroupName.empty();
    GaitBlend blend = blendGaits(animSet_, style, agent_.locomotionState, agent_.look, only);
    for (ClipTime& motion : blend.clips) {
      if (motion.clip == noIndex || motion.weight <= 0) {
        continue;
      }
      if (&motion == blend.clips.data()) {
        motion.time = freeTime(motion.clip, idleRateOf(clips_[motion.clip], agent_.look));
      } else {
        motion.time = isInStep ? stepTime(motion.clip) : travelTime(motion.clip);
      }
    }
    return blend.sidesteps[0].clip == noIndex ? blend.clips : withSidesteps(blend);
  }

  Clips withSidesteps(const GaitBlend& blend) const {
    ClipSum sum;
    for (const ClipTime& motion : blend.clips) {
      sum.add(motion, 1);
    }
    for (const ClipTime& step : blend.sidesteps) {
      sum.add({step.clip, stepTime(step.clip), step.weight}, 1);
    }
    return sum.heaviest();
  }

  /// `share` is the stack's weight against the plain speed blend.
  Clips stackedClips(Index style, float share) const {
    ClipSum sum;
    auto shares = sharesOf(agent_.stack);
    if (share < 1) {
      for (const ClipTime& motion : gaitClips(style, noIndex)) {
        sum.add(motion, 1 - share);
      }
      for (float& own : shares) {
        own *= share;
      }
    }
    for (std::size_t index = 0; index < shares.size(); ++index) {
      const StackEntry& entry = agent_.stack[index];
      if (shares[index] <= 0) {
        continue;
      }
      if (keepsStep(*animSet_.rig, entry)) {
        for (const ClipTime& motion : gaitClips(style, entry.clip)) {
          sum.add(motion, shares[index]);
        }
      } else {
        const float time = entry.time + ahead_;
        const float length = clips_[entry.clip].duration;
        sum.add({entry.clip, entry.loops ? wrapped(time, length) : std::min(time, length), 1},
                shares[index]);
      }
    }
    return sum.heaviest();
  }

  float stepTime(Index clip) const {
    return timeInStep(clips_[clip],
                      agent_.locomotionState.phase + agent_.locomotionState.cadence * ahead_);
  }

  float freeTime(Index clip, float rate = 1) const {
    return timeInLoop(clips_[clip], agent_.look, (agent_.age + ahead_) * rate);
  }

  float travelTime(Index clip) const {
    const float metres = (agent_.distanceWalked + agent_.speed * ahead_) / agent_.scale.z;
    const float speed = clips_[clip].speed();
    return speed > 0 ? wrapped(metres / speed, clips_[clip].duration) : freeTime(clip);
  }

  void setMask(Layer& layer, const Reference& mask) const {
    if (mask.index == noIndex) {
      return;
    }
    const auto* moved = std::ranges::find(agent_.maskStarts, mask.index, &MaskStart::mask);
    layer.maskIndex = mask.index;
    layer.mask = moved != agent_.maskStarts.end() ? animSet_.movedMasks[mask.index][moved->bone]
                                                  : animSet_.masks[mask.index];
  }

  const AnimAssets& assets_;
  const AnimatedAgent& agent_;
  const AnimSet& animSet_;
  const std::vector<Clip>& clips_;
  float ahead_;
  Mix& mix_;
};

}  // namespace

Mix mixOf(const AnimAssets& assets, const AnimatedAgent& agent, float ahead) {
  Mix mix;
  mix.shift = agent.shift;
  Mixer mixer(assets, agent, ahead, mix);
  if (assets.archetypes[agent.archetype].useAnimGraph) {
    mixer.addGraph();
  } else {
    mixer.addRide();
  }
  for (const FadingClips& fading : agent.fadingClips) {
    mixer.addClips(fading.behavior, fading.clips, 0, namedPriority);
  }
  mixer.addClips(noIndex, {agent.namedClip}, ahead, namedPriority);
  const ClipTime& playing = agent.clips.playing;
  if (agent.isAlive()) {
    mixer.addClips(agent.behavior, agent.clips, ahead, 0);
  } else if (playing.clip != noIndex) {
    const Clip& death = assets.animSets[agent.archetype].rig->clips[playing.clip];
    mixer.addClips(noIndex, agent.clips, playing.time < death.duration ? ahead : 0, deathPriority);
    mix.shift = death.hadTravel ? death.velocity * playing.time * playing.weight : Vec2(0);
  }
  return mix;
}

ClipTime roughClipOf(const AnimSet& animSet, const LocomotionState& gait, std::uint32_t look,
                     float age, float ahead) {
  const Index index = personalClipOf(animSet, roughGaitOf(animSet, gait, look), look);
  if (index == noIndex) {
    return {noIndex, 0, 1};
  }
  const Clip& clip = animSet.rig->clips[index];
  return {index,
          gait.pace >= slowestWalk ? timeInStep(clip, gait.phase + gait.cadence * ahead)
                                   : timeInLoop(clip, look, (age + ahead) * idleRateOf(clip, look)),
          1};
}

}  // namespace throng
