#include "simcore/crowd/layout.h"

#include <map>

#include "simcore/base/angles.h"
#include "simcore/nav/zones.h"
#include "simcore/types/objects/on_enter_volume.h"
#include "simcore/types/objects/on_marker.h"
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

/// Returns nothing unless the level has both gates and areas.
std::optional<NavGraph> graphWithGatesClosed(const Pack& pack) {
  std::vector<ZoneRule> rules;
  for (const Volume& volume : pack.volumes) {
    if (volume.effect == Volume::Effect::Blocker) {
      rules.push_back({volume.zoneKey(), true});
    }
  }
  if (rules.empty() || std::ranges::none_of(pack.destinations, &Destination::isArea)) {
    return std::nullopt;
  }
  NavGraph graph = pack.navMesh->graph();
  applyZoneRules(graph, pack.navMesh->graph(), rules);
  return graph;
}

void layOutDestinations(const Pack& pack, LevelLayout& layout) {
  const std::optional<NavGraph> gated = graphWithGatesClosed(pack);
  std::map<std::string_view, Index> firstWithTag;
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    const Destination& destination = pack.destinations[index];
    layout.areas.push_back(
        {destination.isArea
             ? AreaGround(*pack.navMesh, gated ? *gated : pack.navMesh->graph(), destination)
             : AreaGround()});
    const std::vector<NavPoint>& anchors = layout.areas.back().ground.anchors();
    const NavPoint marked = pack.navMesh->snapMarker(destination.position);
    layout.routeGoals.push_back(anchors.empty() || destination.mustReachExactly ? marked
                                                                                : anchors.front());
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

void noteWhatIsUsed(const Pack& pack, LevelLayout& layout) {
  for (const Behavior* behavior : pack.behaviors) {
    layout.hasScenes |= behavior->scene() != nullptr;
    layout.hasMarks |= behavior->scene() != nullptr || behavior->facesFocus();
  }
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    if (pack.destinations[index].staff.index != noIndex) {
      layout.staffed.push_back(index);
    }
  }
  for (Index node = 0; node < std::ssize(pack.nodes); ++node) {
    if (pack.nodes[node].as<OnHour>() != nullptr) {
      layout.hourNodes.push_back(node);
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

void layOutAnchors(LevelLayout& layout) {
  for (Index index = 0; index < std::ssize(layout.areas); ++index) {
    AreaSite& site = layout.areas[index];
    for (const NavPoint& anchor : site.ground.anchors()) {
      if (site.routeGoals.empty()) {
        site.routeGoals.push_back(index);
      } else {
        site.routeGoals.push_back(static_cast<Index>(layout.routeGoals.size()));
        layout.routeGoals.push_back(anchor);
      }
    }
  }
}

void layOutPostsAndRoutes(const Pack& pack, LevelLayout& layout) {
  layout.firstPostGoal = static_cast<Index>(layout.routeGoals.size());
  for (const Person& person : pack.persons) {
    layout.routeGoals.push_back(pack.navMesh->snapMarker(person.position));
  }
  for (const DrawnRoute& route : pack.routes) {
    layout.tracks.emplace_back(route);
    layout.firstPointGoals.push_back(static_cast<Index>(layout.routeGoals.size()));
    for (const Vec3 point : route.points) {
      layout.routeGoals.push_back(pack.navMesh->snapMarker(point));
    }
  }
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
    } else if (node.as<OnMarker>() != nullptr) {
      layout.markerNodes.push_back(index);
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
  noteWhatIsUsed(pack, *this);
  layOutLinksAndSeats(pack, *this);
  layOutAnchors(*this);
  layOutPostsAndRoutes(pack, *this);
  lanes = LaneNetwork(*pack.navMesh, pack.lanes);
  for (const Spawner& spawner : pack.spawners) {
    spawnSites.push_back(layOutSpawnSites(pack, spawner));
  }
  for (const Volume& volume : pack.volumes) {
    volumePrisms.push_back(volume.prism());
  }
  for (const Player& player : pack.players) {
    playerPaths.emplace_back(*pack.navMesh, player.position, player.path);
  }
  for (const Archetype& archetype : pack.archetypes) {
    widestRadius = std::max(widestRadius, archetype.avoidOtherRadius);
    if (archetype.rightOfWay != pack.archetypes.front().rightOfWay) {
      leastRightOfWay = std::min(archetype.rightOfWay,
                                 leastRightOfWay.value_or(pack.archetypes.front().rightOfWay));
    }
  }
  listListeners(pack, *this);
}

}  // namespace throng
