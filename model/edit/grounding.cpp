#include "model/edit/grounding.h"

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/transforms.h"
#include "model/geometry/raycast.h"

namespace throng::inline model {
namespace {

/// Metres of height that make no difference to a marker.
constexpr float slack = 0.4F;

/// Whether a point on a floor is inside a block, or too close under another surface to stand there.
bool isBuried(std::span<const GeometryInstance> floors, Vec3 point) {
  constexpr float headroom = 1.5F;
  const auto hit =
      castRay(floors, {point + Vec3(0, 0.01F, 0), {0, 1, 0}}, Parts::SolidFromEitherSide);
  return hit && hit->isBackFace &&
         (hit->distance < headroom ||
          std::ranges::find(floors, hit->id, &GeometryInstance::id)->block);
}

/// Returns how far above a point the nearest floor is, which is negative for one below.
std::optional<float> riseToFloor(std::span<const GeometryInstance> floors, Vec3 point) {
  constexpr float reach = 8;
  std::optional<float> nearest;
  for (const float above : {slack, reach}) {
    const auto hit = castRay(floors, {point + Vec3(0, above, 0), {0, -1, 0}}, Parts::Solid);
    if (hit && std::abs(hit->position.y - point.y) < std::abs(nearest.value_or(reach)) &&
        !isBuried(floors, hit->position)) {
      nearest = hit->position.y - point.y;
    }
  }
  return nearest;
}

bool isOnItsFeet(const Level& level, const Id& id) {
  return standsOnFloor(level, id) && level.hasRole(id, role::placed);
}

}  // namespace

RigidTransform followingGround(const Level& level, const Ids& ids, const RigidTransform& placement,
                               std::span<const GeometryInstance> geometry) {
  const auto anchor =
      std::ranges::find_if(ids, [&](const Id& id) { return isOnItsFeet(level, id); });
  if (anchor == ids.end()) {
    return placement;
  }
  std::vector<GeometryInstance> floors;
  std::ranges::copy_if(geometry, std::back_inserter(floors), [&](const GeometryInstance& instance) {
    return std::ranges::none_of(
        ids, [&](const Id& id) { return instance.id == id || isWithin(level, instance.id, id); });
  });
  const Vec3 from = positionOf(level, *anchor);
  const Vec3 to = placement.applyTo(from);
  const std::optional<float> before = riseToFloor(floors, from);
  const std::optional<float> after = riseToFloor(floors, to);
  if (!before || !after || std::abs(*before) > slack || glm::length(flat(to - from)) < slack) {
    return placement;
  }
  return RigidTransform({0, *after - *before, 0}).after(placement);
}

void restOnGround(Transaction& edit, const Ids& ids, std::span<const GeometryInstance> floors) {
  const Level& level = edit.level();
  const auto lead = std::ranges::find_if(ids, [&](const Id& id) { return isOnItsFeet(level, id); });
  if (lead == ids.end()) {
    return;
  }
  const float base = positionOf(level, *lead).y;
  Ids all = ids;
  for (const Id& id : ids) {
    std::ranges::move(membersOf(level, id), std::back_inserter(all));
  }
  std::erase_if(all, [&](const Id& id) {
    return !isOnItsFeet(level, id) || std::abs(positionOf(level, id).y - base) > slack;
  });
  for (const Id& id : all) {
    const Vec3 position = positionOf(level, id);
    if (const float rise = riseToFloor(floors, position).value_or(0); std::abs(rise) > slack) {
      edit.set(id, "position", positionValue(position + Vec3(0, rise, 0)));
      edit.settleInto({});
    }
  }
}

}  // namespace throng::inline model
