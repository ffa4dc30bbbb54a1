#include "model/edit/slot_edits.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/base/text.h"

namespace throng::inline model {

std::vector<Vec3> seatGrid(Vec3 start, Vec3 end, float depth) {
  const auto countIn = [](float metres, float spacing) {
    constexpr float most = 60;
    return 1 + static_cast<int>(std::min(metres / spacing + 0.01F, most - 1));
  };
  const Vec2 along = unitOr(flat(end - start), {1, 0});
  const Vec2 back = perpendicular(along) * std::copysign(rowSpacing, depth);
  std::vector<Vec3> spots;
  for (int row = 0; row < countIn(std::abs(depth), rowSpacing); ++row) {
    for (int seat = 0; seat < countIn(glm::length(flat(end - start)), seatSpacing); ++seat) {
      spots.push_back(start + atHeight(along * (seatSpacing * static_cast<float>(seat)) +
                                           back * static_cast<float>(row),
                                       0));
    }
  }
  return spots;
}

Value slotValue(const Level& level, const Id& destination, Vec3 spot, float yaw, float height) {
  const float own = effectiveValue(level, destination, "rotation").vector().y;
  const Vec3 offset = spot - positionOf(level, destination);
  const Vec2 ahead = directionOfYaw(own);
  const Vec3 local(-cross(ahead, flat(offset)), offset.y, glm::dot(ahead, flat(offset)));
  Value::Map slot = {{"position", positionValue(glm::clamp(local, -1000.0F, 1000.0F))}};
  if (const double turn = std::round(wrapDegrees(yaw - own) * 10.0) / 10; turn != 0) {
    slot["yaw"] = turn;
  }
  if (const double metres = std::round(height * 100.0) / 100; metres != widen(Seat().height)) {
    slot["height"] = metres;
  }
  if (height == 0) {
    slot.insert({{"enterClip", ""}, {"loopClip", ""}, {"exitClip", ""}});
  }
  return slot;
}

Value leaningSlotValue(const Level& level, const Id& destination, Vec3 spot, float yaw) {
  Value::Map slot = slotValue(level, destination, spot, yaw, 0).map();
  slot["snapsToWall"] = true;
  slot["loopClip"] = "lean";
  return slot;
}

void addSlots(Transaction& edit, const Id& destination, const Value::List& entries) {
  Value::List all = effectiveValue(edit.level(), destination, "slots").list();
  all.insert(all.end(), entries.begin(), entries.end());
  edit.set(destination, "slots", std::move(all));
}

}  // namespace throng::inline model
