#pragma once

#include <glm/vec4.hpp>

#include "simcore/base/geometry.h"

namespace throng {

/// Which of an agent's own colours a vertex takes.
enum class Tint { None, Top, Bottom, Skin, Hair, Forearm, Shin, Shoe };

/// Ways in which one mannequin differs from another. An agent has a set of them.
enum Feature : unsigned {
  ShortHair = 1,
  LongHair = 2,
  Bun = 4,
  Skirt = 8,
  LongSleeves = 16,
  BareShins = 32,
  PaleShoes = 64,
};

/// A vertex of a skinned mesh. Every member is made of floats, as the shader reads them.
struct SkinVertex {
  Vec3 position{0};  ///< In the reference pose.
  Vec3 normal{0};
  Vec3 color{1};  ///< sRGB. It multiplies the tint and the texture.
  float tint = 0;
  Vec2 uv{0};
  float feature = 0;  ///< If above 0, only agents with this `Feature` show the vertex.
  glm::vec4 bones{0};
  glm::vec4 weights{1, 0, 0, 0};  ///< Largest first. They add up to 1.
};

}  // namespace throng
