#include "editor/viewport/scene.h"

#include "editor/viewport/level_overlay.h"
#include "editor/viewport/live_overlay.h"
#include "model/document/resolve.h"

namespace throng {

Scene::Scene(Session& session, const Camera& camera)
    : session_(session), camera_(camera), pins_(camera) {
  const auto spoil = [this](unsigned parts) { return [this, parts] { markStale(parts); }; };
  connect(&session.document(), &Document::replaced, this, spoil(All));
  connect(&session.document(), &Document::changed, this, spoil(Markers | PinList));
  connect(&session, &Session::selectionChanged, this, spoil(Markers | PinList));
  connect(&session, &Session::piecesChanged, this, spoil(Pieces | Markers));
  connect(&session.builds(), &BuildService::built, this, spoil(Ground | Crowd));
  connect(&session.preview(), &Preview::playheadMoved, this, spoil(Crowd));
  connect(&session.preview(), &Preview::playingChanged, this, spoil(Crowd));
  connect(&session.preview(), &Preview::frameChanged, this, spoil(Crowd));
}

void Scene::setNavMeshShown(bool isShown) {
  showsNavMesh_ = isShown;
  markStale(Ground);
}

void Scene::setMarkersShown(bool isShown) {
  showsMarkers_ = isShown;
  markStale(Markers | PinList | Crowd);
}

const Pins& Scene::pins() {
  if (takeStale(PinList)) {
    pins_.clear();
    if (showsMarkers_) {
      pins_.addLevel(session_);
    }
  }
  return pins_;
}

void Scene::updateRenderer(Renderer& renderer) {
  if (takeStale(Pieces)) {
    renderer.setPieces(session_.pieces());
  }
  if (takeStale(Ground)) {
    renderer.setOverlay(Renderer::Layer::Ground, drawGround());
  }
  if (takeStale(Markers)) {
    renderer.setOverlay(Renderer::Layer::Markers,
                        showsMarkers_ ? drawMarkers(session_) : Overlay());
  }
  if (const bool hasMoved = std::exchange(stagedFor_, camera_) != camera_;
      takeStale(Crowd) || hasMoved) {
    const Frame& frame = session_.preview().frame();
    renderer.setTroupe(stager_.stage(frame, *session_.builds().latest()->cast, camera_,
                                     session_.preview().secondsAhead()));
    renderer.setOverlay(Renderer::Layer::Live, showsMarkers_ ? drawLiveState(frame) : Overlay());
  }
}

Bounds Scene::boundsOf(const Ids& ids) const {
  const Level& level = session_.level();
  Bounds bounds;
  // The destinations say where the action is, even on a ground plane that is kilometres wide.
  const Ids destinations = level.withRole(role::destination);
  const bool isAllGeometry = ids.empty() && destinations.size() < 2;
  for (const Piece& piece : session_.pieces()) {
    if (isAllGeometry || std::ranges::count(ids, piece.id) > 0) {
      bounds.include(piece.bounds());
    }
  }
  for (const Id& id : ids.empty() ? destinations : ids) {
    Ids points = targetsOf(level, id, "spawnPoints");
    if (level.hasRole(id, role::placed) && !level.hasRole(id, role::geometry)) {
      points.push_back(id);
    }
    const float radius =
        std::max(1.5F, static_cast<float>(effectiveValue(level, id, "radius").number()));
    for (const Id& point : points) {
      bounds.include(positionOf(level, point) - Vec3(radius, 0, radius));
      bounds.include(positionOf(level, point) + Vec3(radius, 2, radius));
    }
  }
  return bounds;
}

void Scene::markStale(unsigned parts) {
  stale_ |= parts;
  Q_EMIT changed();
}

bool Scene::takeStale(Part part) {
  return (std::exchange(stale_, stale_ & ~part) & part) != 0;
}

Overlay Scene::drawGround() const {
  const Compilation& build = *session_.builds().latest();
  if (session_.pieces().empty()) {
    return drawGroundGrid();
  }
  return showsNavMesh_ && build.navMesh ? drawNavMesh(*build.navMesh, *build.level) : Overlay();
}

}  // namespace throng
