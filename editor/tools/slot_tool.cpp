#include "editor/tools/slot_tool.h"

#include "editor/viewport/place_overlay.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/slot_edits.h"

namespace throng::inline editor {
namespace {

/// Returns the selected destination if it is near the spot, so that a distant one that was left
/// selected does not get the slots.
Id selectedDestinationNear(const Session& session, Vec3 spot) {
  constexpr float reach = 8;
  const Ids& selection = session.selection();
  if (selection.size() != 1 || !session.level().hasRole(selection.front(), role::destination)) {
    return {};
  }
  const Destination place = resolveDestination(session.level(), selection.front());
  const auto isNear = [&](const Seat& seat) {
    return glm::distance(place.placeOf(seat), spot) < reach;
  };
  return isNear(Seat()) || std::ranges::any_of(place.slots, isNear) ? selection.front() : Id();
}

}  // namespace

QString SlotTool::hint() const {
  return end_ ? "Click behind the row, or farther back for more rows. Hold Shift for standing "
                "spots, which lean where a wall is just behind. Esc gives up."
              : "Drag along a row of seats. They go to the selected destination if it is near, or "
                "to a new one. Esc stops.";
}

void SlotTool::press(const Pointer& pointer) {
  move(pointer);
  if (end_) {
    commit();
    cancel();
  } else {
    start_ = requireSpot(pointer);
  }
}

void SlotTool::move(const Pointer& pointer) {
  FloorTool::move(pointer);
  isStanding_ = pointer.modifiers.testFlag(Qt::ShiftModifier);
}

void SlotTool::release(const Pointer& /*pointer*/) {
  if (start_) {
    end_ = spot_.value_or(*start_);
  }
}

bool SlotTool::cancel() {
  end_.reset();
  return std::exchange(start_, std::nullopt).has_value();
}

Overlay SlotTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  const std::vector<Place> all = places();
  for (const Place& place : all) {
    drawSeat(overlay, place.floor, facing(), place.height, pen());
  }
  if (all.size() > 1) {
    overlay.labels.push_back({all.back().floor, QString("%1 slots").arg(all.size())});
  }
  return overlay;
}

std::optional<Vec3> SlotTool::findSpot(const Pointer& pointer) const {
  const auto level = start_ ? crossHeight(pointer.ray(), start_->y) : std::nullopt;
  return level ? pointer.snap.spot(*level) : FloorTool::findSpot(pointer);
}

float SlotTool::depth() const {
  return end_ && spot_ ? cross(unitOr(flat(*end_ - *start_), {1, 0}), flat(*spot_ - *start_)) : 0;
}

Vec2 SlotTool::facing() const {
  const Vec2 along = flat(end_.value_or(spot_.value_or(*start_)) - *start_);
  if (along == Vec2(0) && spot_) {
    return unitOr(flat(*start_ - *spot_), {0, 1});
  }
  return perpendicular(unitOr(along, {1, 0})) * (depth() > 0 ? -1.0F : 1.0F);
}

SlotTool::Place SlotTool::placeAt(Vec3 spot) const {
  const auto groundAt = [&](Vec3 point) {
    const auto hit = castRay(session_.geometryInstances(), {point + Vec3(0, 1, 0)}, Parts::Solid);
    return hit && hit->distance < 2 ? hit->position.y : point.y;
  };
  const float top = groundAt(spot);
  const float front = groundAt(atHeight(flat(spot) + facing() * 0.55F, top - 0.5F));
  if (!isStanding_ && top - front > 0.25F && top - front < 0.85F) {
    return {atHeight(flat(spot), front), top - front};
  }
  const Ray behind{atHeight(flat(spot), top + 1.2F), atHeight(-facing(), 0)};
  if (const auto wall =
          isStanding_ ? castRay(session_.geometryInstances(), behind, Parts::Solid) : std::nullopt;
      wall && wall->distance < 1) {
    return {atHeight(flat(wall->position) + facing() * 0.2F, top), 0, true};
  }
  return {atHeight(flat(spot), top), isStanding_ ? 0 : Seat().height};
}

std::vector<SlotTool::Place> SlotTool::places() const {
  std::vector<Place> all;
  if (!start_) {
    return all;
  }
  const Vec3 end = end_.value_or(spot_.value_or(*start_));
  // Probe for each slot from the height of the previous one, so that rows can climb a terrace.
  float height = start_->y;
  for (const Vec3 spot : seatGrid(*start_, end, end == *start_ ? 0 : depth())) {
    all.push_back(placeAt(atHeight(flat(spot), height)));
    height = all.back().floor.y + (isStanding_ ? 0 : all.back().height / 2);
  }
  return all;
}

void SlotTool::commit() {
  const std::vector<Place> all = places();
  const float yaw = yawOfDirection(facing());
  Id owner = selectedDestinationNear(session_, *start_);
  session_.edit("Add slots", [&](Transaction& edit) {
    if (owner.empty()) {
      const Vec2 front = flat(*start_ + *end_) / 2.0F + facing() * 1.2F;
      owner = createObject(edit, Destination::typeName,
                           {{"name", isStanding_ ? "Standing spots" : "Seats"},
                            {"position", positionValue(atHeight(front, all.front().floor.y))},
                            {"rotation", positionValue({0, yaw, 0})},
                            {"radius", 0.6},
                            {"dwellTime", Value::List{10, 30}},
                            {"avoidWhenPanicked", true},
                            {"allowsSpawning", false}});
    }
    Value::List entries;
    for (const Place& place : all) {
      entries.push_back(place.leans
                            ? leaningSlotValue(edit.level(), owner, place.floor, yaw)
                            : slotValue(edit.level(), owner, place.floor, yaw, place.height));
    }
    addSlots(edit, owner, entries);
  });
  session_.select({owner});
}

}  // namespace throng::inline editor
