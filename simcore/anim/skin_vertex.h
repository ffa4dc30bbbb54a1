#pragma once

#include <glm/vec4.hpp>

#include "simcore/base/geometry.h"
#include "simcore/types/fields/field.h"

namespace throng {

/// Which of an agent's own colours a vertex takes.
enum class Tint { None, Top, Bottom, Skin, Hair, Forearm, Shin, Shoe };

/// Ways in which one mannequin differs from another. An agent has a set of them. Vertices use only
/// the low eight bits, so that a texture coordinate of half precision can hold them.
enum Feature : unsigned {
  ShortHair = 1,
  LongHair = 2,
  Bun = 4,
  Skirt = 8,
  Trousers = 16,
  Beard = 32,
  Glasses = 64,
  Ponytail = 128,
  LongSleeves = 256,
  BareShins = 512,
  PaleShoes = 1024,
  Tinted = 2048,  ///< Vertices with no tint of their own take the top's colour.
};

/// What an agent must have drawn to wear a piece of its character's mesh. The indices are into the
/// character's lists, and `noIndex` asks for nothing.
struct Wear {
  Index build = noIndex;
  Index partSet = noIndex;
  Index part = noIndex;
  Index material = noIndex;
  Index texture = noIndex;
  bool isTinted = true;  ///< Whether it takes the tint of its `material`.

  auto operator<=>(const Wear&) const = default;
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
