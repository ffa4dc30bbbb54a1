#include "editor/tools/place_tool.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"

namespace throng {

QString PlaceTool::hint() const {
  if (typeName_ == Spawner::typeName) {
    return "Click a destination, or the floor, to spawn people there. Esc stops.";
  }
  if (typeName_ == QueuePoint::typeName) {
    return "Select a destination, click out its queue, then press Ctrl+Shift+L. Esc stops.";
  }
  if (typeName_ == Player::typeName) {
    return "Click the floor to place a player, then click out the path that it walks. Esc stops.";
  }
  if (typeName_ == RaisePanic::typeName) {
    return "Click the floor where a panic starts, then link a script node to it. Esc stops.";
  }
  return "Click the floor to place " + QString::fromStdString(toWords(typeName_)).toLower() +
         "s. Hold Shift to keep them all selected. Esc stops.";
}

void PlaceTool::press(const Pointer& pointer) {
  const std::optional<Vec3> spot = findSpot(pointer);
  if (!spot) {
    session_.say("There is no floor there.");
    return;
  }
  if (extendPath(*spot)) {
    return;
  }
  // A queue is linked from its points and their destination, so those stay selected.
  const bool isAdding = pointer.modifiers.testFlag(Qt::ShiftModifier);
  const bool isQueueing = typeName_ == QueuePoint::typeName;
  Ids selection = isAdding || isQueueing ? session_.selection() : Ids();
  std::erase_if(selection,
                [&](const Id& id) { return session_.level().hasRole(id, role::geometry); });
  session_.edit("Add " + toWords(typeName_), [&](Transaction& edit) {
    selection.push_back(place(edit, *spot, findSpawnPoint(pointer)));
  });
  session_.select(selection);
}

void PlaceTool::move(const Pointer& pointer) {
  spot_ = findSpot(pointer);
}

bool PlaceTool::cancel() {
  spot_.reset();
  return false;
}

Overlay PlaceTool::overlay() const {
  Overlay overlay;
  if (spot_) {
    const QColor color = lookOf(typeName_).color;
    overlay.addRing(*spot_, 0.35F, {toRgba(color), 2});
    overlay.addDisc(*spot_, 0.35F, toRgba(color, 0.35F));
    overlay.addLine(*spot_, *spot_ + Vec3(0, 1.8F, 0), {toRgba(color, 0.8F), 1.5F});
  }
  return overlay;
}

std::optional<Vec3> PlaceTool::findSpot(const Pointer& pointer) const {
  if (const Id point = findSpawnPoint(pointer); !point.empty()) {
    return positionOf(session_.level(), point);
  }
  const auto floor = findFloor(session_.pieces(), pointer.ray());
  const bool needsNoFloor = session_.pieces().empty() || typeName_ == Block::typeName;
  return floor || !needsNoFloor ? floor : crossHeight(pointer.ray(), 0);
}

Id PlaceTool::findSpawnPoint(const Pointer& pointer) const {
  const Id id = typeName_ == Spawner::typeName ? pointer.pins.at(pointer.pixel) : Id();
  return session_.level().hasRole(id, role::placed) ? id : Id();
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
  if (typeName_ == Block::typeName) {
    return createBlock(edit, spot);
  }
  const float centreHeight = typeName_ == Volume::typeName ? Volume().size.y / 2 : 0;
  const Value::Map here = {{"position", positionValue(spot + Vec3(0, centreHeight, 0))}};
  if (typeName_ == Spawner::typeName) {
    return createSpawner(
        edit, spawnPoint.empty() ? createObject(edit, Marker::typeName, here) : spawnPoint);
  }
  return createObject(edit, typeName_, here);
}

}  // namespace throng
