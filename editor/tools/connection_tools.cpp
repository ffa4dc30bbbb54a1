#include "editor/tools/connection_tools.h"

#include "model/document/resolve.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

/// Returns an object's position. For a spawner, that is its first spawn point.
Vec3 footOf(const Level& level, const Id& id) {
  const Ids points = targetsOf(level, id, "spawnPoints");
  return positionOf(level, points.empty() ? id : points.front());
}

Result<std::string> connectPins(Transaction& edit, const Id& from, const Id& to,
                                const Pointer& pointer) {
  const bool isMutual = pointer.modifiers.testFlag(Qt::ShiftModifier) &&
                        edit.level().hasRole(from, role::destination) &&
                        edit.level().hasRole(to, role::destination);
  return isMutual ? connectAll(edit, {from, to}) : connectPair(edit, from, to);
}

}  // namespace

QString ChainTool::hint() const {
  return last_.empty()
             ? "Click the floor, or a destination, to start a chain. Esc stops."
             : "Click the floor, or a destination, for the next stop. Shift connects both "
               "ways. Esc ends the chain.";
}

void ChainTool::press(const Pointer& pointer) {
  const auto spot = requireSpot(pointer);
  if (!spot) {
    return;
  }
  Id next = pinnedAt(pointer, role::destination);
  session_.edit("Extend chain", [&](Transaction& edit) {
    if (next.empty()) {
      next = createObject(edit, Destination::typeName, {{"position", positionValue(*spot)}});
    }
    std::ignore = connectPins(edit, last_, next, pointer);
  });
  session_.select({last_ = next});
}

Overlay ChainTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  if (spot_ && session_.level().object(last_)) {
    overlay.addArrow(positionOf(session_.level(), last_), *spot_, pen());
  }
  return overlay;
}

std::optional<Vec3> ChainTool::findSpot(const Pointer& pointer) const {
  const Id id = pinnedAt(pointer, role::destination);
  return id.empty() ? FloorTool::findSpot(pointer) : positionOf(session_.level(), id);
}

QString ConnectTool::hint() const {
  return "Drag from one destination to another. Shift connects both ways, and Ctrl disconnects. "
         "Esc "
         "stops.";
}

void ConnectTool::press(const Pointer& pointer) {
  from_ = targetAt(pointer);
  session_.select({from_});
}

void ConnectTool::release(const Pointer& pointer) {
  const Id from = std::exchange(from_, {});
  const Id to = targetAt(pointer);
  if (!session_.level().object(from) || to.empty() || from == to) {
    return;
  }
  const bool isCutting = pointer.modifiers.testFlag(Qt::ControlModifier);
  session_.edit(isCutting ? "Disconnect" : "Connect", [&](Transaction& edit) {
    const auto outcome =
        isCutting ? disconnectAll(edit, {from, to}) : connectPins(edit, from, to, pointer);
    session_.say(outcome ? *outcome : outcome.error().message);
  });
}

Overlay ConnectTool::overlay(const Camera& /*camera*/) const {
  Overlay overlay;
  if (spot_ && session_.level().object(from_)) {
    overlay.addArrow(footOf(session_.level(), from_), *spot_, pen(3));
    overlay.addRing(*spot_, 0.35F, pen());
  }
  return overlay;
}

std::optional<Vec3> ConnectTool::findSpot(const Pointer& pointer) const {
  const Id id = targetAt(pointer);
  return id.empty() ? findFloor(session_.geometryInstances(), pointer.ray())
                    : footOf(session_.level(), id);
}

Id ConnectTool::targetAt(const Pointer& pointer) const {
  Id pinned = pointer.pins.at(pointer.pixel);
  const auto floor = findFloor(session_.geometryInstances(), pointer.ray());
  if (!pinned.empty() || !floor) {
    return pinned;
  }
  const Level& level = session_.level();
  const Id nearest = nearestDestination(level, *floor);
  const bool isInside = glm::distance(positionOf(level, nearest), *floor) <
                        effectiveValue(level, nearest, "radius").number();
  return isInside ? nearest : Id();
}

QString PickTool::hint() const {
  return "Click a " + QString::fromStdString(pick_.role) + ". Esc cancels.";
}

void PickTool::press(const Pointer& pointer) {
  Id id = pointer.pins.at(pointer.pixel);
  if (const auto hit = castRay(session_.geometryInstances(), pointer.ray()); hit && id.empty()) {
    id = hit->id;
  }
  if (session_.level().hasRole(id, pick_.role)) {
    finish_();
    pick_.take(id);
  } else {
    session_.say("That is no " + pick_.role + ".");
  }
}

}  // namespace throng::inline editor
