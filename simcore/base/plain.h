#pragma once

#include <cstdint>

// State is hashed as raw bytes, so its structs are made of four-byte members and have no padding.

namespace throng {

/// A four-byte bool.
class Bool {
 public:
  constexpr Bool(bool value = false) : value_(value ? 1 : 0) {}
  operator bool() const { return value_ != 0; }

 private:
  std::uint32_t value_;
};

/// A count of simulation steps.
using Tick = std::int32_t;
constexpr Tick never = INT32_MAX;

}  // namespace throng
