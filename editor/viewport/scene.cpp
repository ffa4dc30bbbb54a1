#include "editor/viewport/scene.h"

#include "editor/viewport/ground_overlay.h"
#include "editor/viewport/live_overlay.h"
#include "editor/viewport/marker_overlay.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "simcore/nav/area_ground.h"

namespace throng::inline editor {

namespace {

/// Returns the bounds of the parts that are not ignored, or of all the parts if all are ignored.
Bounds solidBoundsOf(const GeometryInstance& instance) {
  Bounds bounds;
  for (std::size_t part = 0; part < instance.roles.size(); ++part) {
    if (instance.roles[part] != PartRole::Ignore) {
      bounds.include(instance.shape->surfaceBounds[part]);
    }
  }
  return bounds.isEmpty() ? instance.bounds() : bounds.transformed(instance.transform);
}

/// Returns the baseline frame, without the agents and players whose positions match the live run.
Frame ghostsOf(const Frame& live) {
  constexpr float leastGap = 0.1F;
  std::unordered_map<std::uint32_t, Vec3> positions;
  for (const AgentView& agent : live.agents) {
    positions[agent.number] = agent.position;
  }
  Frame ghosts = *live.baseline;
  std::erase_if(ghosts.agents, [&](const AgentView& ghost) {
    const auto twin = positions.find(ghost.number);
    return twin != positions.end() && glm::distance(twin->second, ghost.position) < leastGap;
  });
  std::erase_if(ghosts.players, [&](const PlayerState& ghost) {
    return std::ranges::count(live.players, ghost.position, &PlayerState::position) > 0;
  });
  return ghosts;
}

}  // namespace

Scene::Scene(Session& session, const Camera& camera)
    : session_(session), camera_(camera), pins_(session, camera) {
  const auto spoil = [this](unsigned parts) { return [this, parts] { markStale(parts); }; };
  connect(&session.document(), &Document::openCopyChanged, this, &Scene::changed);
  connect(&session.document(), &Document::replaced, this, [this] {
    pins_.setOptions({pins_.options().showsUsers});
    pins_.reset();
    markStale(All);
  });
  connect(&session.document(), &Document::changed, this, [this](const ChangeSet& changes) {
    pins_.follow(changes);
    markStale(Markers);
  });
  connect(&session, &Session::selectionChanged, this, [this] {
    pins_.followSelection();
    markStale(Markers);
  });
  connect(&session, &Session::geometryChanged, this, spoil(GeometryInstances | Markers));
  connect(&session.builds(), &BuildService::built, this, [this] {
    pins_.followBuild();
    markStale(Ground | Markers | Crowd);
  });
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
  pins_.setShown(showsMarkers_ && !isWalking_);
  markStale(Markers | Crowd);
}

void Scene::setPinOptions(const PinOptions& options) {
  pins_.setOptions(options);
  markStale(Markers);
}

void Scene::setWalking(bool isWalking) {
  if (std::exchange(isWalking_, isWalking) != isWalking) {
    setMarkersShown(showsMarkers_);
    markStale(Ground);
  }
}

void Scene::setDaylightFollowed(bool isFollowed) {
  followsDaylight_ = isFollowed;
  markStale(Crowd);
}

void Scene::setFirstPerson(std::uint32_t number) {
  crowdRenderer_.setFirstPerson(number);
  markStale(Crowd);
}

void Scene::updateRenderer(Renderer& renderer) {
  if (takeStale(GeometryInstances)) {
    renderer.setGeometry(session_.geometryInstances());
  }
  if (takeStale(Ground)) {
    updateGround(renderer);
  }
  const bool hasMoved = std::exchange(lastCamera_, camera_) != camera_;
  if (takeStale(Markers) || (hasMoved && pins_.isCrowded())) {
    updateMarkers(renderer);
  }
  if (takeStale(Crowd) || hasMoved) {
    updateCrowd(renderer);
  }
}

void Scene::setLenses(const RunOverlays& runOverlays) {
  runOverlays_ = runOverlays;
  crowdRenderer_.setPainter({});
  if (runOverlays.coloring != RunOverlays::Coloring::Clothes) {
    crowdRenderer_.setPainter([coloring = runOverlays.coloring](const AgentView& agent) {
      return Vec3(toRgba(colorOf(agent, coloring)));
    });
  }
  session_.preview().changeFrameRequest([&](FrameRequest& frameRequest) {
    frameRequest.trails = runOverlays.trails;
    frameRequest.heat = runOverlays.heat != RunOverlays::Heat::None;
    frameRequest.traffic = runOverlays.traffic;
  });
  markStale(Crowd);
}

void Scene::updateCrowd(Renderer& renderer) {
  const Preview& preview = session_.preview();
  const Frame& frame = preview.frame();
  if (!characterSet_ || frame.given == preview.scenario().pack) {
    characterSet_ = session_.builds().latest()->characterSet;
  }
  const InstanceBatches& instanceBatches =
      crowdRenderer_.stage(frame, *characterSet_, camera_, preview.secondsAhead());
  if (!preview.hasBaseline() || !ghostCharacterSet_) {
    ghostCharacterSet_ = session_.builds().latest()->characterSet;
  }
  if (frame.baseline) {
    InstanceBatches both = instanceBatches;
    both.addAsGhosts(ghostRenderer_.stage(ghostsOf(frame), *ghostCharacterSet_, camera_,
                                          preview.secondsAhead()));
    renderer.setInstances(both);
  } else {
    renderer.setInstances(instanceBatches);
  }
  renderer.setHour(followsDaylight_ && frame.keepsHours() ? std::optional(frame.hour)
                                                          : std::nullopt);
  ways_.startFrame(*session_.builds().latest());
  Overlay live = drawLenses(frame, runOverlays_, preview.frameRequest(), camera_, ways_);
  if (showsMarkers_ && !isWalking_) {
    const Overlay state = drawLiveState(frame, session_.level());
    live.lines.insert(live.lines.end(), state.lines.begin(), state.lines.end());
    live.triangles.insert(live.triangles.end(), state.triangles.begin(), state.triangles.end());
  }
  renderer.setOverlay(Renderer::Layer::Live, live);
  liveLabels_ = std::move(live.labels);
  if (ways_.isBehind()) {
    QTimer::singleShot(0, this, [this] { markStale(Crowd); });
  }
}

Bounds Scene::boundsOf(const Ids& objects) const {
  const Level& level = session_.level();
  Ids ids = objects;
  for (const Id& id : objects) {
    std::ranges::move(membersOf(level, id), std::back_inserter(ids));
  }
  const std::set<Id> wanted(ids.begin(), ids.end());
  Bounds bounds;
  // The destinations say where the action is, even on a ground plane that is kilometres wide.
  const Ids destinations = level.withRole(role::destination);
  const bool isAllGeometry = ids.empty() && destinations.size() < 2;
  for (const GeometryInstance& instance : session_.geometryInstances()) {
    if (isAllGeometry || wanted.contains(instance.id)) {
      bounds.include(solidBoundsOf(instance));
    }
  }
  for (const Id& id : ids.empty() ? destinations : ids) {
    Ids points = targetsOf(level, id, "spawnPoints");
    if (level.object(id) && level.object(id)->hasPlace() && !level.hasRole(id, role::geometry)) {
      points.push_back(id);
    }
    for (const Vec3 point :
         level.hasRole(id, role::path) ? pointsOf(level, id) : std::vector<Vec3>()) {
      bounds.include(point);
    }
    if (level.object(id) && level.object(id)->typeName == Area::typeName) {
      for (const Vec2 corner : outlineOf(resolve<Area>(level, id))) {
        bounds.include(atHeight(corner, positionOf(level, id).y));
      }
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

void Scene::updateGround(Renderer& renderer) {
  const Compilation& build = *session_.builds().latest();
  if (session_.geometryInstances().empty() || !showsNavMesh_ || isWalking_ || !build.navMesh) {
    ground_.reset();
    renderer.setOverlay(Renderer::Layer::Ground,
                        session_.geometryInstances().empty() ? drawGroundGrid() : Overlay());
  } else if (const std::pair ground(build.navMesh->contentHash(), build.usedIslands);
             std::exchange(ground_, ground) != ground) {
    renderer.setOverlay(Renderer::Layer::Ground, drawNavMesh(*build.navMesh, build.usedIslands));
  }
}

void Scene::updateMarkers(Renderer& renderer) {
  ways_.startFrame(*session_.builds().latest());
  Overlay markers = drawMarkers(session_, pins_, ways_);
  renderer.setOverlay(Renderer::Layer::Markers, markers);
  labels_ = std::move(markers.labels);
  if (ways_.isBehind()) {
    QTimer::singleShot(0, this, [this] { markStale(Markers); });
  }
}

}  // namespace throng::inline editor
