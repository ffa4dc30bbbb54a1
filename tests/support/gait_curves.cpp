#include "tests/support/gait_curves.h"

#include "model/character/legs.h"
#include "simcore/anim/locomotion.h"

namespace throng::test {

GaitCurves gaitCurvesOf(const Rig& rig, const std::function<std::vector<Vec3>(float)>& poseAt) {
  constexpr int fineSteps = 200;
  const HumanoidMap humanoid(rig.bones);
  GaitCurves curves;
  for (const Limb& leg : humanoid.legs) {
    const auto leadAt = [&](float phase) {
      const std::vector<Vec3> joints = poseAt(phase);
      return joints[leg.end].z - joints[leg.upper].z;
    };
    float start = 0;
    for (int step = 0; step < fineSteps; ++step) {
      const float phase = static_cast<float>(step) / fineSteps;
      const float before = leadAt(phase);
      if (const float after = leadAt(phase + 1.0F / fineSteps); before > 0 && after <= 0) {
        start = phase + before / (before - after) / fineSteps;
      }
    }
    for (std::size_t sample = 0; sample < GaitCurves::samples; ++sample) {
      const std::vector<Vec3> joints =
          poseAt(start + static_cast<float>(sample) / GaitCurves::samples);
      const auto slopeOf = [&](Index from, Index to) {
        const Vec3 along = joints[to] - joints[from];
        return glm::degrees(std::atan2(along.z, -along.y));
      };
      curves.hip[sample] += slopeOf(leg.upper, leg.lower) / 2;
      curves.knee[sample] += (slopeOf(leg.upper, leg.lower) - slopeOf(leg.lower, leg.end)) / 2;
    }
  }
  return curves;
}

GaitCurves gaitCurvesOf(const Rig& rig, const Clip& clip) {
  const std::size_t bones = rig.bones.size();
  const std::size_t spans = clip.keys.size() / bones - 1;
  return gaitCurvesOf(rig, [&](float phase) {
    const float place = wrapped(phase, 1) * static_cast<float>(spans);
    const std::size_t frame = std::min(static_cast<std::size_t>(place), spans - 1);
    const std::vector<Joint> from = inModelSpace(rig, &clip.keys[frame * bones]);
    const std::vector<Joint> to = inModelSpace(rig, &clip.keys[(frame + 1) * bones]);
    std::vector<Vec3> joints(bones);
    for (std::size_t bone = 0; bone < bones; ++bone) {
      joints[bone] =
          glm::mix(from[bone].position, to[bone].position, place - static_cast<float>(frame));
    }
    return joints;
  });
}

}  // namespace throng::test
