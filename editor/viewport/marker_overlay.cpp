#include "editor/viewport/marker_overlay.h"

#include "editor/viewport/outline_overlay.h"
#include "editor/viewport/path_overlay.h"
#include "editor/viewport/place_overlay.h"
#include "model/document/analysis_types.h"
#include "model/document/resolve.h"
#include "model/document/shares.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

class MarkerArtist {
 public:
  MarkerArtist(const Session& session, PathCache& ways)
      : session_(session), level_(session.level()), ways_(ways) {}

  Overlay draw(const Pins& pins) {
    for (const auto& [id, spawners] : pins.featured()) {
      for (const Id& spawner : spawners) {
        drawSpawner(spawner, id);
      }
      if (const RecordPtr record = level_.object(id); !record->own("isHidden").flag()) {
        drawPlaced(id, *record);
      }
    }
    for (const GeometryInstance& instance : session_.geometryInstances()) {
      if (session_.isSelected(instance.id)) {
        overlay_.addBox(instance.shape->bounds, instance.transform, penFor(instance.id));
        tintParts(instance);
      }
    }
    return std::move(overlay_);
  }

 private:
  void drawPlaced(const Id& id, const Record& record) {
    if (record.hasRole(role::destination)) {
      drawDestination(id);
    } else if (record.hasRole(role::link)) {
      drawLink(overlay_, resolve<Link>(level_, id), penFor(id));
    } else if (record.hasRole(role::volume)) {
      drawVolume(resolve<Volume>(level_, id));
    } else if (record.hasRole(role::route)) {
      drawRoute(overlay_, resolve<DrawnRoute>(level_, id), navMesh(), penFor(id));
    } else if (record.hasRole(role::path)) {
      drawLane(overlay_, resolve<Lane>(level_, id), navMesh(), penFor(id));
    } else if (record.hasRole(role::person)) {
      drawPerson(overlay_, resolve<Person>(level_, id), penFor(id));
    } else if (record.hasRole(role::player)) {
      drawPlayer(resolve<Player>(level_, id));
    } else if (record.typeName == FlowLine::typeName) {
      const CountingLine line = countingLineOf(level_, id);
      overlay_.addLine(line.start, line.end, {penFor(id).color, 4});
    } else if (!record.hasRole(role::geometry)) {
      const auto radius = static_cast<float>(effectiveValue(level_, id, "radius").number());
      overlay_.addRing(positionOf(level_, id), std::max(radius, 0.25F), penFor(id));
      drawQueueLink(id, "nextQueuePosition");
    }
  }

  void tintParts(const GeometryInstance& instance) {
    constexpr std::size_t mostCorners = 150000;
    constexpr std::array colors = {theme::success, theme::error, theme::accent, theme::base};
    for (std::size_t part = 0; part < instance.shape->surfaces.size() && !instance.block; ++part) {
      const Surface& surface = instance.shape->surfaces[part];
      const PartRole role = instance.assignedRoleOf(part);
      const Rgba color = toRgba(colors[static_cast<std::size_t>(role)], 0.45F);
      if (role == PartRole::Walkable && surface.isDrawn) {
        continue;
      }
      if (overlay_.triangles.size() + surface.indices.size() > mostCorners) {
        overlay_.addBox(instance.shape->surfaceBounds[part], instance.transform, {color, 1.5F});
        continue;
      }
      for (const std::uint32_t index : surface.indices) {
        overlay_.triangles.push_back(
            {transformPoint(instance.transform, surface.vertices[index]), color});
      }
    }
  }

  const NavMesh* navMesh() const { return session_.builds().latest()->navMesh.get(); }

  Pen penFor(const Id& id) const {
    if (session_.isSelected(id)) {
      return {toRgba(theme::selection), 2.5F};
    }
    return {toRgba(lookOf(level_.object(id)->typeName).color.darker(115), 0.95F), 1.8F};
  }

  void drawDestination(const Id& id) {
    const Destination destination = resolveDestination(level_, id);
    const Pen pen = penFor(id);
    if (destination.isArea) {
      drawArea(overlay_, destination, navMesh(), pen);
    } else {
      overlay_.addRing(destination.position, destination.radius, pen);
      overlay_.addDisc(destination.position, destination.radius, Rgba(Vec3(pen.color), 0.13F));
    }
    if (destination.mustReachExactly) {
      const Vec3 ahead = atHeight(directionOfYaw(destination.yaw()) * destination.radius, 0);
      overlay_.addArrow(destination.position, destination.position + ahead, pen);
    }
    for (const Seat& seat : destination.slots) {
      drawSeat(overlay_, destination.placeOf(seat), directionOfYaw(destination.yaw() + seat.yaw),
               seat.height, pen);
    }
    drawConnections(id, "nextDestinations", destination.position);
    drawQueueLink(id, "queueHead");
  }

  void drawVolume(const Volume& volume) {
    const Pen pen =
        session_.isSelected(volume.id)
            ? penFor(volume.id)
            : Pen{toRgba(colorOf(volume.effect), volume.isEnabled ? 0.95F : 0.45F), 1.5F};
    drawVolumeEdges(overlay_, volume, pen);
  }

  void drawPlayer(const Player& player) {
    const Pen pen = penFor(player.id);
    overlay_.addRing(player.position, 0.25F, pen);
    Vec3 from = player.position;
    for (const Vec3 point : player.path) {
      overlay_.addArrow(std::exchange(from, point), point, pen);
      overlay_.addRing(point, 0.15F, pen);
    }
    if (player.path.size() > 2) {
      overlay_.addArrow(from, player.path.front(), pen);
    }
  }

  void drawSpawnShape(const Destination& destination, Pen pen) {
    const Vec3 centre = destination.position;
    if (destination.lineSpawner) {
      const Vec3 along =
          atHeight(directionOfYaw(destination.yaw() + 90) * destination.spawnRadius, 0);
      overlay_.addLine(centre - along, centre + along, pen);
    } else {
      overlay_.addRing(centre, destination.spawnRadius, pen);
    }
  }

  void drawSpawner(const Id& id, const Id& point) {
    if (!level_.hasRole(point, role::destination)) {
      const auto radius = static_cast<float>(effectiveValue(level_, id, "spawnRadius").number());
      overlay_.addRing(positionOf(level_, point), radius, penFor(id));
    } else if (session_.isSelected(id) || session_.isSelected(point)) {
      drawSpawnShape(resolveDestination(level_, point), penFor(id));
    }
    drawConnections(id, "destinations", positionOf(level_, point));
  }

  void drawQueueLink(const Id& id, std::string_view key) {
    for (const Id& target : targetsOf(level_, id, key)) {
      overlay_.addLine(positionOf(level_, id), positionOf(level_, target), penFor(target));
    }
  }

  /// Draws connections. The greater a connection's share of departing agents, the wider it is.
  void drawConnections(const Id& id, std::string_view key, Vec3 from) {
    const Ids targets = targetsOf(level_, id, key);
    const std::vector<double> shares = sharesOf(level_, id, *level_.object(id)->field(key),
                                                Value::List(targets.begin(), targets.end()));
    const bool isSelected = session_.isSelected(id);
    for (std::size_t index = 0; index < targets.size(); ++index) {
      const PreviewPath& way = ways_.between(from, positionOf(level_, targets[index]));
      const double share = shares.empty() ? 1.0 / std::ssize(targets) : shares[index];
      const QColor usual = isSelected ? theme::selection : theme::accent.darker(125);
      const Vec3 head = overlay_.addArrow(
          way.corners, {toRgba(way.isBlocked ? theme::error : usual, isSelected ? 1 : 0.6F),
                        static_cast<float>((isSelected ? 1.6 : 0.9) + 2 * share)});
      if (isSelected && session_.selection().size() == 1 && (way.isBlocked || !shares.empty())) {
        overlay_.labels.push_back(
            {head, way.isBlocked ? "No way" : QString::number(share * 100, 'f', 0) + "%"});
      }
    }
  }

  const Session& session_;
  const Level& level_;
  PathCache& ways_;
  Overlay overlay_;
};

}  // namespace

Overlay drawMarkers(const Session& session, const Pins& pins, PathCache& ways) {
  return MarkerArtist(session, ways).draw(pins);
}

}  // namespace throng::inline editor
