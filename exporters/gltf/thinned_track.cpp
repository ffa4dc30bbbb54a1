#include "exporters/gltf/thinned_track.h"

namespace throng::inline exporters {
namespace {

float missOf(Vec3 value, Vec3 from, Vec3 to, float share) {
  return glm::distance(value, glm::mix(from, to, share));
}

/// Returns the angle in radians, for one that is small.
float missOf(glm::quat value, glm::quat from, glm::quat to, float share) {
  return 2 * glm::length(value - glm::normalize(from * (1 - share) + to * share));
}

}  // namespace

template <class Value>
void ThinnedTrack<Value>::add(Value value) {
  if (values_.empty()) {
    frames_.push_back(0);
    values_.push_back(value);
    return;
  }
  if constexpr (std::is_same_v<Value, glm::quat>) {
    value =
        glm::dot(value, pending_.empty() ? values_.back() : pending_.back()) < 0 ? -value : value;
  }
  if (!canSkipPending(value)) {
    keepLastPending();
  }
  pending_.push_back(value);
}

template <class Value>
bool ThinnedTrack<Value>::canSkipPending(Value next) const {
  // The cost of a frame grows with the number that are pending.
  constexpr std::size_t mostPending = 48;
  const auto span = static_cast<float>(pending_.size() + 1);
  for (std::size_t index = 0; index < pending_.size(); ++index) {
    if (missOf(pending_[index], values_.back(), next, static_cast<float>(index + 1) / span) >
        tolerance_) {
      return false;
    }
  }
  return pending_.size() < mostPending;
}

template <class Value>
void ThinnedTrack<Value>::keepLastPending() {
  frames_.push_back(frames_.back() + static_cast<int>(pending_.size()));
  values_.push_back(pending_.back());
  pending_.clear();
}

template <class Value>
void ThinnedTrack<Value>::write(GltfFile& file, int node, std::span<const float> times) {
  if (!pending_.empty()) {
    keepLastPending();
  }
  if (std::ranges::all_of(values_, [&](Value value) {
        return missOf(value, first(), first(), 0) <= tolerance_ / 2;
      })) {
    return;
  }
  std::vector<float> keyTimes(frames_.size());
  std::ranges::transform(frames_, keyTimes.begin(), [&](int frame) { return times[frame]; });
  const int input = file.add(keyTimes, GltfFile::Use::Times);
  if constexpr (std::is_same_v<Value, glm::quat>) {
    std::vector<glm::i16vec4> keys(values_.size());
    std::ranges::transform(values_, keys.begin(), [](glm::quat key) {
      return glm::i16vec4(glm::round(glm::vec4(key.x, key.y, key.z, key.w) * 32767.0F));
    });
    file.animate(node, "rotation", input, file.add(keys, GltfFile::Use::Other));
  } else {
    file.animate(node, "translation", input, file.add(values_, GltfFile::Use::Other));
  }
}

template class ThinnedTrack<Vec3>;
template class ThinnedTrack<glm::quat>;

}  // namespace throng::inline exporters
