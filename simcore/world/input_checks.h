#pragma once

#include "simcore/base/text.h"
#include "simcore/crowd/agent_handle.h"
#include "simcore/pack/pack.h"

namespace throng::input {

// What the headers in `inputs/` share.

/// Is false for a number that is not one, too.
inline bool isWithin(float number, float low, float high) {
  return number >= low && number <= high;
}

inline bool isInWorld(Vec3 point) {
  return isWithin(glm::length(point), 0, 1e7F);
}

inline Status require(bool condition, std::string_view otherwise) {
  return condition ? Status() : Error{std::string(otherwise)};
}

}  // namespace throng::input
