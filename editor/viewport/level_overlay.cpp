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
      } else if (record->hasRole(role::placed) && !record->hasRole(role::geometry)) {
        overlay_.addRing(positionOf(level_, id), 0.25F, penFor(id));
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

  void drawSpawner(const Id& id) {
    for (const Id& point : targetsOf(level_, id, "spawnPoints")) {
      const Id& owner = level_.hasRole(point, role::destination) ? point : id;
      const auto radius = static_cast<float>(effectiveValue(level_, owner, "spawnRadius").number());
      if (owner == id || session_.isSelected(id)) {
        overlay_.addRing(positionOf(level_, point), radius, penFor(id));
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
