#include "simcore/base/outline.h"

#include <limits>
#include <utility>

namespace throng {
namespace {

void forEachSide(std::span<const Vec2> outline, auto visit) {
  for (std::size_t index = 0; index < outline.size(); ++index) {
    visit(outline[index], outline[(index + 1) % outline.size()]);
  }
}

}  // namespace

bool encloses(std::span<const Vec2> outline, Vec2 point) {
  bool isInside = false;
  forEachSide(outline, [&](Vec2 start, Vec2 end) {
    const bool spans = (start.y > point.y) != (end.y > point.y);
    isInside ^= spans && (cross(end - start, point - start) > 0) == (end.y > start.y);
  });
  return isInside;
}

float distanceToSides(std::span<const Vec2> outline, Vec2 point) {
  float least = std::numeric_limits<float>::max();
  forEachSide(outline, [&](Vec2 start, Vec2 end) {
    least = std::min(least, distanceToSegment(point, start, end));
  });
  return least;
}

bool crossesSides(std::span<const Vec2> outline, Vec2 from, Vec2 to) {
  bool crosses = false;
  forEachSide(outline, [&](Vec2 start, Vec2 end) {
    crosses = crosses || shareAtCrossing(from, to, start, end).has_value();
  });
  return crosses;
}

float areaOf(std::span<const Vec2> outline) {
  float twice = 0;
  forEachSide(outline,
              [&](Vec2 start, Vec2 end) { twice += cross(start - outline[0], end - outline[0]); });
  return std::abs(twice) / 2;
}

}  // namespace throng
