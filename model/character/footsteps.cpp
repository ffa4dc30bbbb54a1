#include "model/character/footsteps.h"

#include "model/character/legs.h"

namespace throng::inline model {
namespace {

/// Returns the speed over the ground of one foot in each span between frames.
std::vector<float> speedsOfFoot(const Rig& rig, const Clip& clip, Index ankle) {
  const std::size_t spans = clip.keys.size() / rig.bones.size() - 1;
  const float rate = static_cast<float>(spans) / clip.duration;
  std::vector<float> speeds;
  Vec3 before = inModelSpace(rig, clip.keys.data())[ankle].position;
  for (std::size_t frame = 1; frame <= spans; ++frame) {
    const Vec3 now = inModelSpace(rig, &clip.keys[frame * rig.bones.size()])[ankle].position;
    speeds.push_back(glm::length(flat(now - std::exchange(before, now)) * rate + clip.velocity));
  }
  return speeds;
}

/// A foot lands where it first slows to half the body's speed, after it has swung past the body.
void markLandings(Clip& clip, std::span<const float> speeds, std::string_view name) {
  bool isSwinging = false;
  // The first lap only finds out whether the foot is swinging as the loop starts.
  for (std::size_t span = 0; span < 2 * speeds.size(); ++span) {
    const float share = speeds[span % speeds.size()] / clip.speed();
    if (isSwinging && share < 0.5F && span >= speeds.size()) {
      clip.markers.push_back(
          {std::string(name), clip.duration * static_cast<float>(span - speeds.size()) /
                                  static_cast<float>(speeds.size())});
    }
    isSwinging = share > 1.4F || (isSwinging && share >= 0.5F);
  }
}

}  // namespace

void markFootsteps(Rig& rig) {
  const Landmarks marks = landmarksOf(rig.bones);
  for (Clip& clip : rig.clips) {
    if (!marks.hasLegs() || !clip.travels() ||
        std::ranges::any_of(clip.markers, &ClipMarker::isFootstep)) {
      continue;
    }
    for (const int side : {0, 1}) {
      markLandings(clip, speedsOfFoot(rig, clip, marks.ankles[side]), ClipMarker::footsteps[side]);
    }
  }
}

}  // namespace throng::inline model
