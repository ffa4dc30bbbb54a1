#include "model/validate/connection_fixes.h"

#include "model/document/resolve.h"
#include "model/edit/connections.h"

namespace throng::inline model {
namespace {

Fix connectingFix(std::string label, Id from, Id to) {
  return {std::move(label), [from = std::move(from), to = std::move(to)](Transaction& edit) {
            std::ignore = connectPair(edit, from, to);
          }};
}

}  // namespace

Fix ConnectionFixes::fromSpawnPoint(const Id& spawner, const Id& point) {
  const bool isDestination = context_.level.hasRole(point, role::destination);
  return connectTo(isDestination ? point : spawner, nearestTo(point, Sort::Any));
}

Fix ConnectionFixes::fromDeadEnd(const Id& destination) {
  const Id exit = nearestTo(destination, Sort::Exit);
  return connectTo(destination, exit.empty() ? nearestTo(destination, Sort::Onward) : exit);
}

Fix ConnectionFixes::toUnused(const Id& destination) {
  // People must be able to go on from it, so a dead end is connected both ways.
  const Place own = placeOf(destination);
  const Id onward = nearestTo(destination, Sort::Onward);
  if (!own.isExit && !own.leadsOn && !onward.empty()) {
    return {"Connect it both ways with " + context_.quote(onward),
            [ends = Ids{onward, destination}](Transaction& edit) {
              std::ignore = connectAll(edit, ends);
            }};
  }
  const Id from = onward.empty() ? nearestTo(destination, Sort::Stop) : onward;
  return from.empty()
             ? Fix()
             : connectingFix("Connect " + context_.quote(from) + " to it", from, destination);
}

ConnectionFixes::Place ConnectionFixes::placeOf(const Id& id) const {
  Place place{.id = id,
              .position = positionOf(context_.level, id),
              .isExit = effectiveValue(context_.level, id, "killWhenReached").flag(),
              .leadsOn = !targetsOf(context_.level, id, "nextDestinations").empty()};
  if (const NavMesh* navMesh = context_.navMesh; navMesh != nullptr) {
    const NavPoint point = navMesh->snapMarker(place.position);
    place.island = point.isValid() ? navMesh->graph().polygons[point.polygon].island : noIndex;
  }
  return place;
}

Id ConnectionFixes::nearestTo(const Id& id, Sort sort) {
  if (destinations_.empty()) {
    for (const Id& destination : context_.level.withRole(role::destination)) {
      destinations_.push_back(placeOf(destination));
    }
  }
  const Place own = placeOf(id);
  Id nearest;
  float least = std::numeric_limits<float>::max();
  for (const Place& other : destinations_) {
    const float distance = glm::distance(other.position, own.position);
    const bool isOfSort = sort == Sort::Any || (other.isExit == (sort == Sort::Exit) &&
                                                (sort != Sort::Onward || other.leadsOn));
    if (distance < least && isOfSort && other.island == own.island && other.id != id) {
      nearest = other.id;
      least = distance;
    }
  }
  return nearest;
}

Fix ConnectionFixes::connectTo(const Id& from, const Id& to) const {
  return to.empty() ? Fix() : connectingFix("Connect it to " + context_.quote(to), from, to);
}

}  // namespace throng::inline model
