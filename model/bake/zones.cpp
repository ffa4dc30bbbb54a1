#include "model/bake/zones.h"

#include "model/document/resolve.h"

namespace throng::inline model {

BakeVolumes collectBakeVolumes(const Level& level) {
  const auto settings = resolve<Settings>(level, settingsId);
  BakeVolumes volumes;
  for (const Id& id : level.withRole(role::volume)) {
    auto volume = resolve<Volume>(level, id);
    if (volume.effect == Volume::Effect::Blocker) {
      // Agents keep as far from a gate as from a wall, and even a thin gate covers a cell.
      const float margin = std::max(settings.agentRadius, settings.cellSize);
      volume.size += Vec3(2 * margin, 0, 2 * margin);
    }
    if (volume.isZone()) {
      volumes.zones.push_back({volume.zoneKey(), volume.box()});
    } else if (volume.effect == Volume::Effect::Bounds && volume.isEnabled) {
      volumes.bounds.push_back(volume.box());
    }
  }
  for (const Id& id : level.withRole(role::placed)) {
    if (!level.hasRole(id, role::geometry) && !level.hasRole(id, role::volume)) {
      volumes.markers.include(positionOf(level, id));
    }
  }
  return volumes;
}

}  // namespace throng::inline model
