#include "editor/tools/stroke_tool.h"

#include "model/edit/outlines.h"

namespace throng::inline editor {
namespace {

bool isSamePlace(Vec3 a, Vec3 b, const Camera& camera) {
  return glm::distance(a, b) < 8 * camera.metresPerPixel(a);
}

}  // namespace

void StrokeTool::press(const Pointer& pointer) {
  const auto spot = requireSpot(pointer);
  if (!spot) {
    return;
  }
  if (corners_.empty()) {
    stroke_ = corners_ = {*spot};
  } else if (!isSamePlace(*spot, corners_.front(), pointer.camera) &&
             !isSamePlace(*spot, corners_.back(), pointer.camera)) {
    corners_.push_back(*spot);
  } else if (corners_.size() >= 2) {
    end({corners_, corners_.size() > 2 && isSamePlace(*spot, corners_.front(), pointer.camera)});
  }
}

void StrokeTool::move(const Pointer& pointer) {
  FloorTool::move(pointer);
  if (spot_ && !stroke_.empty() && !isSamePlace(*spot_, stroke_.back(), pointer.camera)) {
    stroke_.push_back(*spot_);
  }
}

void StrokeTool::release(const Pointer& pointer) {
  if (stroke_.size() > 1) {
    stroke_.back() = findSpot(pointer).value_or(stroke_.back());
    end(lineOfDrag(stroke_, pointer.camera));
  }
  stroke_.clear();
}

bool StrokeTool::setKey(int key, bool isDown) {
  const bool finishes = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (corners_.empty() || (!finishes && key != Qt::Key_Backspace)) {
    return false;
  }
  if (!isDown && finishes) {
    end({corners_});
  } else if (!isDown) {
    corners_.pop_back();
  }
  return true;
}

bool StrokeTool::cancel() {
  stroke_.clear();
  return !std::exchange(corners_, {}).empty();
}

StrokeTool::Line StrokeTool::lineSoFar(const Camera& camera) const {
  Line line = stroke_.size() > 1 ? lineOfDrag(stroke_, camera) : Line{corners_};
  if (spot_ && stroke_.empty() && isDrawing()) {
    line.corners.push_back(*spot_);
  }
  return line;
}

std::optional<Vec3> StrokeTool::findSpot(const Pointer& pointer) const {
  const auto floor = FloorTool::findSpot(pointer);
  if (corners_.empty()) {
    return floor;
  }
  // A roof or a stall that comes under a drag is not the floor that is being drawn on. A click may
  // mean another floor.
  const Vec3 last = stroke_.empty() ? corners_.back() : stroke_.back();
  if (floor && (stroke_.empty() || isOnSameFloor(last, *floor))) {
    return floor;
  }
  const auto level = crossHeight(pointer.ray(), last.y);
  return level ? std::optional(pointer.snap.spot(*level)) : floor;
}

StrokeTool::Line StrokeTool::lineOfDrag(std::span<const Vec3> stroke, const Camera& camera) const {
  const float pixel = camera.metresPerPixel(stroke.front());
  Line line{simplified(stroke, std::max(0.25F, 6 * pixel))};
  line.isClosed =
      line.corners.size() > 3 && glm::distance(stroke.front(), stroke.back()) < 20 * pixel;
  if (line.isClosed) {
    line.corners.pop_back();
  }
  return line;
}

void StrokeTool::end(const Line& line) {
  cancel();
  finish(line);
}

}  // namespace throng::inline editor
