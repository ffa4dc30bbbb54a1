#include "simcore/crowd/layout.h"

#include <set>

#include "simcore/base/angles.h"

namespace throng {
namespace {

std::vector<QueuePlace> layOutQueue(const Pack& pack, const std::vector<NavPoint>& goals,
                                    Index destination) {
  std::vector<QueuePlace> places;
  if (pack.destinations[destination].capacity == 0) {
    return places;
  }
  std::set<Index> seen;
  Vec3 ahead = goals[destination].position;
  Index point = pack.destinations[destination].queueHead.index;
  for (; point != noIndex && seen.insert(point).second;
       point = pack.queuePoints[point].nextQueuePosition.index) {
    const Index goal = static_cast<Index>(pack.destinations.size()) + point;
    if (pack.queuePoints[point].isEnabled &&
        pack.navMesh->graph().connects(goals[goal], goals[destination])) {
      places.push_back({point, goal, yawOfDirection(flat(ahead - goals[goal].position))});
      ahead = goals[goal].position;
    }
  }
  return places;
}

std::vector<SpawnSite> layOutSpawnSites(const Pack& pack, const Spawner& spawner) {
  std::vector<SpawnSite> sites;
  for (const Reference& spawnPoint : spawner.spawnPoints) {
    if (spawnPoint.index == noIndex) {
      continue;
    }
    const NavPoint centre = pack.navMesh->snap(pack.places[spawnPoint.index].position);
    const Index index = findById(pack.destinations, spawnPoint.id);
    const Destination* destination = index == noIndex ? nullptr : &pack.destinations[index];
    const bool isOpen =
        destination == nullptr || (destination->isEnabled && destination->allowsSpawning);
    const float radius = destination != nullptr ? destination->spawnRadius : spawner.spawnRadius;
    if (centre.isValid() && isOpen) {
      sites.push_back({NavDisc(pack.navMesh->graph(), centre, radius), index});
    }
  }
  return sites;
}

}  // namespace

Layout::Layout(const Pack& pack) {
  for (const Destination& destination : pack.destinations) {
    goals.push_back(pack.navMesh->snap(destination.position));
  }
  for (const QueuePoint& point : pack.queuePoints) {
    goals.push_back(pack.navMesh->snap(point.position));
  }
  for (Index destination = 0; destination < std::ssize(pack.destinations); ++destination) {
    queues.push_back(layOutQueue(pack, goals, destination));
  }
  for (const Spawner& spawner : pack.spawners) {
    spawnSites.push_back(layOutSpawnSites(pack, spawner));
  }
}

}  // namespace throng
