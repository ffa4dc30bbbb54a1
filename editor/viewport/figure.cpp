#include "editor/viewport/figure.h"

#include "simcore/anim/locomotion.h"

namespace throng::inline editor {

Index InstanceBatches::batchOf(const SkinPtr& skin, std::size_t level) {
  const auto found = std::ranges::find_if(
      batches, [&](const Batch& batch) { return batch.skin == skin && batch.level == level; });
  const auto index = static_cast<Index>(found - batches.begin());
  if (found == batches.end()) {
    batches.push_back({skin, level});
  }
  return index;
}

void InstanceBatches::addAsGhosts(const InstanceBatches& others) {
  for (const Batch& batch : others.batches) {
    std::vector<FigureInstance>& figures = figuresOf(batch.skin, batch.level);
    for (FigureInstance figure : batch.figures) {
      figure.firstBone += static_cast<float>(matrices.size());
      figure.castsShadow = 0;
      figure.finish = FigureMaterial::Ghost;
      figure.outfit.top = {0.8F, 0.92F, 1};
      figures.push_back(figure);
    }
  }
  matrices.insert(matrices.end(), others.matrices.begin(), others.matrices.end());
}

Layer steadyLocomotion(const Rig& rig, float speed, float seconds) {
  static const Appearance usual;
  const AnimSet animSet{.rig = &rig,
                        .appearance = &usual,
                        .idles = {rig.findClip("idle")},
                        .walks = {rig.findClip("walk")},
                        .runs = {rig.findClip("run")}};
  const float running =
      (speed - usual.speedBlendStart) / (usual.speedBlendEnd - usual.speedBlendStart);
  GaitBlend blend =
      blendGaits(animSet, noIndex, {.pace = speed, .running = std::clamp(running, 0.0F, 1.0F)}, 0);
  for (ClipTime& motion : blend.clips) {
    if (motion.clip != noIndex) {
      const Clip& clip = rig.clips[motion.clip];
      motion.time = &motion == blend.clips.data()
                        ? wrapped(seconds, clip.duration)
                        : timeInStep(clip, cadenceOf(blend, 1).at(speed) * seconds);
    }
  }
  return {blend.clips};
}

}  // namespace throng::inline editor
