#include "model/validate/link_fixes.h"

#include "model/document/resolve.h"
#include "model/edit/links.h"

namespace throng {
namespace {

Fix linkingFix(std::string label, Id from, Id to) {
  return {std::move(label), [from = std::move(from), to = std::move(to)](Transaction& edit) {
            std::ignore = linkPair(edit, from, to);
          }};
}

}  // namespace

Fix LinkFixes::fromSpawnPoint(const Id& spawner, const Id& point) {
  const bool isDestination = inspection_.level.hasRole(point, role::destination);
  return linkTo(isDestination ? point : spawner, nearestTo(point, Sort::Any));
}

Fix LinkFixes::fromDeadEnd(const Id& destination) {
  const Id exit = nearestTo(destination, Sort::Exit);
  return linkTo(destination, exit.empty() ? nearestTo(destination, Sort::Any) : exit);
}

Fix LinkFixes::toUnused(const Id& destination) {
  const Id from = nearestTo(destination, Sort::Stop);
  return from.empty() ? Fix()
                      : linkingFix("Link " + inspection_.quote(from) + " to it", from, destination);
}

LinkFixes::Place LinkFixes::placeOf(const Id& id) const {
  Place place{.id = id,
              .position = positionOf(inspection_.level, id),
              .isExit = effectiveValue(inspection_.level, id, "killWhenReached").flag()};
  if (const NavMesh* navMesh = inspection_.navMesh; navMesh != nullptr) {
    const NavPoint point = navMesh->snap(place.position);
    place.island = point.isValid() ? navMesh->graph().polygons[point.polygon].island : noIndex;
  }
  return place;
}

Id LinkFixes::nearestTo(const Id& id, Sort sort) {
  if (destinations_.empty()) {
    for (const Id& destination : inspection_.level.withRole(role::destination)) {
      destinations_.push_back(placeOf(destination));
    }
  }
  const Place own = placeOf(id);
  Id nearest;
  float least = std::numeric_limits<float>::max();
  for (const Place& other : destinations_) {
    const float distance = glm::distance(other.position, own.position);
    const bool isOfSort = sort == Sort::Any || other.isExit == (sort == Sort::Exit);
    if (distance < least && isOfSort && other.island == own.island && other.id != id) {
      nearest = other.id;
      least = distance;
    }
  }
  return nearest;
}

Fix LinkFixes::linkTo(const Id& from, const Id& to) const {
  return to.empty() ? Fix() : linkingFix("Link it to " + inspection_.quote(to), from, to);
}

}  // namespace throng
