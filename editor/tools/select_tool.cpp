#include "editor/tools/select_tool.h"

#include <QLineF>

#include "model/document/resolve.h"

namespace throng::inline editor {
namespace {

bool isAdding(Qt::KeyboardModifiers modifiers) {
  return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// Whether the geometry is wholly inside the marquee, which nearly always overlaps some floor.
bool isInside(const GeometryInstance& instance, const QRectF& area, const Camera& camera) {
  return !camera.isCutAway(instance.bounds().low) &&
         std::ranges::all_of(std::views::iota(0U, 8U), [&](unsigned corner) {
           const auto pixel = camera.project(
               transformPoint(instance.transform, instance.shape->bounds.corner(corner)));
           return pixel && area.contains(*pixel);
         });
}

}  // namespace

std::optional<AgentView> agentAlong(const Pointer& pointer, const Frame& frame, float reach) {
  const Ray ray = pointer.ray();
  std::optional<AgentView> nearest;
  for (const AgentView& agent : frame.agents) {
    const float height = agent.isAlive() ? 1.6F * agent.scale.y : 0.2F;
    const float up = std::clamp(distanceAlong(ray, agent.position, {0, 1, 0}), 0.15F, height);
    const Vec3 point = agent.position + Vec3(0, up, 0);
    const float distance = glm::dot(point - ray.origin, ray.direction);
    if (distance > 0 && distance < reach && glm::distance(ray.at(distance), point) < 0.3F &&
        !pointer.camera.isCutAway(agent.position)) {
      reach = distance;
      nearest = agent;
    }
  }
  return nearest;
}

QString SelectTool::hint() const {
  return "Click or draw a box to select; Shift adds. Drag to move; Ctrl switches snapping. Right "
         "mouse with WASD flies, Alt orbits, middle mouse pans.";
}

void SelectTool::press(const Pointer& pointer) {
  cancel();
  Press press{.grab = {pointer.pixel, pointer.ray()},
              .id = pointer.pins.at(pointer.pixel),
              .modifiers = pointer.modifiers};
  const Handles all = handles(pointer.camera);
  if (const Handle* handle = handleAt(all, pointer.camera, pointer.pixel);
      handle != nullptr && (press.id.empty() || handle->look.lines.back().arrowSize < 0)) {
    press.handle = *handle;
  }
  if (const auto hit = castRay(session_.geometryInstances(), pointer.ray()); press.id.empty()) {
    press.agent = agentAlong(pointer, session_.preview().frame(), hit ? hit->distance : INFINITY);
  }
  if (!press.id.empty()) {
    press.grabbed = positionOf(session_.level(), press.id);
  } else if (const auto hit = castRay(session_.geometryInstances(), pointer.ray());
             hit && !session_.level().object(hit->id)->own("isLocked").flag()) {
    press.id = hit->id;
    press.grabbed = hit->position;
  }
  if (pointer.pins.at(pointer.pixel).empty()) {
    press.merged = pointer.pins.mergedAt(pointer.pixel);
  }
  press_ = press;
}

void SelectTool::move(const Pointer& pointer) {
  constexpr double dragThreshold = 5;
  if (!press_) {
    hover_ = pointer.pixel;
    return;
  }
  if (!gesture_ && !marquee_ &&
      QLineF(press_->grab.pixel, pointer.pixel).length() > dragThreshold) {
    startDrag(*press_);
  }
  if (gesture_) {
    const Vec3 cursor = crossPlane(pointer.ray(), pointer.camera.pivot, pointer.camera.forward())
                            .value_or(pointer.camera.pivot);
    gesture_->readout = {cursor,
                         gesture_->handle.drag(gesture_->transformer, press_->grab, pointer)};
    gesture_->edit.show();
  } else if (marquee_) {
    marquee_ = QRectF(press_->grab.pixel, pointer.pixel).normalized();
  }
}

void SelectTool::release(const Pointer& pointer) {
  if (gesture_) {
    gesture_->edit.commit();
  } else if (marquee_ && press_) {
    Ids ids = isAdding(press_->modifiers) ? session_.selection() : Ids();
    std::ranges::copy(pointer.pins.inside(*marquee_), std::back_inserter(ids));
    for (const GeometryInstance& instance : session_.geometryInstances()) {
      if (isInside(instance, *marquee_, pointer.camera) &&
          !session_.level().object(instance.id)->own("isLocked").flag()) {
        ids.push_back(instance.id);
      }
    }
    for (Id& id : ids) {
      id = session_.selectableFor(id);
    }
    session_.select(ids);
  } else if (press_ && (!press_->handle || isAdding(press_->modifiers))) {
    click(*press_);
  }
  cancel();
}

bool SelectTool::cancel() {
  gesture_.reset();
  marquee_.reset();
  hover_.reset();
  return std::exchange(press_, std::nullopt).has_value();
}

Overlay SelectTool::overlay(const Camera& camera) const {
  const Handles all = handles(camera);
  const Handle* hovered = hover_ ? handleAt(all, camera, *hover_) : nullptr;
  Overlay overlay;
  for (const Handle& handle : all) {
    for (OverlayLine line : handle.look.lines) {
      line.pen.color = &handle == hovered ? Rgba(1, 0.92F, 0.35F, 1) : line.pen.color;
      overlay.lines.push_back(line);
    }
  }
  if (gesture_ && !gesture_->readout.text.isEmpty()) {
    overlay.labels.push_back(gesture_->readout);
  }
  return overlay;
}

Handles SelectTool::handles(const Camera& camera) const {
  const Level& level = session_.level();
  Ids ids = session_.selection();
  std::erase_if(ids, [&](const Id& id) {
    const RecordPtr record = level.object(id);
    return !isMovable(level, id) || record->own("isLocked").flag() ||
           record->own("isHidden").flag();
  });
  Handles all = ids.empty() ? Handles() : gizmoHandles(gizmo_, axes_, level, ids, camera);
  if (gizmo_ == Gizmo::Move && ids.size() == 1 && session_.selection().size() == 1) {
    std::ranges::move(sizeHandles(level, ids.front(), camera), std::back_inserter(all));
  }
  return all;
}

void SelectTool::startDrag(const Press& press) {
  // Geometry is under the cursor nearly everywhere, so it moves only once it has been selected.
  const Level& level = session_.level();
  const bool moves = level.hasRole(press.id, role::geometry) ? session_.isSelected(press.id)
                                                             : isMovable(level, press.id);
  if (session_.document().isEditing()) {
    return;
  }
  if (press.handle) {
    gesture_.emplace(session_, *press.handle);
  } else if (!moves || press.modifiers.testFlag(Qt::ShiftModifier)) {
    marquee_.emplace();
  } else {
    if (!session_.isSelected(press.id)) {
      session_.select({session_.selectableFor(press.id)});
    }
    gesture_.emplace(session_, bodyHandle(level, press.id, press.grabbed));
  }
}

void SelectTool::click(const Press& press) {
  if (!press.merged.empty()) {
    session_.reveal(press.merged);
    return;
  }
  if (press.agent && !isAdding(press.modifiers) && session_.preview().frame().pack) {
    session_.selectAgent(*press.agent);
    return;
  }
  Ids ids = isAdding(press.modifiers) ? session_.selection() : Ids();
  if (const Id id = session_.selectableFor(press.id, ids.empty()); std::erase(ids, id) == 0) {
    ids.push_back(id);
  }
  session_.select(ids);
}

}  // namespace throng::inline editor
