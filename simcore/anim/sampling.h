#pragma once

#include <array>
#include <cstdint>

namespace throng {

/// What a texture shows outside the coordinates 0 to 1.
enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

/// How a texture's image is read.
struct Sampling {
  float alphaCutoff = 0;  ///< A texel with less alpha is a hole. With 0, alpha is ignored.
  std::array<Wrap, 2> wrap{};

  auto operator<=>(const Sampling&) const = default;
};

}  // namespace throng
