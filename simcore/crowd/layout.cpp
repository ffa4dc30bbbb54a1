#include "simcore/crowd/layout.h"

#include <map>

#include "simcore/base/angles.h"
#include "simcore/types/objects/on_enter_volume.h"
#include "simcore/types/objects/on_reached.h"

namespace throng {
namespace {

SpawnSite siteAt(const Pack& pack, const NavPoint& centre, Index index) {
  const Destination& destination = pack.destinations[index];
  SpawnSite site{.disc = NavDisc(pack.navMesh->graph(), centre, destination.spawnRadius),
                 .along = directionOfYaw(destination.yaw() + 90),
                 .destination = index};
  if (destination.lineSpawner) {
    site.shape = SpawnSite::Shape::Line;
  } else if (destination.spawnAtEdge) {
    site.shape = SpawnSite::Shape::Edge;
  }
  return site;
}

std::vector<SpawnSite> layOutSpawnSites(const Pack& pack, const Spawner& spawner) {
  std::vector<SpawnSite> sites;
  for (const Reference& point : spawner.spawnPoints) {
    const NavPoint centre = point.index == noIndex
                                ? NavPoint()
                                : pack.navMesh->snapMarker(pack.places[point.index].position);
    const Index destination = findById(pack.destinations, point.id);
    if (!centre.isValid()) {
      continue;
    }
    if (destination == noIndex) {
      sites.push_back({NavDisc(pack.navMesh->graph(), centre, spawner.spawnRadius)});
    } else if (pack.destinations[destination].allowsSpawning) {
      sites.push_back(siteAt(pack, centre, destination));
    }
  }
  return sites;
}

void layOutDestinations(const Pack& pack, LevelLayout& layout) {
  std::map<std::string_view, Index> firstWithTag;
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    const Destination& destination = pack.destinations[index];
    layout.routeGoals.push_back(pack.navMesh->snapMarker(destination.position));
    const std::string& tag = destination.interactionTag;
    layout.tags.push_back(tag.empty() ? noIndex : firstWithTag.emplace(tag, index).first->second);
    if (destination.fleeDestination) {
      layout.fleeDestinations.push_back({destination.id, index});
    }
    for (const Reference& next : destination.nextDestinations) {
      if (destination.allowsSpawning && next.index != noIndex) {
        layout.spawnConnections.push_back({index, next.index});
      }
    }
  }
}

void layOutLinksAndSeats(const Pack& pack, LevelLayout& layout) {
  layout.firstLaneGoal = static_cast<Index>(layout.routeGoals.size());
  layout.linkLanes = linkLanesOf(*pack.navMesh, pack.links);
  layout.firstSeats = {0};
  for (std::size_t index = 0; index < pack.destinations.size(); ++index) {
    layOutSeats(*pack.navMesh, pack.destinations[index], layout.routeGoals[index], layout.seats);
    layout.firstSeats.push_back(static_cast<Index>(layout.seats.size()));
  }
  std::ranges::transform(layout.linkLanes, std::back_inserter(layout.routeGoals), &LinkLane::entry);
  std::ranges::transform(layout.seats, std::back_inserter(layout.routeGoals), &SeatPlace::approach);
}

void listListeners(const Pack& pack, LevelLayout& layout) {
  layout.onReached.resize(pack.destinations.size());
  layout.onEnterVolume.resize(pack.volumes.size());
  for (Index index = 0; index < std::ssize(pack.nodes); ++index) {
    const ScriptNode& node = pack.nodes[index];
    const auto* onReached = node.as<OnReached>();
    const auto* onEnter = node.as<OnEnterVolume>();
    if (onReached != nullptr && onReached->destination.index != noIndex) {
      layout.onReached[onReached->destination.index].push_back(index);
    } else if (onEnter != nullptr && onEnter->volume.index != noIndex) {
      layout.onEnterVolume[onEnter->volume.index].push_back(index);
    } else if (node.as<Spawner>() != nullptr) {
      layout.spawnerNodes.push_back(index);
    }
  }
}

}  // namespace

LevelLayout::LevelLayout(const Pack& pack) : straits(pack.navMesh->graph()) {
  layOutDestinations(pack, *this);
  for (const Destination& destination : pack.destinations) {
    destinations.push_back({destination.id, static_cast<Index>(destinations.size())});
  }
  for (const QueuePoint& point : pack.queuePoints) {
    routeGoals.push_back(pack.navMesh->snapMarker(point.position));
  }
  layOutLinksAndSeats(pack, *this);
  for (const Spawner& spawner : pack.spawners) {
    spawnSites.push_back(layOutSpawnSites(pack, spawner));
  }
  for (const Volume& volume : pack.volumes) {
    volumeBoxes.push_back(volume.box());
  }
  for (const Player& player : pack.players) {
    playerPaths.emplace_back(*pack.navMesh, player.position, player.path);
  }
  for (const Archetype& archetype : pack.archetypes) {
    widestRadius = std::max(widestRadius, archetype.avoidOtherRadius);
  }
  listListeners(pack, *this);
}

}  // namespace throng
