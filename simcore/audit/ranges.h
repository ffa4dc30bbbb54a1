#pragma once

#include <initializer_list>
#include <string_view>

#include "simcore/base/plain.h"
#include "simcore/nav/nav_graph.h"

namespace throng::audit {

struct Finding {
  bool isSound;
  std::string_view subject;
};

inline std::string_view firstFault(std::initializer_list<Finding> findings) {
  const auto found = std::ranges::find(findings, false, &Finding::isSound);
  return found != findings.end() ? found->subject : std::string_view();
}

inline bool isIn(Index index, const auto& items) {
  return index >= 0 && index < std::ssize(items);
}

inline bool isInOrNone(Index index, const auto& items) {
  return index == noIndex || isIn(index, items);
}

template <class Enum>
bool isUpTo(Enum value, Enum last) {
  return value >= Enum{} && value <= last;
}

/// False for a number that is not one, too.
inline bool isBetween(float value, float low, float high) {
  return value >= low && value <= high;
}

inline float sizeOf(float value) {
  return std::abs(value);
}

inline float sizeOf(const auto& vector) {
  return glm::length(vector);
}

/// For numbers and vectors.
inline bool areWithin(float most, const auto&... values) {
  return ((sizeOf(values) <= most) && ...);
}

/// Directions, weights and the like. Rounding takes them a little past 1.
inline bool areShares(const auto&... values) {
  return areWithin(1.1F, values...);
}

/// Speeds, rates and sizes.
inline bool areModest(const auto&... values) {
  return areWithin(1e5F, values...);
}

/// Places, distances and seconds.
inline bool areFinite(const auto&... values) {
  return areWithin(1e8F, values...);
}

/// Two of them can be added or subtracted. At 60 ticks a second, the last is on the 207th day.
inline bool areCounts(std::same_as<Tick> auto... ticks) {
  constexpr Tick most = never / 2;
  return ((ticks > -most && ticks < most) && ...);
}

inline bool areDeadlines(std::same_as<Tick> auto... ticks) {
  return ((ticks == never || areCounts(ticks)) && ...);
}

inline bool isOn(const NavGraph& graph, const NavPoint& point) {
  return isIn(point.polygon, graph.polygons) && areFinite(point.position);
}

}  // namespace throng::audit
