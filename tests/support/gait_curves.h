#pragma once

#include <functional>

#include "simcore/anim/rig.h"

namespace throng::test {

/// A walk's angles in degrees, at even steps through a cycle, as the mean of the two legs. The
/// cycle starts as the body passes over the foot.
struct GaitCurves {
  static constexpr std::size_t samples = 20;

  std::array<float, samples> hip{};  ///< The thigh's, forward from the vertical.
  std::array<float, samples> knee{};
};

/// `poseAt` gives the joints in model space at a phase of the cycle.
GaitCurves gaitCurvesOf(const Rig& rig, const std::function<std::vector<Vec3>(float)>& poseAt);
GaitCurves gaitCurvesOf(const Rig& rig, const Clip& clip);

}  // namespace throng::test
