#include "editor/viewport/shared_pose.h"

#include "simcore/anim/agent_mix.h"

namespace throng::inline editor {
namespace {

// Heights in pixels. Below the second, blends and masked layers cannot be made out.
constexpr float smallHeight = 45;
constexpr float tinyHeight = 12;

bool isTwin(const Rig& rig, Index clip, Index other) {
  return clip != noIndex &&
         (rig.clips[clip].shortSteps == other || rig.clips[clip].longSteps == other ||
          rig.clips[clip].slowSteps == other);
}

/// Returns the clip that contributes most to the whole body, with that contribution as its weight.
ClipTime mainClipOf(const Rig& rig, const Mix& mix, bool mindsMasks) {
  ClipTime main;
  for (const Layer& layer : mix.layers()) {
    if (!layer.mask.empty()) {
      main.weight *= mindsMasks ? 0 : 1;
      continue;
    }
    ClipTime own = std::ranges::max(layer.clips, {}, &ClipTime::weight);
    // A walk with somewhat longer or shorter steps cannot be told from the walk.
    if (const ClipTime& twin = layer.clips.back();
        layer.isLocomotion && twin.weight > 0 && isTwin(rig, layer.clips[1].clip, twin.clip) &&
        own.weight <= std::max(twin.weight, layer.clips[1].weight)) {
      own.weight = twin.weight + layer.clips[1].weight;
    }
    own.weight *= layer.presence;
    main.weight *= 1 - layer.presence;
    main = own.weight > main.weight ? own : main;
  }
  return main;
}

/// Whether an agent shows nothing but its archetype's own idle, walk and run.
bool playsOnlyItsGait(const Pack& pack, const AgentView& agent) {
  const float others = agent.clips.weight() + agent.namedClip.weight + agent.rideClips.weight() +
                       agent.fadingClips[0].clips.weight() + agent.fadingClips[1].clips.weight();
  return others == 0 && agent.locomotionState.panic == 0 && agent.isAlive() &&
         pack.animSets[agent.archetype].graph == nullptr &&
         pack.archetypes[agent.archetype].useAnimGraph;
}

ClipTime onSharedFrame(Index clip, float time) {
  return {clip, std::round(std::max(time, 0.0F) * sharedPosesASecond) / sharedPosesASecond, 1};
}

}  // namespace

ClipTime sharedPoseOf(const Pack& pack, const AgentView& agent, float pixels, float ahead) {
  if (!agent.isAnimated && agent.isAlive()) {
    return {pickBy(pack.animSets[agent.archetype].idles, 0, 0), 0, 1};
  }
  if (pixels >= smallHeight) {
    return {};
  }
  const LocomotionState& gait = agent.locomotionState;
  const bool isInFullStride = gait.pace > 0.9F && gait.running == 0 && gait.stepsForward();
  if ((pixels < tinyHeight || isInFullStride) && playsOnlyItsGait(pack, agent)) {
    const AnimSet& animSet = pack.animSets[agent.archetype];
    const Index usual = roughGaitOf(animSet, gait, agent.look);
    const Index clip = pixels < tinyHeight ? usual : personalClipOf(animSet, usual, agent.look);
    return onSharedFrame(clip, clip != noIndex ? timeInStep(animSet.rig->clips[clip],
                                                            gait.phase + gait.cadence * ahead)
                                               : 0);
  }
  const Mix mix = mixOf(pack.animAssets, agent, ahead);
  const ClipTime main = mainClipOf(*pack.animSets[agent.archetype].rig, mix, pixels >= tinyHeight);
  if (main.weight <= (pixels >= tinyHeight ? 0.85F : 0) || mix.shift != Vec2(0)) {
    return {};
  }
  return onSharedFrame(main.clip, main.time);
}

}  // namespace throng::inline editor
