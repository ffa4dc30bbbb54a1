#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

// How `NavTile` in sections.fbs lays out a polygon.

namespace throng::tile {

constexpr std::size_t maxCorners = 6;
constexpr std::size_t polygonStride = 2 * maxCorners;
constexpr std::uint16_t none = 0xffff;
constexpr std::uint16_t borderFlag = 0x8000;

inline std::size_t cornerCount(std::span<const std::uint16_t> polygon) {
  const auto corners = polygon.first(maxCorners);
  return static_cast<std::size_t>(std::ranges::find(corners, none) - corners.begin());
}

}  // namespace throng::tile
