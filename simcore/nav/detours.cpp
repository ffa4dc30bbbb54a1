#include "simcore/nav/detours.h"

#include "simcore/nav/carved_corners.h"
#include "simcore/nav/walk.h"
#include "simcore/nav/zones.h"

namespace throng {
namespace {

// The first stage of each part of the work. The stages take about as long as each other.
enum Stage {
  Copying,
  Cutting,
  Listing = 6,
  Corners,
  Islands = 11,
  Clustering,
  Comparing,
  Searching,
  StageCount = 30
};

/// Returns the indices of the items that one of several stages deals with.
auto shareOf(std::size_t count, int stage, int first, int end) {
  const auto boundAt = [&](int at) {
    return static_cast<Index>(count * (at - first) / (end - first));
  };
  return std::views::iota(boundAt(stage), boundAt(stage + 1));
}

}  // namespace

Detours::Detours(const Ground& ground, std::vector<Obstacle> obstacles)
    : ground_(ground), obstacles_(std::move(obstacles)) {}

void Detours::buildUpTo(float share, const RouteCache& whole, const Detours* present) {
  while (static_cast<float>(stagesDone_) < std::min(share, 1.0F) * static_cast<float>(StageCount)) {
    buildStage(stagesDone_++, whole, present);
  }
}

void Detours::buildStage(int stage, const RouteCache& whole, const Detours* present) {
  const RouteCache& inUse = present != nullptr ? *present->routes_ : whole;
  if (stage == Copying) {
    carver_.emplace(ground_.navMesh, ground_.graph);
    usesAtStart_ = inUse.uses();
  } else if (stage < Listing) {
    for (const Index index : shareOf(obstacles_.size(), stage, Cutting, Listing)) {
      carver_->cut(obstacles_[index], ground_.margin);
    }
  } else if (stage == Listing) {
    std::tie(carved_, touched_) = std::move(*carver_).finish();
  } else if (stage < Islands) {
    for (const Index index : shareOf(touched_.size(), stage, Corners, Islands)) {
      markCornersOfPiece(carved_, touched_[index]);
    }
  } else if (stage == Islands) {
    carver_.reset();
    findIslands();
  } else if (stage == Clustering) {
    gatherClusters(whole);
  } else if (stage == Comparing) {
    reuseFields(whole, present);
    routesInUse_ = inUse.routesUsedSince(usesAtStart_);
  } else {
    search(StageCount - stage);
  }
}

void Detours::search(std::size_t stagesLeft) {
  const std::size_t searches = clusterGraph_->missingFields() + routesInUse_.size();
  for (std::size_t done = 0; done * stagesLeft < searches; ++done) {
    if (clusterGraph_->missingFields() > 0) {
      clusterGraph_->buildMissingField();
    } else {
      // The whole crowd would otherwise ask for these in the same few ticks.
      routes_->routeTo(routesInUse_.back().first, routesInUse_.back().second);
      routesInUse_.pop_back();
    }
  }
}

void Detours::findIslands() {
  NavGraph& graph = carved_.graph;
  throng::findIslands(graph);
  std::vector<Index> remains(ground_.graph.polygons.size(), noIndex);
  for (Index piece = 0; piece < std::ssize(graph.polygons); ++piece) {
    const Index before = ground_.graph.polygons[carved_.wholes[piece]].island;
    if (before != noIndex && carved_.isInHole[piece] == 0) {
      const Index island = graph.polygons[piece].island;
      const Index known = std::exchange(remains[before], island);
      cutOffGround_ |= known != noIndex && known != island;
    }
  }
  for (const NavPoint& goal : ground_.goals) {
    goals_.push_back(carved_.locate(goal));
  }
}

void Detours::gatherClusters(const RouteCache& whole) {
  const ClusterGraphPtr uncut = whole.clusterGraphWithin({});
  std::vector<Index> groups(carved_.wholes.size());
  std::ranges::transform(carved_.wholes, groups.begin(),
                         [&](Index polygon) { return uncut->clusters().ofPolygon[polygon]; });
  clusters_.emplace(carved_.graph, groups);
}

void Detours::reuseFields(const RouteCache& whole, const Detours* present) {
  const ClusterGraphPtr uncut = whole.clusterGraphWithin({});
  std::vector<const ClusterGraph*> known = {uncut.get()};
  if (present != nullptr) {
    known.push_back(present->clusterGraph_.get());
  }
  clusterGraph_ = std::make_shared<ClusterGraph>(carved_.graph, std::move(*clusters_), known);
  routes_.emplace(clusterGraph_, goals_);
}

void Detours::followLinks(std::span<const LinkLane> linkLanes, std::span<const Bool> enabled) {
  std::vector<LinkLane> located(linkLanes.begin(), linkLanes.end());
  for (LinkLane& lane : located) {
    lane.entry = carved_.locate(lane.entry);
    lane.exit = carved_.locate(lane.exit);
  }
  reachability_ = Reachability(carved_.graph, located, enabled);
}

NavPoint Detours::uncovered(const NavPoint& point) const {
  const NavPoint rim = carved_.locate(point);
  return covers(point) ? ground_.navMesh.onGround(carved_.wholes[rim.polygon], flat(rim.position))
                       : point;
}

bool Detours::connects(const NavPoint& from, const NavPoint& to) const {
  return reachability_.connects(carved_.locate(from), carved_.locate(to));
}

bool Detours::canWalkStraight(const NavPoint& from, Vec2 to) const {
  const NavPoint start = carved_.locate(from);
  const NavEdge* wall = walkStraight(carved_.graph, start.polygon, flat(start.position), to).wall;
  return wall == nullptr || carved_.beyond[wall - carved_.graph.edges.data()] == noIndex;
}

std::optional<WaypointQuery> Detours::carve(WaypointQuery query) const {
  const NavGraph& graph = carved_.graph;
  query.from = carved_.locate(query.from);
  query.target = carved_.locate(query.target);
  const bool hasOwnGoal = query.goal != noIndex && query.goal < std::ssize(goals_) &&
                          graph.connects(query.from, goals_[query.goal]);
  if (!graph.connects(query.from, query.target)) {
    // A spot that is shut off may belong to a place that is not.
    query.target = hasOwnGoal ? goals_[query.goal] : NavPoint();
    return hasOwnGoal ? std::optional(query) : std::nullopt;
  }
  if (!hasOwnGoal || !throng::canWalkStraight(graph, goals_[query.goal], query.target)) {
    query.goal = routes_->goalOfPolygon(query.target.polygon);
  }
  return query;
}

std::pair<std::shared_ptr<const Route>, NavPoint> Detours::routeFor(
    const WaypointQuery& query) const {
  const std::optional<WaypointQuery> own = carve(query);
  return own ? std::pair(routes_->routeTo(own->goal, own->limits), own->from)
             : std::pair(std::shared_ptr<const Route>(), query.from);
}

std::optional<Waypoint> Detours::findWaypoint(const WaypointQuery& query) const {
  const std::optional<WaypointQuery> own = carve(query);
  if (!own) {
    return std::nullopt;
  }
  Waypoint waypoint = throng::findWaypoint(carved_.graph, *routes_, *own);
  if (Index& post = waypoint.door.post; post != noIndex) {
    post = carved_.originals[post];
  }
  return waypoint;
}

}  // namespace throng
