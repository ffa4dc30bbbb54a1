#include "editor/viewport/pins.h"

namespace throng::inline editor {
namespace {

/// Whether the camera sees a face before it sees `point`. Faces are drawn only from the front, and
/// only under the ceiling.
bool isCovered(const CollisionMesh& walls, const Camera& camera, Vec3 point) {
  constexpr int mostFaces = 8;
  constexpr float orthographicReach = 500;
  Vec3 from = camera.isOrthographic ? point - camera.forward() * orthographicReach : camera.eye();
  const Vec3 way = glm::normalize(point - from);
  for (int face = 0; face < mostFaces; ++face) {
    const auto hit = walls.firstFace(from, point);
    if (!hit || (!hit->isBack && !camera.isCutAway(hit->point))) {
      return hit.has_value();
    }
    from = hit->point + way * 0.01F;
  }
  return false;
}

}  // namespace

const std::map<Index, float>* Pins::usersOf(const Id& id) const {
  const PlaceUsers& users = session_.builds().latest()->placeUsers;
  const auto found = users.find(id);
  return found != users.end() ? &found->second : nullptr;
}

bool Pins::passesFilter(const Id& id) const {
  const PackPtr& pack = session_.builds().latest()->pack;
  const Index archetype = pack && !options_.archetype.empty()
                              ? findById(pack->archetypes, options_.archetype)
                              : noIndex;
  if (archetype == noIndex || session_.isSelected(id)) {
    return true;
  }
  const std::map<Index, float>* users = usersOf(id);
  const RecordPtr record = session_.level().object(id);
  return users != nullptr ? users->contains(archetype)
                          : record && record->own("archetype").text() == options_.archetype;
}

bool Pins::isBehindWall(const VisiblePin& detection) const {
  const auto& navMesh = session_.builds().latest()->navMesh;
  // Hidden geometry is still baked, and a designer hides it to get at what lies behind. The side
  // views are for lining things up, whatever is in front.
  if (!navMesh || detection.scale == 0 || !hiddenGeometry_.empty() ||
      (camera_.isOrthographic && camera_.pitch == 0)) {
    return false;
  }
  const CollisionMesh& walls = *navMesh->collisionMesh();
  const Vec3 ground = detection.spot->pin.ground;
  const Vec3 head = ground + Vec3(0, headHeight, 0);
  // A marker that is buried in a wall stays, so that it can be pulled out.
  const auto above = walls.firstFace(head, head + Vec3(0, 100, 0));
  return isCovered(walls, camera_, head) && isCovered(walls, camera_, ground + Vec3(0, 0.3F, 0)) &&
         !(above && above->isBack && !navMesh->snapMarker(ground).isValid());
}

}  // namespace throng::inline editor
