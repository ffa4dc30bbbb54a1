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

float rivalryOf(float lower, float higher) {
  return lower * std::clamp(5 - (higher - lower), 0.0F, 1.0F);
}

}  // namespace throng
