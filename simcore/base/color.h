#pragma once

#include <string>

#include "simcore/base/geometry.h"

// These functions return sRGB, with channels from 0 to 1.

namespace throng {

inline Vec3 unpackColor(unsigned long rgb) {
  return Vec3((rgb >> 16U) & 255U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0F;
}

/// `text` is the value of a colour property: "#rrggbb", or empty for `fallback`.
inline Vec3 parseColor(const std::string& text, Vec3 fallback) {
  return text.empty() ? fallback : unpackColor(std::stoul(text.substr(1), nullptr, 16));
}

}  // namespace throng
