#include "editor/style/type_look.h"
#include "editor/tools/handles.h"
#include "model/document/resolve.h"
#include "model/edit/outlines.h"

namespace throng::inline editor {
namespace {

/// Returns a route's stops, after a point has been added (1) or removed (-1) at an index.
Value renumbered(Value stops, std::size_t index, int change) {
  std::erase_if(stops.editList(), [&](const Value& stop) {
    return change < 0 && pointOfStop(stop) == static_cast<double>(index);
  });
  for (Value& stop : stops.editList()) {
    if (const double point = pointOfStop(stop); point >= static_cast<double>(index)) {
      stop.editMap()["point"] = point + change;
    }
  }
  return stops;
}

/// `points` and `stops` already have the point that is dragged.
Handle pathPointHandle(const char* name, const std::vector<Vec3>& points, const Value& stops,
                       std::size_t index, float pixels) {
  Handle handle{name};
  handle.look.addSquare(points[index], pixels, Rgba(1));
  handle.drag = [=](Transformer& transformer, const DragStart& /*grab*/, const Pointer& pointer) {
    auto floor = findFloor(transformer.floors(), pointer.ray());
    floor = floor ? floor : crossHeight(pointer.ray(), points[index].y);
    std::vector<Vec3> moved = points;
    moved[index] = pointer.snap.spot(floor.value_or(points[index]));
    const auto isOn = [&](std::size_t other) {
      return other < moved.size() && glm::distance(moved[index], moved[other]) <
                                         8 * pointer.camera.metresPerPixel(moved[index]);
    };
    const bool isRemoved = moved.size() > 2 && (isOn(index - 1) || isOn(index + 1));
    if (isRemoved) {
      moved.erase(moved.begin() + static_cast<std::ptrdiff_t>(index));
    }
    transformer.resize("points", pathValue(moved));
    transformer.resize("stops", isRemoved ? renumbered(stops, index, -1) : stops);
    return QString(isRemoved ? "Remove" : "");
  };
  return handle;
}

/// Dragging it makes a stop that faces that way. Dropping it on its point takes the stop away.
Handle stopHandle(const DrawnRoute& route, const Value& stops, std::size_t index,
                  const Camera& camera) {
  const Vec3 point = route.points[index];
  const RouteStop* stop = route.stopAt(static_cast<Index>(index));
  const Vec2 side =
      stop != nullptr ? directionOfYaw(stop->facing) : unitOr(flat(camera.right()), {1, 0});
  const Vec3 tip =
      point + atHeight(side, 0) * (stop != nullptr ? 34.0F : 20.0F) * camera.metresPerPixel(point);
  const Rgba color = toRgba(lookOf(DrawnRoute::typeName).color);
  Handle handle{"Set stop"};
  handle.look.addSquare(tip, stop != nullptr ? 9 : 6, color);
  handle.drag = [=](Transformer& transformer, const DragStart& /*grab*/, const Pointer& pointer) {
    const Vec2 offset = flat(crossHeight(pointer.ray(), point.y).value_or(tip) - point);
    const bool isRemoved = glm::length(offset) < 10 * pointer.camera.metresPerPixel(point);
    const float facing = std::round(pointer.snap.to(pointer.snap.angle, yawOfDirection(offset)));
    Value::List changed = stops.list();
    auto own = std::ranges::find_if(changed, [&](const Value& entry) {
      return pointOfStop(entry) == static_cast<double>(index);
    });
    own = own != changed.end()
              ? own
              : changed.insert(own, Value::Map{{"point", static_cast<double>(index)}});
    own->editMap()["facing"] = static_cast<double>(facing);
    if (isRemoved) {
      changed.erase(own);
    }
    transformer.resize("stops", changed);
    return isRemoved ? QString("No stop") : QString("Stop, facing %1°").arg(facing);
  };
  return handle;
}

Handle widthHandle(const Lane& lane) {
  const Vec3 start = glm::mix(lane.points[0], lane.points[1], 0.25F);
  const Vec3 out =
      atHeight(perpendicular(unitOr(flat(lane.points[1] - lane.points[0]), {0, 1})), 0);
  Handle handle{"Change width"};
  handle.look.addSquare(start + out * (lane.width / 2), 8, toRgba(lookOf(Lane::typeName).color));
  handle.drag = [=](Transformer& transformer, const DragStart& /*grab*/, const Pointer& pointer) {
    const float width =
        std::max(pointer.snap.length(2 * distanceAlong(pointer.ray(), start, out)), 0.5F);
    transformer.resize("width", widen(width));
    return inMetres(width);
  };
  return handle;
}

}  // namespace

Handles pathHandles(const Level& level, const Id& id, const Camera& camera) {
  const std::vector<Vec3> points = pointsOf(level, id);
  const Value stops =
      level.hasRole(id, role::route) ? effectiveValue(level, id, "stops") : Value::List();
  const std::optional route =
      level.hasRole(id, role::route) ? std::optional(resolve<DrawnRoute>(level, id)) : std::nullopt;
  Handles handles;
  for (std::size_t index = 0; index < points.size(); ++index) {
    handles.push_back(pathPointHandle("Move point", points, stops, index, 9));
    if (route) {
      handles.push_back(stopHandle(*route, stops, index, camera));
    }
    const bool leadsOn =
        index + 1 < points.size() || (route && route->mode == DrawnRoute::Mode::Loop);
    const Vec3 next = points[(index + 1) % points.size()];
    if (leadsOn && glm::distance(points[index], next) > 70 * camera.metresPerPixel(next)) {
      std::vector<Vec3> longer = points;
      longer.insert(longer.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                    (points[index] + next) / 2.0F);
      handles.push_back(
          pathPointHandle("Add point", longer, renumbered(stops, index + 1, 1), index + 1, 5));
    }
  }
  if (!route && points.size() > 1) {
    handles.push_back(widthHandle(resolve<Lane>(level, id)));
  }
  return handles;
}

}  // namespace throng::inline editor
