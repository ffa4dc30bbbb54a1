#include "editor/tools/path_tools.h"

#include "editor/tools/handles.h"
#include "editor/viewport/path_overlay.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/outlines.h"
#include "model/edit/usual_choices.h"

namespace throng::inline editor {
namespace {

struct RouteSpot {
  Id route;
  Vec3 point;
  float yaw;
};

/// Returns the point of a route's line that is under the cursor.
std::optional<RouteSpot> findRouteAt(const Level& level, const Pointer& pointer, Vec3 floor) {
  std::optional<RouteSpot> nearest;
  float least = 10 * pointer.camera.metresPerPixel(floor) + pointer.snap.grid;
  for (const Id& id : level.withRole(role::route)) {
    const Vec3 wanted = pointer.pins.at(pointer.pixel) == id ? positionOf(level, id) : floor;
    const std::vector<Vec3> line = level.object(id)->own("isHidden").flag()
                                       ? std::vector<Vec3>()
                                       : lineOf(resolve<DrawnRoute>(level, id));
    for (std::size_t end = 1; end < line.size(); ++end) {
      const Vec3 point = glm::mix(line[end - 1], line[end],
                                  shareAlong(flat(wanted), flat(line[end - 1]), flat(line[end])));
      if (const float distance = glm::distance(point, wanted); distance < least) {
        least = distance;
        nearest = {id, point, std::round(yawOfDirection(flat(line[end] - line[end - 1])))};
      }
    }
  }
  return nearest;
}

float lengthOf(std::span<const Vec3> line) {
  float length = 0;
  for (std::size_t end = 1; end < line.size(); ++end) {
    length += glm::distance(line[end - 1], line[end]);
  }
  return length;
}

}  // namespace

QString PathTool::hint() const {
  if (isDrawing()) {
    return "Click the next point. Enter or a second click finishes, and a click on the first makes "
           "a loop. Backspace takes one back.";
  }
  return typeName_ == Vehicle::typeName
             ? "Click a route to put a vehicle on it, or draw a new one. Esc stops."
             : "Drag along the ground, or click each point. Esc stops.";
}

void PathTool::press(const Pointer& pointer) {
  const auto spot =
      typeName_ == Vehicle::typeName && !isDrawing() ? findSpot(pointer) : std::nullopt;
  const auto on = spot ? findRouteAt(session_.level(), pointer, *spot) : std::nullopt;
  if (!on) {
    StrokeTool::press(pointer);
    return;
  }
  Id added;
  session_.edit("Add vehicle", [&](Transaction& edit) {
    added = createObject(edit, Vehicle::typeName, {{"route", on->route}});
  });
  showAdded(added);
}

Overlay PathTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  const std::vector<Vec3> corners = lineSoFar(camera).corners;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    overlay.addLine(corners[index > 0 ? index - 1 : 0], corners[index], pen(3));
    overlay.addSquare(corners[index], 6, pen().color);
  }
  if (corners.size() > 1) {
    overlay.labels.push_back({corners.back(), inMetres(std::round(lengthOf(corners)))});
  }
  return overlay;
}

void PathTool::finish(const Line& line) {
  if (lengthOf(line.corners) < 0.5F) {
    session_.say("That line is too short.");
    return;
  }
  const bool isLane = typeName_ == Lane::typeName;
  std::vector<Vec3> points = line.corners;
  if (isLane && line.isClosed) {
    points.push_back(points.front());
  }
  Value::Map values = {{"points", pathValue(points)}};
  if (!isLane && !line.isClosed) {
    values["mode"] = "pingPong";
  }
  Id added;
  session_.edit("Draw " + std::string(isLane ? "lane" : "route"), [&](Transaction& edit) {
    added = createObject(edit, isLane ? Lane::typeName : DrawnRoute::typeName, values);
    if (typeName_ == Vehicle::typeName) {
      added = createObject(edit, Vehicle::typeName, {{"route", added}});
    }
  });
  showAdded(added);
}

PersonTool::PersonTool(Session& session) : FloorTool(session, Person::typeName) {}

QString PersonTool::hint() const {
  return "Click the floor for a post, and drag the way that it faces. Click a route for a patrol, "
         "or a person for a companion. Esc stops.";
}

void PersonTool::press(const Pointer& pointer) {
  if (const Id person = pinnedAt(pointer, role::person); !person.empty()) {
    session_.edit("Add companion", [&](Transaction& edit) {
      Value companions = effectiveValue(edit.level(), person, "companions");
      const Ids own = targetsOf(edit.level(), person, "archetype");
      companions.editList().emplace_back(own.empty() ? crowdArchetypeOrNew(edit) : own.front());
      edit.set(person, "companions", companions);
    });
    session_.select({person});
  } else if (const auto spot = requireSpot(pointer)) {
    if (const auto on = findRouteAt(session_.level(), pointer, *spot)) {
      add({{"position", positionValue(on->point)},
           {"rotation", positionValue({0, on->yaw, 0})},
           {"route", on->route}});
    } else {
      post_ = spot;
    }
  }
}

void PersonTool::release(const Pointer& pointer) {
  if (const auto post = std::exchange(post_, std::nullopt)) {
    const Vec2 drag = flat(spot_.value_or(*post) - *post);
    const Vec2 facing =
        glm::length(drag) > 0.4F ? drag : -flat(pointer.camera.forward() + pointer.camera.up());
    add({{"position", positionValue(*post)},
         {"rotation",
          positionValue({0, pointer.snap.to(pointer.snap.angle, yawOfDirection(facing)), 0})}});
  }
}

Overlay PersonTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  if (post_ && spot_ && *post_ != *spot_) {
    overlay.addRing(*post_, 0.35F, pen());
    overlay.addArrow(*post_, *spot_, pen(3));
  }
  return overlay;
}

void PersonTool::add(const Value::Map& values) {
  Id added;
  session_.edit("Add person",
                [&](Transaction& edit) { added = createObject(edit, Person::typeName, values); });
  showAdded(added);
}

}  // namespace throng::inline editor
