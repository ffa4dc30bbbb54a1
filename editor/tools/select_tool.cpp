#include "editor/tools/select_tool.h"

#include "model/document/resolve.h"

namespace throng {

QString SelectTool::hint() const {
  return "Click or draw a box to select; Shift adds. Drag to move. Right mouse with WASD flies, "
         "Alt orbits, middle mouse pans.";
}

void SelectTool::press(const Pointer& pointer) {
  cancel();
  Press press{.pixel = pointer.pixel,
              .id = pointer.pins.at(pointer.pixel),
              .isAdding = pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
  if (!press.id.empty()) {
    press.grabbed = positionOf(session_.level(), press.id);
  } else if (const auto hit = castRay(session_.pieces(), pointer.ray())) {
    press.id = hit->id;
    press.grabbed = hit->position;
  }
  press_ = press;
}

void SelectTool::move(const Pointer& pointer) {
  constexpr double dragThreshold = 5;
  if (!press_) {
    return;
  }
  if (!move_ && !marquee_ && QLineF(press_->pixel, pointer.pixel).length() > dragThreshold) {
    startDrag(*press_, pointer.camera);
  }
  if (move_) {
    move_->moveTo(pointer);
  } else if (marquee_) {
    marquee_ = QRectF(press_->pixel, pointer.pixel).normalized();
  }
}

void SelectTool::release(const Pointer& pointer) {
  if (move_) {
    move_->commit();
  } else if (marquee_ && press_) {
    Ids ids = press_->isAdding ? session_.selection() : Ids();
    std::ranges::copy(pointer.pins.inside(*marquee_), std::back_inserter(ids));
    session_.select(ids);
  } else if (press_) {
    click(*press_);
  }
  cancel();
}

bool SelectTool::cancel() {
  move_.reset();
  marquee_.reset();
  return std::exchange(press_, std::nullopt).has_value();
}

void SelectTool::startDrag(const Press& press, const Camera& camera) {
  // Geometry is under the cursor nearly everywhere, so it moves only once it has been selected.
  const Level& level = session_.level();
  const bool isMovable = level.hasRole(press.id, role::geometry)
                             ? session_.isSelected(press.id)
                             : level.hasRole(press.id, role::placed);
  if (!isMovable || press.isAdding) {
    marquee_.emplace();
    return;
  }
  if (!session_.isSelected(press.id)) {
    session_.select({press.id});
  }
  const QPointF grip = camera.project(press.grabbed).value_or(press.pixel) - press.pixel;
  move_.emplace(session_, press.id, press.grabbed, grip);
}

void SelectTool::click(const Press& press) {
  Ids ids = press.isAdding ? session_.selection() : Ids();
  if (std::erase(ids, press.id) == 0) {
    ids.push_back(press.id);
  }
  session_.select(ids);
}

}  // namespace throng
