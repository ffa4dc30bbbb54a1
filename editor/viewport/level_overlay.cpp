#include "editor/viewport/level_overlay.h"

#include "editor/style/type_look.h"
#include "model/document/resolve.h"
#include "simcore/base/angles.h"

namespace throng {
namespace {

class MarkerArtist {
 public:
  explicit MarkerArtist(const Session& session) : session_(session), level_(session.level()) {}

  Overlay draw() {
    for (const auto& [id, record] : level_.objects) {
      if (record->hasRole(role::destination)) {
        drawDestination(id);
      } else if (record->hasRole(role::spawner)) {
        drawSpawner(id);
      } else if (record->hasRole(role::volume)) {
        drawVolume(resolve<Volume>(level_, id));
      } else if (record->hasRole(role::player)) {
        drawPlayer(resolve<Player>(level_, id));
      } else if (record->hasRole(role::placed) && !record->hasRole(role::geometry)) {
        const auto radius = static_cast<float>(effectiveValue(level_, id, "radius").number());
        overlay_.addRing(positionOf(level_, id), std::max(radius, 0.25F), penFor(id));
        drawLinks(id, "nextQueuePosition");
      }
    }
    for (const Piece& piece : session_.pieces()) {
      if (session_.isSelected(piece.id)) {
        overlay_.addBox(piece.shape->bounds, piece.transform, penFor(piece.id));
      }
    }
    return std::move(overlay_);
  }

 private:
  Pen penFor(const Id& id) const {
    if (session_.isSelected(id)) {
      return {toRgba(theme::selection), 2.5F};
    }
    return {toRgba(lookOf(level_.object(id)->typeName).color.darker(115), 0.95F), 1.8F};
  }

  void drawDestination(const Id& id) {
    const Destination destination = resolveDestination(level_, id);
    const Pen pen = penFor(id);
    overlay_.addRing(destination.position, destination.radius, pen);
    overlay_.addDisc(destination.position, destination.radius, Rgba(Vec3(pen.color), 0.13F));
    if (destination.mustReachExactly) {
      const Vec3 ahead = atHeight(directionOfYaw(destination.yaw()) * destination.radius, 0);
      overlay_.addArrow(destination.position, destination.position + ahead, pen);
    }
    drawLinks(id, "nextDestinations");
    drawLinks(id, "queueHead");
  }

  void drawVolume(const Volume& volume) {
    const Pen pen =
        session_.isSelected(volume.id)
            ? penFor(volume.id)
            : Pen{toRgba(colorOf(volume.effect), volume.isEnabled ? 0.95F : 0.45F), 1.5F};
    overlay_.addBox({volume.size * -0.5F, volume.size * 0.5F}, transformOf(volume), pen);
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

  void drawSpawner(const Id& id) {
    for (const Id& point : targetsOf(level_, id, "spawnPoints")) {
      if (!level_.hasRole(point, role::destination)) {
        overlay_.addRing(positionOf(level_, point), resolve<Spawner>(level_, id).spawnRadius,
                         penFor(id));
      } else if (session_.isSelected(id) || session_.isSelected(point)) {
        drawSpawnShape(resolveDestination(level_, point), penFor(id));
      }
      for (const Id& destination : targetsOf(level_, id, "destinations")) {
        overlay_.addArrow(positionOf(level_, point), positionOf(level_, destination), penFor(id));
      }
    }
  }

  void drawLinks(const Id& id, std::string_view key) {
    for (const Id& target : targetsOf(level_, id, key)) {
      const Vec3 from = positionOf(level_, id);
      const Vec3 to = positionOf(level_, target);
      if (level_.hasRole(target, role::queuePoint)) {
        overlay_.addLine(from, to, penFor(target));
      } else if (session_.isSelected(id)) {
        overlay_.addArrow(from, to, penFor(id));
      } else {
        overlay_.addArrow(from, to, {toRgba(theme::accent.darker(125), 0.6F), 1.3F});
      }
    }
  }

  const Session& session_;
  const Level& level_;
  Overlay overlay_;
};

}  // namespace

Overlay drawMarkers(const Session& session) {
  return MarkerArtist(session).draw();
}

Overlay drawNavMesh(const NavMesh& navMesh, const Level& level) {
  const NavGraph& graph = navMesh.graph();
  std::set<Index> usedIslands;
  for (const Id& id : level.withRole(role::destination)) {
    if (const NavPoint point = navMesh.snap(positionOf(level, id)); point.isValid()) {
      usedIslands.insert(graph.polygons[point.polygon].island);
    }
  }
  Overlay overlay;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    const bool isUsed = usedIslands.empty() || usedIslands.contains(graph.polygons[polygon].island);
    const Vec3 color(0.16F, 0.66F, 0.72F);
    for (const Vec3 corner : navMesh.trianglesOf(polygon)) {
      overlay.triangles.push_back({corner, Rgba(color, isUsed ? 0.14F : 0.04F)});
    }
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall() && isUsed) {
        overlay.addLine(navMesh.onGround(polygon, edge.start).position,
                        navMesh.onGround(polygon, edge.end).position,
                        {Rgba(color * 0.8F, 0.6F), 1});
      }
    }
  }
  return overlay;
}

Overlay drawGroundGrid() {
  constexpr int reach = 30;
  Overlay overlay;
  for (int metre = -reach; metre <= reach; ++metre) {
    const Pen pen{toRgba(theme::muted, metre % 10 == 0 ? 0.35F : 0.12F), 1};
    overlay.addLine({metre, 0, -reach}, {metre, 0, reach}, pen);
    overlay.addLine({-reach, 0, metre}, {reach, 0, metre}, pen);
  }
  return overlay;
}

}  // namespace throng
