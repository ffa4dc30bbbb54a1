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
  float share = opacityOf(layer);
  for (const Layer& higher : layers().subspan(&layer - layers_.data() + 1)) {
    share *= 1 - opacityOf(higher, layer);
  }
  return share;
}

float Mix::opacityOf(const Layer& layer, const Layer& focus) const {
  const auto presenceOf = [&](const Layer& other) {
    return other.mask.empty() || &other == &focus ? other.presence : 0;
  };
  float rivals = 0;
  for (const Layer& lower : layers().first(&layer - layers_.data())) {
    rivals += competingPriority(lower.priority, layer.priority) * presenceOf(lower);
  }
  return presenceOf(layer) * (rivals > 0 ? layer.priority / (layer.priority + rivals) : 1);
}

float competingPriority(float lower, float higher) {
  return lower * std::clamp(5 - (higher - lower), 0.0F, 1.0F);
}

}  // namespace throng
