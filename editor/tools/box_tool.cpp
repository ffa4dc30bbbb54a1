#include "editor/tools/box_tool.h"

#include "editor/tools/handles.h"
#include "model/document/level_types.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/geometry/block_shape.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

constexpr float thinnest = 0.2F;

}  // namespace

QString BoxTool::hint() const {
  if (stage_ == Stage::Height) {
    return "Move up or down to set the height, then click. Esc cancels.";
  }
  return slopes()
             ? "Drag out its base, from the foot to the top. It meets a higher floor that is "
               "near. Esc stops."
             : "Drag out its base, or a line for a wall. A click gives the usual size. Esc stops.";
}

void BoxTool::press(const Pointer& pointer) {
  if (stage_ == Stage::Height) {
    finish();
  } else if (const auto spot = requireSpot(pointer)) {
    stage_ = Stage::Base;
    start_ = end_ = *spot;
    yaw_ = 0;
    isGround_ = form_ && !slopes() && !findFloor(session_.geometryInstances(), pointer.ray());
    height_ = isGround_ ? thinnest : form_ ? 1 : Volume().size.y;
  }
}

void BoxTool::move(const Pointer& pointer) {
  if (stage_ == Stage::Idle) {
    FloorTool::move(pointer);
  } else if (stage_ == Stage::Height) {
    const float raised = distanceAlong(pointer.ray(), end_, {0, 1, 0}) + heightOffset_;
    height_ = std::clamp(pointer.snap.length(raised), 0.1F, 500.0F);
  } else if (const auto corner = crossHeight(pointer.ray(), start_.y)) {
    end_ = pointer.snap.spot(*corner);
    yaw_ = slopes() ? std::round(yawOfDirection(flat(end_ - start_)) / 90) * 90 : 0;
  }
}

void BoxTool::release(const Pointer& pointer) {
  if (stage_ != Stage::Base) {
    return;
  }
  const bool isClick = glm::distance(start_, end_) < 6 * pointer.camera.metresPerPixel(start_);
  if (isClick) {
    const float half = isGround_ && session_.geometryInstances().empty() ? 15 : form_ ? 1 : 2;
    end_ = start_ + Vec3(half, 0, half);
    start_ -= Vec3(half, 0, half);
    height_ = form_ && !isGround_ && !slopes() ? 2 : height_;
  }
  if (isGround_ && !isClick &&
      castRay(session_.geometryInstances(), {(start_ + end_) / 2.0F + Vec3(0, 0.05F, 0)})) {
    isGround_ = false;
    height_ = 1;
  }
  const bool isFromAbove = std::abs(pointer.ray().direction.y) > 0.97F;
  if ((slopes() && leanOnNeighbor()) || isClick || isGround_ || isFromAbove || !form_) {
    finish();
  } else {
    stage_ = Stage::Height;
    heightOffset_ = height_ - distanceAlong(pointer.ray(), end_, {0, 1, 0});
  }
}

Overlay BoxTool::overlay(const Camera& camera) const {
  if (stage_ == Stage::Idle) {
    return FloorTool::overlay(camera);
  }
  const Block block = draft();
  const ShapePtr shape = shapeOf(block);
  const glm::mat4 transform = transformOf(block);
  Overlay overlay;
  overlay.addBox(shape->bounds, transform, {toRgba(theme::selection), 2});
  for (const std::uint32_t index : shape->surfaces.front().indices) {
    overlay.triangles.push_back({transformPoint(transform, shape->surfaces.front().vertices[index]),
                                 toRgba(theme::selection, 0.2F)});
  }
  overlay.labels.push_back({atHeight(flat(end_), block.position.y + height_ / 2),
                            stage_ == Stage::Height
                                ? inMetres(height_) + " high: click to finish"
                                : inMetres(block.size.x) + " × " + inMetres(block.size.z)});
  return overlay;
}

std::optional<Vec3> BoxTool::findSpot(const Pointer& pointer) const {
  const auto floor = FloorTool::findSpot(pointer);
  const auto ground = crossHeight(pointer.ray(), 0);
  return floor || !ground ? floor : pointer.snap.spot(*ground);
}

Block BoxTool::draft() const {
  const Vec2 span = glm::max(glm::abs(flat(end_ - start_)), Vec2(thinnest));
  const bool isTurned = directionOfYaw(yaw_).x != 0;
  Block block;
  block.shape = form_.value_or(Block::Form::Box);
  block.size = {isTurned ? span.y : span.x, height_, isTurned ? span.x : span.y};
  block.position = (start_ + end_) / 2.0F + Vec3(0, isGround_ ? -height_ / 2 : height_ / 2, 0);
  block.rotation.y = wrapDegrees(yaw_);
  return block;
}

bool BoxTool::leanOnNeighbor() {
  constexpr float reach = 6;
  constexpr int widestGapInSteps = 15;
  const auto floorAt = [&](Vec3 point, float above) {
    const auto hit =
        castRay(session_.geometryInstances(), {point + Vec3(0, above, 0)}, Parts::Solid);
    return hit && hit->distance < above + reach ? hit->position.y : point.y;
  };
  Vec3 middle = (start_ + end_) / 2.0F;
  middle.y = start_.y = end_.y = floorAt(middle, 0.05F);
  const Vec3 half = glm::abs(end_ - start_) / 2.0F;
  for (int step = 0; step <= widestGapInSteps; ++step) {
    const float gap = static_cast<float>(step) * 0.05F;
    std::optional<std::pair<float, float>> lowest;  // A rise, and its yaw.
    for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) {
      const Vec3 beyond = atHeight(directionOfYaw(yaw), 0) * (half + gap + 0.025F);
      if (const float rise = floorAt(middle + beyond, reach) - middle.y; rise > 0.1F) {
        lowest = std::min(lowest.value_or(std::pair(rise, yaw)), std::pair(rise, yaw));
      }
    }
    if (lowest) {
      std::tie(height_, yaw_) = *lowest;
      const Vec3 uphill = atHeight(directionOfYaw(yaw_), 0);
      (glm::dot(end_ - start_, uphill) > 0 ? end_ : start_) += uphill * gap;
      return true;
    }
  }
  return false;
}

void BoxTool::finish() {
  const Block block = draft();
  const std::string_view typeName = form_ ? Block::typeName : Volume::typeName;
  Value::Map values = {{"position", positionValue(block.position)},
                       {"size", positionValue(block.size)}};
  std::string name = isGround_ ? "Floor" : std::string(typeName);
  if (block.shape != Block::Form::Box) {
    const Field& shapes = *findType(levelTypes(), typeName)->fields->child("shape");
    values["shape"] = shapes.choices[static_cast<std::size_t>(block.shape)];
    name = toWords(values["shape"].text());
  }
  if (block.yaw() != 0) {
    values["rotation"] = Value(block.rotation);
  }
  Id added;
  session_.edit("Add " + name, [&](Transaction& edit) {
    values["name"] = isGround_ ? name : Namer(edit.level()).numbered(name);
    added = createObject(edit, typeName, values);
  });
  session_.select({added});
  stage_ = Stage::Idle;
  spot_.reset();
}

}  // namespace throng::inline editor
