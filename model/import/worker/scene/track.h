#pragma once

#include <vector>

#include <glm/gtc/quaternion.hpp>

#include "simcore/base/geometry.h"

namespace throng::inline model {

enum class Interpolation { Linear, Step, CubicSpline };

/// The keys of a node's translation, rotation or scale.
template <class Value>
struct Track {
  std::vector<double> times;  ///< In seconds, rising. Empty when the track is not animated.
  /// One for each time. A cubic spline has three: the tangent in, the value and the tangent out.
  std::vector<Value> values;
  Interpolation interpolation = Interpolation::Linear;

  /// Returns the value at a time, or `rest` when there are no keys.
  Value at(double time, Value rest) const;
};

extern template struct Track<Vec3>;
extern template struct Track<glm::quat>;

}  // namespace throng::inline model
