#pragma once

#include <vector>

#include "simcore/base/geometry.h"
#include "simcore/types/objects/drawn_route.h"

namespace throng {

/// A route's line, measured along its length. A loop ends at its first point again.
class Track {
 public:
  explicit Track(const DrawnRoute& route);

  float length() const { return distances_.back(); }
  /// Returns the metres from the start to each point.
  const std::vector<float>& distances() const { return distances_; }
  /// Beyond its ends, a loop goes round again, and any other line goes straight on.
  Vec3 at(float distance) const;

 private:
  std::vector<Vec3> points_;
  std::vector<float> distances_;
  bool isLoop_;
};

}  // namespace throng
