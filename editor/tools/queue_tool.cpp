#include "editor/tools/queue_tool.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/queue_edits.h"

namespace throng::inline editor {

QString QueueTool::hint() const {
  return "Draw from a destination to lay out its queue, or from the queue's end to lengthen it. A "
         "click adds one point. Esc stops.";
}

void QueueTool::press(const Pointer& pointer) {
  const Level& level = session_.level();
  const Id pinned = pinnedAt(pointer, role::placed);
  const auto spot = pinned.empty() ? requireSpot(pointer) : positionOf(level, pinned);
  owner_ = spot ? findOwner(pointer, *spot) : Id();
  if (owner_.empty()) {
    session_.say(spot ? "Place a destination first, for the queue to lead to."
                      : "There is no floor there.");
    return;
  }
  isReplacing_ = glm::distance(*spot, positionOf(level, owner_)) <=
                 effectiveValue(level, owner_, "radius").number();
  pressedAt_ = pointer.pixel;
  stroke_ = {*spot};
}

void QueueTool::move(const Pointer& pointer) {
  constexpr double tremor = 5;
  Pointer freehand = pointer;
  freehand.snap.isOn &= stroke_.empty();
  FloorTool::move(freehand);
  if (spot_ && !stroke_.empty() &&
      (stroke_.size() > 1 || (pointer.pixel - pressedAt_).manhattanLength() > tremor)) {
    stroke_.push_back(*spot_);
  }
}

void QueueTool::release(const Pointer& /*pointer*/) {
  if (const std::vector<Vec3> points = spots(); !points.empty()) {
    session_.edit("Draw queue", [&](Transaction& edit) {
      if (isReplacing_) {
        removeObjects(edit, queueOf(edit.level(), owner_));
      }
      extendQueue(edit, owner_, points);
    });
    session_.select({owner_});
  }
  cancel();
}

bool QueueTool::cancel() {
  return !std::exchange(stroke_, {}).empty();
}

Overlay QueueTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  const std::vector<Vec3> points = spots();
  Vec3 ahead = points.empty() ? Vec3(0) : positionOf(session_.level(), tail());
  for (const Vec3 point : points) {
    overlay.addLine(std::exchange(ahead, point), point, pen());
    overlay.addRing(point, 0.25F, pen());
  }
  if (points.size() > 1) {
    overlay.labels.push_back({points.back(), QString("%1 places").arg(points.size())});
  }
  return overlay;
}

Id QueueTool::findOwner(const Pointer& pointer, Vec3 spot) const {
  const Level& level = session_.level();
  const Id pinned = pointer.pins.at(pointer.pixel);
  for (const Id& id : pinned.empty() ? Ids() : level.withRole(role::destination)) {
    if (id == pinned || std::ranges::count(queueOf(level, id), pinned) > 0) {
      return id;
    }
  }
  Id nearest = nearestDestination(level, spot);
  const Ids& selection = session_.selection();
  if (selection.size() != 1 || !level.hasRole(selection.front(), role::destination) ||
      glm::distance(positionOf(level, nearest), spot) <
          effectiveValue(level, nearest, "radius").number() + 1) {
    return nearest;
  }
  return selection.front();
}

Id QueueTool::tail() const {
  const Ids queue = isReplacing_ ? Ids() : queueOf(session_.level(), owner_);
  return queue.empty() ? owner_ : queue.back();
}

std::vector<Vec3> QueueTool::spots() const {
  const Level& level = session_.level();
  if (stroke_.empty() || !level.object(owner_)) {
    return {};
  }
  const Vec3 front = positionOf(level, tail());
  if (stroke_.size() == 1) {
    const bool isFree = !isReplacing_ && glm::distance(front, stroke_.front()) > 0.1F;
    return std::vector<Vec3>(isFree ? 1 : 0, stroke_.front());
  }
  const auto radius = static_cast<float>(effectiveValue(level, tail(), "radius").number());
  return spaceEvenly(stroke_, front, std::max(radius + 0.6F, queueSpacing));
}

}  // namespace throng::inline editor
