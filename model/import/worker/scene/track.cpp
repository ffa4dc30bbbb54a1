#include "model/import/worker/scene/track.h"

#include <algorithm>

namespace throng::inline model {
namespace {

Vec3 between(Vec3 from, Vec3 to, float share) {
  return glm::mix(from, to, share);
}

glm::quat between(glm::quat from, glm::quat to, float share) {
  return glm::slerp(glm::normalize(from), glm::normalize(to), share);
}

}  // namespace

template <class Value>
Value Track<Value>::at(double time, Value rest) const {
  if (times.empty()) {
    return rest;
  }
  const bool isCubic = interpolation == Interpolation::CubicSpline;
  const auto valueOf = [&](std::size_t key) { return values[isCubic ? 3 * key + 1 : key]; };
  // Files round their times, and a step that is meant for this frame must not come a frame late.
  const double slack = interpolation == Interpolation::Step ? 1e-4 : 0;
  const std::size_t next = std::ranges::upper_bound(times, time + slack) - times.begin();
  if (next == 0 || next == times.size() || interpolation == Interpolation::Step) {
    return valueOf(next == 0 ? 0 : next - 1);
  }
  const auto span = static_cast<float>(times[next] - times[next - 1]);
  const float t = static_cast<float>(time - times[next - 1]) / span;
  if (!isCubic) {
    return between(valueOf(next - 1), valueOf(next), t);
  }
  const float eased = t * t * (3 - 2 * t);
  return valueOf(next - 1) * (1 - eased) + valueOf(next) * eased +
         values[3 * next - 1] * (span * t * (1 - t) * (1 - t)) +
         values[3 * next] * (span * t * t * (t - 1));
}

template struct Track<Vec3>;
template struct Track<glm::quat>;

}  // namespace throng::inline model
