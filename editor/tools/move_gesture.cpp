#include "editor/tools/move_gesture.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"

namespace throng {

namespace {

bool standsOnFloor(const Level& level, const Id& id) {
  return !level.hasRole(id, role::geometry) && !level.hasRole(id, role::volume);
}

}  // namespace

MoveGesture::MoveGesture(Session& session, const Id& lead, Vec3 grabbed, QPointF grip)
    : edit_(session.document(), "Move"),
      grabbed_(grabbed),
      grip_(grip),
      followsFloor_(standsOnFloor(session.level(), lead)),
      floors_(session.pieces()) {
  for (const Id& id : session.selection()) {
    if (session.level().hasRole(id, role::placed)) {
      starts_[id] = positionOf(session.level(), id);
    }
  }
  std::erase_if(floors_, [&](const Piece& piece) { return starts_.contains(piece.id); });
}

void MoveGesture::moveTo(const Pointer& pointer) {
  const Ray ray = pointer.camera.rayThrough(pointer.pixel + grip_);
  const auto floor = followsFloor_ ? findFloor(floors_, ray) : std::nullopt;
  const auto reached = floor ? floor : crossHeight(ray, grabbed_.y);
  if (!reached) {
    return;
  }
  const Vec3 shift = *reached - grabbed_;
  for (const auto& [id, start] : starts_) {
    const Vec3 position = standsOnFloor(edit_.level(), id) ? dropToFloor(start + shift)
                                                           : start + atHeight(flat(shift), 0);
    edit_.set(id, "position", positionValue(followsFloor_ ? position : start + shift));
  }
  edit_.show();
}

Vec3 MoveGesture::dropToFloor(Vec3 position) const {
  constexpr float reach = 1.5F;
  const auto hit = castRay(floors_, {position + Vec3(0, reach, 0), {0, -1, 0}});
  return hit && hit->distance < 2 * reach ? hit->position : position;
}

}  // namespace throng
