#include "simcore/movement/speed_limits.h"

#include <algorithm>
#include <limits>

namespace throng {

void SpeedLimits::add(Vec2 direction, float most) {
  const Limit limit{direction, std::max(most, 0.0F)};
  if (count_ < limits_.size()) {
    limits_[count_++] = limit;
  } else if (Limit& loosest = *std::ranges::max_element(limits_, {}, &Limit::most);
             limit.most < loosest.most) {
    loosest = limit;
  }
}

// This is incremental linear programming. When the best velocity so far breaks a limit, the new
// best lies on that limit's line, in the stretch that the earlier limits leave open.
Vec2 SpeedLimits::nearestTo(Vec2 wanted) const {
  Vec2 best = wanted;
  for (std::size_t index = 0; index < count_; ++index) {
    const Limit& limit = limits_[index];
    if (glm::dot(best, limit.direction) <= limit.most) {
      continue;
    }
    const Vec2 origin = limit.direction * limit.most;
    const Vec2 along = perpendicular(limit.direction);
    float low = std::numeric_limits<float>::lowest();
    float high = std::numeric_limits<float>::max();
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      const float slope = glm::dot(along, limits_[earlier].direction);
      const float slack = limits_[earlier].most - glm::dot(origin, limits_[earlier].direction);
      if (slope > 1e-4F) {
        high = std::min(high, slack / slope);
      } else if (slope < -1e-4F) {
        low = std::max(low, slack / slope);
      }
    }
    best = low <= high ? origin + along * std::clamp(glm::dot(wanted, along), low, high) : Vec2(0);
  }
  return best;
}

}  // namespace throng
