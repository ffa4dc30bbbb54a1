#include "editor/viewport/outline_overlay.h"

#include "simcore/nav/area_ground.h"

namespace throng::inline editor {
namespace {

/// A hole or a separate piece hangs on its outline by a side that goes there and back.
bool isBridge(const Outline& outline, std::size_t side) {
  const auto cornerAt = [&](std::size_t index) { return outline[index % outline.size()]; };
  return std::ranges::any_of(
      std::views::iota(std::size_t{0}, outline.size()), [&](std::size_t other) {
        return cornerAt(other) == cornerAt(side + 1) && cornerAt(other + 1) == cornerAt(side);
      });
}

/// Calls `visit` with the foot and the top of one end of each upright side, and then of the other.
void forEachSideOf(const Volume& volume, auto visit) {
  const Vec2 half = flat(volume.size) / 2.0F;
  const Outline outline = volume.points.size() >= 3
                              ? volume.points
                              : Outline{-half, {half.x, -half.y}, half, {-half.x, half.y}};
  const glm::mat4 transform = transformOf(volume.position, volume.rotation);
  const auto cornerAt = [&](std::size_t index, float side) {
    return transformPoint(transform,
                          atHeight(outline[index % outline.size()], side * volume.size.y / 2));
  };
  for (std::size_t index = 0; index < outline.size(); ++index) {
    if (!isBridge(outline, index)) {
      visit(cornerAt(index, -1), cornerAt(index, 1), cornerAt(index + 1, -1),
            cornerAt(index + 1, 1));
    }
  }
}

}  // namespace

void drawArea(Overlay& overlay, const Destination& area, const NavMesh* navMesh, Pen pen) {
  const Outline outline = outlineOf(area);
  float height = area.position.y;
  const auto groundAt = [&](Vec2 point) {
    if (navMesh == nullptr) {
      return atHeight(point, height);
    }
    const float top = area.position.y + area.height / 2;
    const float bottom = area.position.y - area.height / 2;
    if (const NavPoint ground = navMesh->snap(atHeight(point, height));
        ground.isValid() && ground.position.y >= bottom && ground.position.y <= top) {
      height = ground.position.y;
    } else if (const auto hit = navMesh->collisionMesh()->firstHit(atHeight(point, top),
                                                                   atHeight(point, bottom));
               hit && navMesh->snap(*hit).isValid()) {
      height = hit->y;
    }
    return atHeight(point, height);
  };
  for (std::size_t side = 0; side < outline.size(); ++side) {
    const Vec2 start = outline[side];
    const Vec2 end = outline[(side + 1) % outline.size()];
    // A band along its inside shows which side that is.
    const Vec2 across = perpendicular(unitOr(end - start, {0, 0}));
    const Vec3 band = atHeight(
        across * (encloses(outline, (start + end) / 2.0F + across * 0.02F) ? 0.5F : -0.5F), 0);
    const int pieces = isBridge(outline, side)
                           ? 0
                           : std::clamp(static_cast<int>(glm::distance(start, end) / 2), 1, 40);
    Vec3 to = groundAt(start);
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec3 from = std::exchange(
          to,
          groundAt(glm::mix(start, end, static_cast<float>(piece) / static_cast<float>(pieces))));
      overlay.addLine(from, to, pen);
      for (const Vec3 corner : {from, to, to + band, from, to + band, from + band}) {
        overlay.triangles.push_back({corner, Rgba(Vec3(pen.color), 0.22F)});
      }
    }
  }
}

void drawVolumeEdges(Overlay& overlay, const Volume& volume, Pen pen) {
  forEachSideOf(volume, [&](Vec3 foot, Vec3 top, Vec3 nextFoot, Vec3 nextTop) {
    overlay.addLine(foot, top, pen);
    overlay.addLine(foot, nextFoot, pen);
    overlay.addLine(top, nextTop, pen);
  });
}

void drawVolumeSides(Overlay& overlay, const Volume& volume, Rgba color) {
  forEachSideOf(volume, [&](Vec3 foot, Vec3 top, Vec3 nextFoot, Vec3 nextTop) {
    for (const Vec3 corner : {foot, nextFoot, nextTop, foot, nextTop, top}) {
      overlay.triangles.push_back({corner, color});
    }
  });
}

}  // namespace throng::inline editor
