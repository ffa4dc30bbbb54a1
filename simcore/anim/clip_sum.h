#pragma once

#include "simcore/anim/mix.h"

namespace throng {

/// Merges the clips of up to four layers, and reduces them to as many as one layer holds.
class ClipSum {
 public:
  void add(ClipTime clip, float share) {
    clip.weight *= share;
    const auto used = std::span(clips_).first(count_);
    const auto same = std::ranges::find_if(used, [&](const ClipTime& other) {
      return other.clip == clip.clip && other.time == clip.time;
    });
    if (same != used.end()) {
      same->weight += clip.weight;
    } else if (clip.weight > 0) {
      clips_.at(count_++) = clip;
    }
  }

  /// Returns the five heaviest clips, normalised. The sixth's weight is first subtracted from each,
  /// so that no clip pops in or out.
  std::array<ClipTime, 5> heaviest() {
    std::array<ClipTime, 5> kept;
    std::ranges::sort(clips_, std::greater(), &ClipTime::weight);
    const float cut = 0.999F * clips_[kept.size()].weight;
    float total = 0;
    for (std::size_t index = 0; index < kept.size(); ++index) {
      kept[index] = clips_[index];
      kept[index].weight -= cut;
      total += kept[index].weight;
    }
    for (ClipTime& clip : kept) {
      clip.weight /= total;
    }
    return kept;
  }

 private:
  std::array<ClipTime, 20> clips_;
  std::size_t count_ = 0;
};

}  // namespace throng
