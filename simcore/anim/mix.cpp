#include "simcore/anim/mix.h"

#include <cassert>

namespace throng {

void Mix::add(const Layer& layer) {
  if (layer.presence <= 0) {
    return;
  }
  assert(count_ < capacity);
  std::size_t place = count_++;
  for (; place > 0 && layers_[place - 1].priority > layer.priority; --place) {
    layers_[place] = layers_[place - 1];
  }
  layers_[place] = layer;
}

float Mix::shareOf(const Layer& layer) const {
  const auto presenceOf = [&](const Layer& other) {
    return other.mask.empty() || &other == &layer ? other.presence : 0;
  };
  float unclaimed = 1;
  for (std::size_t rank = count_; rank-- > 0;) {
    const Layer& own = layers_[rank];
    float rivals = 0;
    for (const Layer& lower : layers().first(rank)) {
      rivals += rivalryOf(lower.priority, own.priority) * presenceOf(lower);
    }
    const float share =
        unclaimed * presenceOf(own) * (rivals > 0 ? own.priority / (own.priority + rivals) : 1);
    if (&own == &layer) {
      return share;
    }
    unclaimed -= share;
  }
  return 0;
}

float rivalryOf(float lower, float higher) {
  return lower * std::clamp(5 - (higher - lower), 0.0F, 1.0F);
}

}  // namespace throng
