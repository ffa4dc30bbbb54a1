#include "simcore/nav/carver.h"

#include <numeric>

namespace throng {
namespace {

/// A corner that is within this many metres of a cut counts as lying on it.
constexpr float onTheLine = 0.01F;

/// Returns the corners of a box or an octagon round an obstacle, in the order of a polygon's.
std::vector<Vec2> holeFor(const Obstacle& obstacle, float margin) {
  const Footprint core = obstacle.core();
  const Vec2 half = obstacle.half + obstacle.radius + margin;
  const float shortSide = 0.41421356F * half.x;
  const std::vector<Vec2> quarter =
      obstacle.isBox() ? std::vector{half}
                       : std::vector<Vec2>{{shortSide, half.y}, {half.x, shortSide}};
  std::vector<Vec2> corners;
  for (const Vec2 signs : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1), Vec2(-1, 1)}) {
    for (std::size_t at = 0; at < quarter.size(); ++at) {
      const Vec2 corner = quarter[signs.x == signs.y ? at : quarter.size() - 1 - at];
      corners.push_back(flat(obstacle.position) + core.toLevel(corner * signs));
    }
  }
  return corners;
}

Vec2 inwardOf(std::span<const Vec2> hole, std::size_t corner) {
  return unitOr(perpendicular(hole[(corner + 1) % hole.size()] - hole[corner]), {0, 1});
}

void measure(NavEdge& edge) {
  edge.length = glm::distance(edge.start, edge.end);
}

}  // namespace

Carver::Carver(const NavMesh& navMesh, const NavGraph& whole) : navMesh_(navMesh), whole_(whole) {
  NavGraph& graph = carved_.graph;
  constexpr std::size_t roomToGrow = 2048;
  graph.edges.reserve(whole.edges.size() + roomToGrow);
  graph.posts.reserve(whole.edges.size() + roomToGrow);
  graph.polygons.reserve(whole.polygons.size() + roomToGrow);
  graph.polygons = whole.polygons;
  graph.edges = whole.edges;
  graph.posts = whole.posts;
  graph.flows = whole.flows;
  graph.hasClosedZones = whole.hasClosedZones;
  graph.hasCosts = whole.hasCosts;
  carved_.firstCuts.resize(whole.polygons.size(), noIndex);
  carved_.isInHole.resize(whole.polygons.size());
  carved_.wholes.resize(whole.polygons.size());
  carved_.originals.resize(whole.edges.size());
  std::iota(carved_.wholes.begin(), carved_.wholes.end(), 0);
  std::iota(carved_.originals.begin(), carved_.originals.end(), 0);
  // Two portals at a tile's border can have one twin, which could then follow only one of them.
  for (Index index = 0; index < std::ssize(graph.edges); ++index) {
    if (NavEdge& edge = graph.edges[index];
        edge.twin != noIndex && whole.edges[edge.twin].twin != index) {
      edge.neighbor = edge.twin = noIndex;
    }
  }
}

void Carver::cut(const Obstacle& obstacle, float margin) {
  const std::vector<Vec2> hole = holeFor(obstacle, margin);
  std::vector<Index> nodes;
  for (const Index polygon :
       navMesh_.polygonsNear(obstacle.position, obstacle.reach() + 1.5F * margin)) {
    const NavPoint ground =
        navMesh_.onGround(polygon, whole_.clampInto(polygon, flat(obstacle.position)));
    if (!obstacle.core().isOnFloorOf(ground.position.y)) {
      continue;
    }
    Index& root = carved_.firstCuts[polygon];
    if (root == noIndex) {
      if (!overlaps(polygon, hole)) {
        continue;
      }
      root = static_cast<Index>(carved_.cuts.size());
      carved_.cuts.push_back({polygon});
    }
    collectPieces(root, hole, nodes);
  }
  for (const Index node : nodes) {
    if (overlaps(carved_.cuts[node].piece, hole)) {
      cutPiece(node, hole);
    }
  }
}

void Carver::collectPieces(Index node, std::span<const Vec2> hole,
                           std::vector<Index>& nodes) const {
  for (std::vector<Index> open = {node}; !open.empty();) {
    const Index index = open.back();
    open.pop_back();
    const CarvedGraph::Cut& line = carved_.cuts[index];
    if (line.isLeaf()) {
      if (carved_.isInHole[line.piece] == 0) {
        nodes.push_back(index);
      }
      continue;
    }
    if (std::ranges::any_of(hole, [&](Vec2 corner) { return line.depthOf(corner) < 0; })) {
      open.push_back(line.behind);
    }
    if (std::ranges::any_of(hole, [&](Vec2 corner) { return line.depthOf(corner) > 0; })) {
      open.push_back(line.behind + 1);
    }
  }
}

// Two convex shapes are apart when a side of one has all of the other outside it.
bool Carver::overlaps(Index piece, std::span<const Vec2> hole) {
  const std::vector<NavEdge>& edges = carved_.graph.edges;
  const auto touched = rings_.find(piece);
  const auto untouched = touched == rings_.end() ? whole_.edgesOf(piece) : std::views::iota(0, 0);
  const Ring ring =
      touched != rings_.end() ? touched->second : Ring(untouched.begin(), untouched.end());
  for (std::size_t corner = 0; corner < hole.size(); ++corner) {
    const Vec2 inward = inwardOf(hole, corner);
    if (std::ranges::all_of(ring, [&](Index edge) {
          return glm::dot(edges[edge].start - hole[corner], inward) <= onTheLine;
        })) {
      return false;
    }
  }
  return std::ranges::none_of(ring, [&](Index edge) {
    return std::ranges::all_of(hole, [&](Vec2 corner) { return edges[edge].depthOf(corner) <= 0; });
  });
}

void Carver::cutPiece(Index node, std::span<const Vec2> hole) {
  for (std::size_t corner = 0; corner < hole.size() && node != noIndex; ++corner) {
    node = split(node, hole[corner], inwardOf(hole, corner));
  }
  if (node != noIndex) {
    const Index piece = carved_.cuts[node].piece;
    carved_.isInHole[piece] = 1;
    for (const Index edge : ringOf(piece)) {
      if (const Index neighbor = carved_.graph.edges[edge].neighbor; neighbor != noIndex) {
        ringOf(neighbor);
      }
    }
  }
}

Index Carver::split(Index node, Vec2 origin, Vec2 normal) {
  NavGraph& graph = carved_.graph;
  const Index piece = carved_.cuts[node].piece;
  const auto depthOf = [&](Vec2 point) {
    const float depth = glm::dot(point - origin, normal);
    return std::abs(depth) > onTheLine ? depth : 0;
  };
  const auto depthAtStart = [&](Index edge) { return depthOf(graph.edges[edge].start); };
  if (std::ranges::max(ringOf(piece) | std::views::transform(depthAtStart)) <= 0) {
    return noIndex;
  }
  if (std::ranges::min(ringOf(piece) | std::views::transform(depthAtStart)) >= 0) {
    return node;
  }
  for (const Index edge : Ring(ringOf(piece))) {
    const float start = depthAtStart(edge);
    if (const float end = depthOf(graph.edges[edge].end); start * end < 0) {
      splitEdge(piece, edge, start / (start - end));
    }
  }

  // The ring is turned so that the edges in front of the line come first.
  Ring& ring = ringOf(piece);
  const auto isInFront = [&](Index edge) {
    return depthAtStart(edge) + depthOf(graph.edges[edge].end) > 0;
  };
  std::ranges::rotate(ring, std::ranges::find_if_not(ring, isInFront));
  std::ranges::rotate(ring, std::ranges::find_if(ring, isInFront));
  const auto firstBehind = std::ranges::find_if_not(ring, isInFront);
  if (firstBehind == ring.begin() || firstBehind == ring.end()) {
    return firstBehind == ring.end() ? node : noIndex;
  }
  const auto other = static_cast<Index>(graph.polygons.size());
  Ring& front = rings_[other] = Ring(ring.begin(), firstBehind);
  ring.erase(ring.begin(), firstBehind);

  graph.polygons.push_back(graph.polygons[piece]);
  if (!graph.flows.empty()) {
    graph.flows.push_back(graph.flows[piece]);
  }
  carved_.wholes.push_back(carved_.wholes[piece]);
  carved_.isInHole.push_back(0);
  for (const Index edge : front) {
    if (const Index twin = graph.edges[edge].twin; twin != noIndex) {
      ringOf(graph.edges[edge].neighbor);
      graph.edges[twin].neighbor = other;
    }
  }
  const NavEdge first = graph.edges[front.front()];
  const NavEdge last = graph.edges[front.back()];
  const auto portal = static_cast<Index>(graph.edges.size());
  const Vec2 inward = unitOr(perpendicular(first.start - last.end), normal);
  addEdge({last.end, first.start, last.endHeight, first.startHeight, piece, portal + 1, inward});
  addEdge({first.start, last.end, first.startHeight, last.endHeight, other, portal, -inward});
  front.push_back(portal);
  ring.push_back(portal + 1);

  const auto behind = static_cast<Index>(carved_.cuts.size());
  carved_.cuts[node] = {noIndex, behind, origin, normal};
  carved_.cuts.push_back({piece});
  carved_.cuts.push_back({other});
  return behind + 1;
}

void Carver::splitEdge(Index piece, Index index, float share) {
  std::vector<NavEdge>& edges = carved_.graph.edges;
  const NavEdge edge = edges[index];
  const Vec3 point =
      glm::mix(atHeight(edge.start, edge.startHeight), atHeight(edge.end, edge.endHeight), share);
  const Index tail = addTail(piece, index, point);
  if (edge.twin != noIndex) {
    const Index twinsTail = addTail(edge.neighbor, edge.twin, point);
    edges[index].twin = twinsTail;
    edges[twinsTail].twin = index;
    edges[tail].twin = edge.twin;
    edges[edge.twin].twin = tail;
  }
}

Index Carver::addTail(Index piece, Index index, Vec3 point) {
  NavEdge& head = carved_.graph.edges[index];
  NavEdge tail = head;
  head.end = tail.start = flat(point);
  head.endHeight = tail.startHeight = point.y;
  head.endsAtWall = tail.startsAtWall = false;
  measure(head);
  const auto added = static_cast<Index>(carved_.graph.edges.size());
  addEdge(tail);
  Ring& ring = ringOf(piece);
  ring.insert(std::ranges::find(ring, index) + 1, added);
  return added;
}

void Carver::addEdge(NavEdge edge) {
  measure(edge);
  carved_.graph.edges.push_back(edge);
  carved_.graph.posts.emplace_back();
  carved_.originals.push_back(noIndex);
}

Carver::Ring& Carver::ringOf(Index piece) {
  const auto [entry, isNew] = rings_.try_emplace(piece);
  if (isNew) {
    std::ranges::copy(whole_.edgesOf(piece), std::back_inserter(entry->second));
  }
  return entry->second;
}

// A polygon's edges must lie together, so those of each touched piece move to the end.
void Carver::listEdges() {
  NavGraph& graph = carved_.graph;
  const auto wholeCount = static_cast<Index>(whole_.edges.size());
  std::vector<Index> moved(graph.edges.size());
  std::iota(moved.begin(), moved.end(), 0);
  std::vector<std::tuple<NavEdge, CornerPost, Index>> listed;
  for (const auto& [piece, ring] : rings_) {
    NavPolygon& polygon = graph.polygons[piece];
    polygon.firstEdge = wholeCount + static_cast<Index>(listed.size());
    polygon.edgeCount = static_cast<Index>(ring.size());
    polygon.centre = Vec3(0);
    for (const Index edge : ring) {
      polygon.centre += graph.edges[edge].middle() / static_cast<float>(ring.size());
      moved[edge] = wholeCount + static_cast<Index>(listed.size());
      listed.emplace_back(std::exchange(graph.edges[edge], {}),
                          std::exchange(graph.posts[edge], {}), carved_.originals[edge]);
    }
  }
  graph.edges.resize(wholeCount);
  graph.posts.resize(wholeCount);
  carved_.originals.resize(wholeCount);
  for (auto& [edge, post, original] : listed) {
    if (edge.twin != noIndex && moved[edge.twin] == edge.twin && edge.twin < wholeCount) {
      graph.edges[edge.twin].twin = static_cast<Index>(graph.edges.size());
    }
    edge.twin = edge.twin != noIndex ? moved[edge.twin] : noIndex;
    graph.edges.push_back(edge);
    graph.posts.push_back(post);
    carved_.originals.push_back(original);
  }
}

void Carver::wallOffHoles() {
  NavGraph& graph = carved_.graph;
  carved_.beyond.resize(graph.edges.size(), noIndex);
  for (const Index piece : rings_ | std::views::keys) {
    for (const Index index : graph.edgesOf(piece)) {
      NavEdge& edge = graph.edges[index];
      carved_.beyond[index] = edge.neighbor;
      if (edge.neighbor != noIndex &&
          carved_.isInHole[piece] + carved_.isInHole[edge.neighbor] > 0) {
        edge.neighbor = edge.twin = noIndex;
      }
    }
  }
}

std::pair<CarvedGraph, std::vector<Index>> Carver::finish() && {
  listEdges();
  wallOffHoles();
  const auto touched = rings_ | std::views::keys;
  return {std::move(carved_), std::vector<Index>(touched.begin(), touched.end())};
}

}  // namespace throng
