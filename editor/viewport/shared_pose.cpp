#include "editor/viewport/shared_pose.h"

#include "simcore/world/agent_mix.h"

namespace throng {
namespace {

// Heights in pixels. Below the second, blends and masked layers cannot be made out.
constexpr float smallHeight = 45;
constexpr float tinyHeight = 12;

/// The clip that shows most on the whole body. Its weight is how much.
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
    return {pickBy(pack.repertoires[agent.archetype].idles, 0, 0), 0, 1};
  }
  if (pixels >= smallHeight) {
    return {};
  }
  const Mix mix = mixOf(pack, agent, ahead);
  const ClipTime main = mainClipOf(mix, pixels >= tinyHeight);
  if (main.weight <= (pixels >= tinyHeight ? 0.85F : 0) || mix.shift != Vec2(0)) {
    return {};
  }
  return {main.clip,
          std::round(std::max(main.time, 0.0F) * sharedPosesASecond) / sharedPosesASecond, 1};
}

}  // namespace throng
