#include "model/bake/zones.h"

#include "model/document/resolve.h"
#include "simcore/base/angles.h"
#include "simcore/types/objects/lane.h"

namespace throng::inline model {

namespace {

Zone zoneOf(const Lane& lane) {
  Zone zone{lane.zoneKey(), {}};
  for (std::size_t end = 1; end < lane.points.size(); ++end) {
    const Vec3 span = lane.points[end] - lane.points[end - 1];
    zone.prisms.emplace_back(
        lane.points[end] - span / 2.0F + Vec3(0, 0.5F, 0), Vec3(0, yawOfDirection(flat(span)), 0),
        Vec3(lane.width, std::abs(span.y) + 1.5F, glm::length(flat(span)) + lane.width / 2));
  }
  return zone;
}

}  // namespace

BakeVolumes collectBakeVolumes(const Level& level) {
  const auto settings = resolve<Settings>(level, settingsId);
  BakeVolumes volumes;
  for (const Id& id : level.withRole(role::volume)) {
    const auto volume = resolve<Volume>(level, id);
    // Agents keep as far from a gate as from a wall, and even a thin gate covers a cell.
    const float margin = volume.effect == Volume::Effect::Blocker
                             ? std::max(settings.agentRadius, settings.cellSize)
                             : 0;
    if (volume.isZone()) {
      volumes.zones.push_back({volume.zoneKey(), {volume.prism(margin)}});
    } else if (volume.effect == Volume::Effect::Bounds && volume.isEnabled) {
      volumes.bounds.push_back(volume.prism());
    } else if (volume.effect == Volume::Effect::Unwalkable && volume.isEnabled) {
      volumes.unwalkable.push_back(volume.prism());
    }
  }
  for (const Id& id : level.withRole(role::path)) {
    if (level.object(id)->typeName == Lane::typeName) {
      if (const auto lane = resolve<Lane>(level, id); lane.oneWay) {
        volumes.zones.push_back(zoneOf(lane));
      }
    }
  }
  for (const Id& id : level.withRole(role::placed)) {
    if (!level.hasRole(id, role::geometry) && !level.hasRole(id, role::volume)) {
      volumes.markers.include(positionOf(level, id));
    }
  }
  for (const Id& id : level.withRole(role::path)) {
    for (const Vec3 point : pointsOf(level, id)) {
      volumes.markers.include(point);
    }
  }
  return volumes;
}

}  // namespace throng::inline model
