#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

FloorTool::FloorTool(Session& session, std::string_view typeName)
    : session_(session), color_(lookOf(typeName).color) {}

void FloorTool::leave() {
  cancel();
  spot_.reset();
}

Overlay FloorTool::overlay(const Camera& /*camera*/) const {
  Overlay overlay;
  if (spot_) {
    overlay.addRing(*spot_, 0.35F, pen());
    overlay.addDisc(*spot_, 0.35F, toRgba(color_, 0.35F));
    overlay.addLine(*spot_, *spot_ + Vec3(0, 1.8F, 0), {toRgba(color_, 0.8F), 1.5F});
  }
  return overlay;
}

std::optional<Vec3> FloorTool::findSpot(const Pointer& pointer) const {
  constexpr float reach = 0.4F;
  const auto floor = session_.geometryInstances().empty()
                         ? crossHeight(pointer.ray(), 0)
                         : findFloor(session_.geometryInstances(), pointer.ray());
  if (!floor) {
    return std::nullopt;
  }
  const Vec3 spot = pointer.snap.spot(*floor);
  const auto hit = castRay(session_.geometryInstances(), {spot + Vec3(0, reach, 0)}, Parts::Solid);
  return hit && hit->distance < 2 * reach ? hit->position : spot;
}

std::optional<Vec3> FloorTool::requireSpot(const Pointer& pointer) {
  spot_ = findSpot(pointer);
  if (!spot_) {
    session_.say("There is no floor there.");
  }
  return spot_;
}

void FloorTool::showAdded(const Id& id) {
  session_.select({id});
  if (Preview& preview = session_.preview(); preview.playhead() == 0 && !preview.isPlaying()) {
    preview.seek(0.1);
  }
}

Id FloorTool::pinnedAt(const Pointer& pointer, std::string_view role) const {
  const Id id = pointer.pins.at(pointer.pixel);
  return session_.level().hasRole(id, role) ? id : Id();
}

}  // namespace throng::inline editor
