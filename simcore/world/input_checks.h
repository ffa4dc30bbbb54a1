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

inline bool isYaw(std::optional<float> yaw) {
  return !yaw || isWithin(*yaw, -1e6F, 1e6F);
}

/// Returns zero for no yaw.
inline Vec2 facingOf(std::optional<float> yaw) {
  return yaw ? directionOfYaw(*yaw) : Vec2(0);
}

/// Whether an object is a spawner, an area or a population manager.
inline bool bringsPeople(const Pack& pack, std::string_view id) {
  const Index area = findById(pack.destinations, id);
  return findById(pack.spawners, id) != noIndex || findById(pack.managers, id) != noIndex ||
         (area != noIndex && pack.destinations[area].isArea);
}

}  // namespace throng::input
