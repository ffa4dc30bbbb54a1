#pragma once

#include <cmath>
#include <cstdint>

#include "simcore/base/angles.h"
#include "simcore/base/hash.h"

namespace throng {

/// A stream of random numbers that depends only on its key. Each spawner and each agent has its own
/// stream, so that drawing from one never shifts another.
class Random {
 public:
  Random() = default;
  explicit Random(std::uint64_t key) : state_(key) {}

  std::uint64_t bits() {
    state_ += 0x9e3779b97f4a7c15U;
    return scramble(state_);
  }

  /// Returns a number in [0, 1).
  float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }

  float between(float low, float high) { return low + (high - low) * unit(); }

  /// Returns a roughly normal number, with mean 0 and standard deviation 1, and never beyond 3.
  float bell() {
    float sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
      sum += between(-1, 1);
    }
    return sum;
  }

  Vec2 direction() { return directionOfYaw(between(-180, 180)); }

  /// Returns a uniformly distributed point in a disc about the origin.
  Vec2 inDisc(float radius) {
    const float distance = radius * std::sqrt(unit());
    return direction() * distance;
  }

  /// Returns an index below `count`, drawn in proportion to `weightOf(index)`, or -1 when all the
  /// weights are zero.
  template <class WeightOf>
  int weighted(std::size_t count, WeightOf weightOf) {
    int chosen = -1;
    float total = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const float weight = weightOf(index);
      total += weight;
      if (weight > 0 && (chosen < 0 || unit() * total < weight)) {
        chosen = static_cast<int>(index);
      }
    }
    return chosen;
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace throng
