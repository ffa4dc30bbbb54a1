#include "editor/tools/handles.h"

#include "model/document/resolve.h"
#include "model/edit/points.h"
#include "simcore/base/text.h"

namespace throng::inline editor {
namespace {

constexpr Rgba sizeColor(1, 1, 1, 1);

Handle radiusHandle(Vec3 centre, float radius, const Camera& camera) {
  const Vec2 toward = flat(camera.right()) - 0.3F * flat(camera.forward() + camera.up());
  const Vec3 out = glm::normalize(Vec3(toward.x < 0 ? -1 : 1, 0, toward.y < 0 ? -1 : 1));
  Handle handle{"Change radius"};
  handle.look.addSquare(centre + out * radius, 8, sizeColor);
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const float pulled =
        distanceAlong(pointer.ray(), centre, out) - distanceAlong(grab.ray, centre, out);
    const float wanted = std::max(pointer.snap.length(radius + pulled), 0.1F);
    transformer.resize("radius", widen(wanted));
    return inMetres(wanted);
  };
  return handle;
}

/// Returns a handle that moves one face of a box, and leaves the opposite one where it is.
Handle faceHandle(Vec3 centre, Vec3 size, int axis, Vec3 out) {
  Handle handle{"Resize"};
  handle.look.addSquare(centre + out * (size[axis] / 2), 8, sizeColor);
  handle.drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const float pulled =
        distanceAlong(pointer.ray(), centre, out) - distanceAlong(grab.ray, centre, out);
    Vec3 wanted = size;
    wanted[axis] = std::max(size[axis] + pointer.snap.length(pulled), 0.05F);
    transformer.resize("size", Value(wanted));
    transformer.moveAlone(out * ((wanted[axis] - size[axis]) / 2));
    return inMetres(wanted[axis]);
  };
  return handle;
}

/// Returns a handle that moves one of an object's points, such as a link's end, to any floor.
Handle pointHandle(const std::string& key, Vec3 point) {
  Handle handle{"Move " + key};
  handle.look.addSquare(point, 10, sizeColor);
  handle.drag = [key](Transformer& transformer, const DragStart& /*grab*/, const Pointer& pointer) {
    if (const auto floor = findFloor(transformer.floors(), pointer.ray())) {
      transformer.resize(key, Value(pointer.snap.spot(*floor)));
    }
    return QString();
  };
  return handle;
}

}  // namespace

Handles sizeHandles(const Level& level, const Id& id, const Camera& camera) {
  constexpr float fewestPixels = 14;
  const Vec3 centre = positionOf(level, id);
  const float least = fewestPixels * camera.metresPerPixel(centre);
  Handles handles = level.hasRole(id, role::path) ? pathHandles(level, id, camera)
                                                  : outlineHandles(level, id, camera);
  if (!handles.empty()) {
    return handles;
  }
  if (const auto radius = static_cast<float>(effectiveValue(level, id, "radius").number());
      radius > least) {
    handles.push_back(radiusHandle(centre, radius, camera));
  }
  for (const auto& [key, value] : movedPoints(level, id, [](Vec3 point) { return Value(point); })) {
    if (key != "position" && level.object(id)->field(key)->kind == FieldKind::Point) {
      handles.push_back(pointHandle(key, value.vector()));
    }
  }
  const Vec3 size = effectiveValue(level, id, "size").vector();
  const glm::mat3 axes(transformOf(Vec3(0), effectiveValue(level, id, "rotation").vector()));
  for (int axis = 0; axis < 3 && glm::length(size) > 2 * least; ++axis) {
    if (std::abs(glm::dot(axes[axis], camera.forward())) > 0.97F) {
      continue;
    }
    handles.push_back(faceHandle(centre, size, axis, axes[axis]));
    if (axis != 1 || size.y > 3 * least) {
      handles.push_back(faceHandle(centre, size, axis, -axes[axis]));
    }
  }
  return handles;
}

Handle bodyHandle(const Level& level, const Id& id, Vec3 grabbed) {
  const bool followsFloor = standsOnFloor(level, id);
  const auto drag = [=](Transformer& transformer, const DragStart& grab, const Pointer& pointer) {
    const Camera& camera = pointer.camera;
    const Ray ray = camera.rayThrough(pointer.pixel - grab.pixel +
                                      camera.project(grabbed).value_or(grab.pixel));
    const bool isFromTheSide = camera.isOrthographic && camera.pitch == 0;
    auto reached =
        followsFloor && !isFromTheSide ? findFloor(transformer.floors(), ray) : std::nullopt;
    if (!reached) {
      reached = crossPlane(ray, grabbed, isFromTheSide ? camera.forward() : Vec3(0, 1, 0));
    }
    if (reached && followsFloor) {
      transformer.move(pointer.snap.spot(*reached) - grabbed);
    } else if (reached) {
      const Vec3 shift = *reached - grabbed;
      transformer.move(atHeight(flat(pointer.snap.spot(shift)),
                                isFromTheSide ? pointer.snap.length(shift.y) : 0));
    }
    return QString();
  };
  return {"Move", {}, drag};
}

const Handle* handleAt(const Handles& handles, const Camera& camera, QPointF pixel) {
  const auto toVec = [](QPointF point) { return Vec2(point.x(), point.y()); };
  const Handle* nearest = nullptr;
  float least = 8;
  for (const Handle& handle : handles) {
    for (const OverlayLine& line : handle.look.lines) {
      const auto from = camera.project(line.from);
      const auto to = camera.project(line.to);
      if (!from || !to) {
        continue;
      }
      const float distance = distanceToSegment(toVec(pixel), toVec(*from), toVec(*to));
      if (const float rank = line.arrowSize < 0 && distance < 8 ? distance - 8 : distance;
          rank < least) {
        least = rank;
        nearest = &handle;
      }
    }
  }
  return nearest;
}

QString inMetres(float metres) {
  return QString::fromStdString(formatNumber(std::round(metres * 100.0) / 100 + 0.0)) + " m";
}

}  // namespace throng::inline editor
