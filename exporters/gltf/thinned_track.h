#pragma once

#include "exporters/gltf/gltf_file.h"

namespace throng::inline exporters {

/// The keys of one property. It takes a value for each frame, and keeps only those that a straight
/// blend of their neighbours would miss by more than a tolerance.
template <class Value>
class ThinnedTrack {
 public:
  /// `tolerance` is in metres or radians.
  explicit ThinnedTrack(float tolerance) : tolerance_(tolerance) {}

  void add(Value value);
  Value first() const { return values_.front(); }
  std::size_t keyCount() const { return values_.size(); }

  /// Ends the track, and adds it as a channel unless it never changes. `times` has each frame's.
  void write(GltfFile& file, int node, std::span<const float> times);

 private:
  bool canSkipPending(Value next) const;
  void keepLastPending();

  float tolerance_;
  std::vector<int> frames_;
  std::vector<Value> values_;
  std::vector<Value> pending_;  ///< The frames since the last key.
};

extern template class ThinnedTrack<Vec3>;
extern template class ThinnedTrack<glm::quat>;

}  // namespace throng::inline exporters
