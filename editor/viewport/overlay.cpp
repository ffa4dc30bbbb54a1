#include "editor/viewport/overlay.h"

#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

/// Calls `visit(from, to)` for each side of a polygon that approximates a circle.
template <class Visit>
void goRound(Vec3 centre, float radius, Visit visit) {
  const int sides = radius < 1 ? 20 : 48;
  const auto corner = [&](int index) {
    const float yaw = 360 * static_cast<float>(index) / static_cast<float>(sides);
    return centre + atHeight(directionOfYaw(yaw) * radius, 0);
  };
  for (int side = 0; side < sides; ++side) {
    visit(corner(side), corner(side + 1));
  }
}

}  // namespace

void Overlay::addArrow(Vec3 from, Vec3 to, Pen pen) {
  addArrow(std::array{from, to}, pen);
}

Vec3 Overlay::addArrow(std::span<const Vec3> corners, Pen pen) {
  float toHead = 0;
  for (std::size_t end = 1; end < corners.size(); ++end) {
    addLine(corners[end - 1], corners[end], pen);
    toHead += 0.65F * glm::distance(corners[end - 1], corners[end]);
  }
  for (std::size_t end = 1; end < corners.size(); ++end) {
    const float length = glm::distance(corners[end - 1], corners[end]);
    if (toHead < length) {
      const Vec3 head = glm::mix(corners[end - 1], corners[end], std::max(toHead / length, 0.1F));
      lines.push_back({corners[end - 1], head, pen, 7 + 2.5F * pen.width});
      return head;
    }
    toHead -= length;
  }
  return corners.back();
}

void Overlay::addSquare(Vec3 centre, float pixels, Rgba color) {
  lines.push_back({centre, centre, {{0.08F, 0.09F, 0.1F, 1}, 1}, -pixels - 2});
  lines.push_back({centre, centre, {color, 1}, -pixels});
}

void Overlay::addRing(Vec3 centre, float radius, Pen pen) {
  goRound(centre, radius, [&](Vec3 from, Vec3 to) { addLine(from, to, pen); });
}

void Overlay::addDisc(Vec3 centre, float radius, Rgba color) {
  goRound(centre, radius, [&](Vec3 from, Vec3 to) {
    triangles.insert(triangles.end(), {{centre, color}, {from, color}, {to, color}});
  });
}

void Overlay::addBox(const Bounds& bounds, const glm::mat4& transform, Pen pen) {
  for (unsigned corner = 0; corner < 8; ++corner) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((corner & axis) == 0) {
        addLine(transformPoint(transform, bounds.corner(corner)),
                transformPoint(transform, bounds.corner(corner | axis)), pen);
      }
    }
  }
}

}  // namespace throng::inline editor
