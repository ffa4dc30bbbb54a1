#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace throng {

/// What a texture shows outside the coordinates 0 to 1.
enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

/// How a texture's image is read.
struct Sampling {
  float alphaCutoff = 0;  ///< A texel with less alpha is a hole. With 0, alpha is ignored.
  std::array<Wrap, 2> wrap{};

  bool operator==(const Sampling&) const = default;
  // libc++ 16 has no three-way comparison of arrays.
  std::partial_ordering operator<=>(const Sampling& other) const {
    return alphaCutoff != other.alphaCutoff ? alphaCutoff <=> other.alphaCutoff
           : wrap[0] != other.wrap[0]       ? wrap[0] <=> other.wrap[0]
                                            : wrap[1] <=> other.wrap[1];
  }
};

}  // namespace throng
