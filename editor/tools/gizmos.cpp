#include "editor/tools/handles.h"
#include "model/document/resolve.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

constexpr float gizmoPixels = 78;

/// One of a gizmo's three axes.
struct Spoke {
  int axis;
  Vec3 centre;
  Vec3 direction;
  float length;

  Vec3 at(float share) const { return centre + direction * (length * share); }
  Pen pen() const {
    constexpr std::array colors = {Rgba(0.95F, 0.33F, 0.33F, 1), Rgba(0.42F, 0.82F, 0.3F, 1),
                                   Rgba(0.25F, 0.52F, 1, 1)};
    return {colors[axis], 2.5F};
  }
  float pulled(const DragStart& grab, const Pointer& pointer) const {
    return distanceAlong(pointer.ray(), centre, direction) -
           distanceAlong(grab.ray, centre, direction);
  }
};

Handle arrowHandle(const Spoke& spoke) {
  Handle handle{"Move"};
  handle.look.addLine(spoke.at(0.25F), spoke.at(0.92F), spoke.pen());
  handle.look.lines.push_back({spoke.at(0.25F), spoke.at(1), spoke.pen(), 16});
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const float metres = pointer.snap.length(spoke.pulled(grab, pointer));
    transformer.move(spoke.direction * metres);
    return inMetres(metres);
  };
  return handle;
}

Handle ringHandle(const Spoke& spoke, const glm::mat3& axes) {
  constexpr int sides = 48;
  const auto rim = [&](int corner) {
    const Vec2 way = directionOfYaw(360.0F * static_cast<float>(corner) / sides) * spoke.length;
    return spoke.centre + axes[(spoke.axis + 1) % 3] * way.x + axes[(spoke.axis + 2) % 3] * way.y;
  };
  Handle handle{"Rotate"};
  for (int side = 0; side < sides; ++side) {
    handle.look.addLine(rim(side), rim(side + 1), spoke.pen());
  }
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const auto from = crossPlane(grab.ray, spoke.centre, spoke.direction);
    const auto to = crossPlane(pointer.ray(), spoke.centre, spoke.direction);
    if (!from || !to) {
      return QString();
    }
    const Vec3 a = *from - spoke.centre;
    const Vec3 b = *to - spoke.centre;
    const float turned =
        yawOfDirection({glm::dot(glm::cross(a, b), spoke.direction), glm::dot(a, b)});
    const float degrees = pointer.snap.to(pointer.snap.angle, std::round(turned * 10) / 10);
    transformer.turn(spoke.centre, spoke.axis, degrees, axes);
    return QString::number(degrees + 0.0F) + "°";
  };
  return handle;
}

QString scaleBy(float factor, glm::bvec3 along, Vec3 centre, const glm::mat3& axes,
                Transformer& transformer, const Snap& snap) {
  factor = std::max(snap.to(0.1F, factor), 0.1F);
  transformer.scale(centre, axes, glm::mix(Vec3(1), Vec3(factor), along));
  return "× " + QString::number(factor, 'f', 2);
}

Handle stretchHandle(const Spoke& spoke, const glm::mat3& axes) {
  Handle handle{"Scale"};
  handle.look.addLine(spoke.at(0.25F), spoke.at(1), spoke.pen());
  handle.look.addSquare(spoke.at(1), 10, spoke.pen().color);
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    return scaleBy(1 + spoke.pulled(grab, pointer) / spoke.length,
                   glm::equal(glm::ivec3(0, 1, 2), glm::ivec3(spoke.axis)), spoke.centre, axes,
                   transformer, pointer.snap);
  };
  return handle;
}

Handle evenScaleHandle(Vec3 centre) {
  Handle handle{"Scale"};
  handle.look.addSquare(centre, 12, Rgba(1));
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const QPointF step = pointer.pixel - grab.pixel;
    return scaleBy(std::exp2(static_cast<float>(step.x() - step.y()) / 100), glm::bvec3(true),
                   centre, glm::mat3(1), transformer, pointer.snap);
  };
  return handle;
}

}  // namespace

Handles gizmoHandles(Gizmo gizmo, GizmoAxes space, const Level& level, const Ids& ids,
                     const Camera& camera) {
  const bool isOne = ids.size() == 1;
  const Bounds base = footingOf(level, ids);
  const Vec3 centre = isOne && gizmo != Gizmo::Scale ? positionOf(level, ids.front())
                                                     : atHeight(flat(base.centre()), base.low.y);
  const Vec3 rotation = effectiveValue(level, ids.front(), "rotation").vector();
  // A box can only be stretched along its own axes.
  const bool isLocal = space == GizmoAxes::Local || (isOne && gizmo == Gizmo::Scale);
  const glm::mat3 axes(transformOf(Vec3(0), isLocal ? rotation : Vec3(0)));
  const bool isFlat =
      std::ranges::all_of(ids, [&](const Id& id) { return standsOnFloor(level, id); });
  const bool stretches = !isOne || level.object(ids.front())->field("size") != nullptr;
  const Vec3 view =
      camera.isOrthographic ? camera.forward() : glm::normalize(centre - camera.eye());
  Handles handles;
  for (int axis = 0; axis < 3; ++axis) {
    const Spoke spoke{axis, centre, axes[axis], gizmoPixels * camera.metresPerPixel(centre)};
    const float endOn = std::abs(glm::dot(spoke.direction, view));
    const bool slides = endOn < 0.97F && (axis != 1 || !isFlat);
    if (gizmo == Gizmo::Move && slides) {
      handles.push_back(arrowHandle(spoke));
    } else if (gizmo == Gizmo::Rotate && endOn > 0.1F && (axis == 1 || !isFlat)) {
      handles.push_back(ringHandle(spoke, axes));
    } else if (gizmo == Gizmo::Scale && slides && stretches) {
      handles.push_back(stretchHandle(spoke, axes));
    }
  }
  if (gizmo == Gizmo::Scale &&
      (stretches || level.object(ids.front())->field("radius") != nullptr ||
       level.hasRole(ids.front(), role::geometry))) {
    handles.push_back(evenScaleHandle(centre));
  }
  return handles;
}

}  // namespace throng::inline editor
