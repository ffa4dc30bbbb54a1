#include "editor/viewport/shared_pose.h"

#include "simcore/anim/agent_mix.h"

namespace throng::inline editor {
namespace {

// Heights in pixels. Below the second, blends and masked layers cannot be made out.
constexpr float smallHeight = 45;
constexpr float tinyHeight = 12;

/// Returns the clip that contributes most to the whole body, with that contribution as its weight.
ClipTime mainClipOf(const Mix& mix, bool mindsMasks) {
  ClipTime main;
  for (const Layer& layer : mix.layers()) {
    if (!layer.mask.empty()) {
      main.weight *= mindsMasks ? 0 : 1;
      continue;
    }
    ClipTime own = std::ranges::max(layer.clips, {}, &ClipTime::weight);
    own.weight *= layer.presence;
    main.weight *= 1 - layer.presence;
    main = own.weight > main.weight ? own : main;
  }
  return main;
}

}  // namespace

ClipTime sharedPoseOf(const Pack& pack, const AgentView& agent, float pixels, float ahead) {
  if (!agent.isAnimated && agent.isAlive()) {
    return {pickBy(pack.animSets[agent.archetype].idles, 0, 0), 0, 1};
  }
  if (pixels >= smallHeight) {
    return {};
  }
  const Mix mix = mixOf(pack.animAssets, agent, ahead);
  const ClipTime main = mainClipOf(mix, pixels >= tinyHeight);
  if (main.weight <= (pixels >= tinyHeight ? 0.85F : 0) || mix.shift != Vec2(0)) {
    return {};
  }
  return {main.clip,
          std::round(std::max(main.time, 0.0F) * sharedPosesASecond) / sharedPosesASecond, 1};
}

}  // namespace throng::inline editor
