#include "editor/tools/place_tool.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_placing.h"
#include "simcore/base/angles.h"
#include "simcore/types/objects/marker.h"
#include "simcore/types/objects/raise_panic.h"

namespace throng::inline editor {

QString PlaceTool::hint() const {
  if (typeName_ == Spawner::typeName) {
    return "Click a destination, or the floor, to spawn people there. Esc stops.";
  }
  if (typeName_ == Player::typeName) {
    return "Click the floor to place a player, then click out the path that it walks. Esc stops.";
  }
  if (typeName_ == RaisePanic::typeName) {
    return "Click the floor where a panic starts, then wire a script node to it. Esc stops.";
  }
  if (typeName_ == RaiseStimulus::typeName) {
    return "Click the floor where a stimulus is raised, then wire a script node to it. Esc stops.";
  }
  return "Click the floor to place " + QString::fromStdString(toWords(typeName_)).toLower() +
         "s. Hold Shift to keep them all selected. Esc stops.";
}

void PlaceTool::press(const Pointer& pointer) {
  const std::optional<Vec3> spot = requireSpot(pointer);
  if (!spot || extendPath(*spot)) {
    return;
  }
  Ids selection = pointer.modifiers.testFlag(Qt::ShiftModifier) ? session_.selection() : Ids();
  std::erase_if(selection,
                [&](const Id& id) { return session_.level().hasRole(id, role::geometry); });
  session_.edit("Add " + toWords(typeName_), [&](Transaction& edit) {
    selection.push_back(place(edit, *spot, findSpawnPoint(pointer)));
  });
  session_.select(selection);
}

std::optional<Vec3> PlaceTool::findSpot(const Pointer& pointer) const {
  const Id point = findSpawnPoint(pointer);
  return point.empty() ? FloorTool::findSpot(pointer) : positionOf(session_.level(), point);
}

Id PlaceTool::findSpawnPoint(const Pointer& pointer) const {
  return typeName_ == Spawner::typeName ? pinnedAt(pointer, role::placed) : Id();
}

bool PlaceTool::extendPath(Vec3 spot) {
  const Ids& selection = session_.selection();
  if (typeName_ != Player::typeName || selection.size() != 1 ||
      !session_.level().hasRole(selection.front(), role::player)) {
    return false;
  }
  session_.edit("Extend path", [&](Transaction& edit) {
    Value path = effectiveValue(edit.level(), selection.front(), "path");
    path.editList().push_back(positionValue(spot));
    edit.set(selection.front(), "path", path);
  });
  return true;
}

Id PlaceTool::place(Transaction& edit, Vec3 spot, const Id& spawnPoint) const {
  const Value::Map here = {{"position", positionValue(spot)}};
  if (typeName_ == Spawner::typeName) {
    return createSpawner(
        edit, spawnPoint.empty() ? createObject(edit, Marker::typeName, here) : spawnPoint);
  }
  return createObject(edit, typeName_, here);
}

QString SetupTool::hint() const {
  return QString(setup_.summary) + " Click the floor to put it down. Esc stops.";
}

void SetupTool::press(const Pointer& pointer) {
  if (const auto spot = requireSpot(pointer)) {
    const float yaw = std::round(pointer.camera.yaw / 90) * 90 + 180;
    Id added;
    session_.edit(std::string("Add ") + setup_.name, [&](Transaction& edit) {
      added = dropSetup(edit, setup_, {*spot, wrapDegrees(yaw), session_.geometryInstances()});
    });
    session_.select({added});
  }
}

void SpotTool::press(const Pointer& pointer) {
  if (const auto spot = requireSpot(pointer)) {
    request_.take(*spot);
  }
}

Overlay SpotTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  if (spot_ && request_.preview) {
    for (const Vec3 point : request_.preview(*spot_)) {
      overlay.addRing(point, 0.35F, pen());
      overlay.addLine(point, point + Vec3(0, 1, 0), pen());
    }
  }
  return overlay;
}

}  // namespace throng::inline editor
