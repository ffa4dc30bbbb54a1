#pragma once

#include "simcore/anim/skin_vertex.h"

namespace throng {

/// A mannequin's clothes and colouring. The colours are sRGB.
struct Outfit {
  Vec3 top{1};
  Vec3 bottom{1};
  Vec3 skin{1};
  Vec3 hair{1};
  float features = 0;  ///< A sum of `Feature`s.
};

/// Returns the colour multiplier for a vertex's tint. Must match resources/shaders/figure.vert.
Vec3 colorOf(const Outfit& outfit, Tint tint);

inline bool hasFeatures(const Outfit& outfit, unsigned features) {
  return (static_cast<unsigned>(outfit.features) & features) == features;
}

}  // namespace throng
