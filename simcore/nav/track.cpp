#include "simcore/nav/track.h"

namespace throng {

Track::Track(const DrawnRoute& route)
    : points_(route.points), distances_{0}, isLoop_(route.mode == DrawnRoute::Mode::Loop) {
  if (points_.empty()) {
    points_.emplace_back(0);
  }
  if (isLoop_) {
    points_.push_back(points_.front());
  }
  for (std::size_t end = 1; end < points_.size(); ++end) {
    distances_.push_back(distances_.back() +
                         glm::distance(flat(points_[end - 1]), flat(points_[end])));
  }
}

Vec3 Track::at(float distance) const {
  if (length() == 0) {
    return points_.front();
  }
  distance -= isLoop_ ? std::floor(distance / length()) * length() : 0;
  // Points that are given twice make segments of no length, which have no direction.
  const auto end = distance < length()
                       ? std::ranges::upper_bound(distances_, std::max(distance, 0.0F))
                       : std::ranges::lower_bound(distances_, length());
  const auto index = static_cast<std::size_t>(end - distances_.begin());
  return glm::mix(points_[index - 1], points_[index],
                  (distance - *(end - 1)) / (*end - *(end - 1)));
}

}  // namespace throng
