#include "simcore/nav/route.h"

namespace throng {

Route::Route(ClusterGraphPtr clusterGraph, const NavPoint& goal)
    : clusterGraph_(std::move(clusterGraph)),
      goal_(goal),
      home_(clusterGraph_->fieldTo(goal)),
      borders_(clusterGraph_->clusters().borderCount) {
  // Dijkstra's search, outward from the goal, a cluster at a time.
  const Clusters& clusters = clusterGraph_->clusters();
  OpenList open;
  const auto offerWaysInto = [&](Index index, Index exit, float remaining) {
    const Cluster& cluster = clusters.all[index];
    const FlowField& field = fieldOf(index, exit);
    for (Index place = 0; place < cluster.borderCount; ++place) {
      const float total = remaining + field[place].remaining;
      if (NextHop& hop = borders_[cluster.firstBorder + place]; total < hop.remaining) {
        hop = {total, exit};
        open.emplace(total, graph().edges[cluster.portals[place]].twin);
      }
    }
  };
  offerWaysInto(clusters.ofPolygon[goal.polygon], noIndex, 0);
  while (!open.empty()) {
    const auto [remaining, exit] = open.top();
    open.pop();
    if (remaining == borders_[borderBeyond(exit)].remaining) {
      offerWaysInto(clusters.ofPolygon[graph().ownerOf(exit)], exit, remaining);
    }
  }
}

Route::Step Route::firstStep(const NavPoint& from) const {
  if (from.polygon == goal_.polygon) {
    return {.remaining = glm::distance(from.position, goal_.position)};
  }
  const Clusters& clusters = clusterGraph_->clusters();
  const Index index = clusters.ofPolygon[from.polygon];
  const Cluster& cluster = clusters.all[index];
  Step best;
  const auto consider = [&](const Step& step) {
    best = step.remaining < best.remaining ? step : best;
  };
  for (const Index portal : graph().edgesOf(from.polygon)) {
    const NavEdge& edge = graph().edges[portal];
    if (edge.isWall()) {
      continue;
    }
    const float cost = clusterGraph_->costOf(from.polygon, from.position, edge.middle());
    if (clusters.ofPolygon[edge.neighbor] != index) {
      consider({portal, portal, cost + borders_[borderBeyond(portal)].remaining});
      continue;
    }
    const Index place = clusters.placeOfPortal[edge.twin];
    if (index == clusters.ofPolygon[goal_.polygon]) {
      consider({portal, noIndex, cost + home_[place].remaining});
    }
    for (Index border = 0; border < cluster.borderCount; ++border) {
      const Index exit = cluster.portals[border];
      consider({portal, exit,
                cost + clusterGraph_->fieldTo(index, border)[place].remaining +
                    borders_[borderBeyond(exit)].remaining});
    }
  }
  return best;
}

Route::Step Route::stepAfter(const Step& step) const {
  const NavEdge& edge = graph().edges[step.portal];
  if (edge.neighbor == goal_.polygon) {
    return {};
  }
  const Clusters& clusters = clusterGraph_->clusters();
  const Index border =
      step.portal == step.border ? borders_[borderBeyond(step.portal)].next : step.border;
  const Index cluster = clusters.ofPolygon[edge.neighbor];
  const Index next = fieldOf(cluster, border)[clusters.placeOfPortal[edge.twin]].next;
  return {next != noIndex ? clusters.all[cluster].portals[next] : noIndex, border};
}

const FlowField& Route::fieldOf(Index cluster, Index border) const {
  return border == noIndex
             ? home_
             : clusterGraph_->fieldTo(cluster, clusterGraph_->clusters().placeOfPortal[border]);
}

Index Route::borderBeyond(Index portal) const {
  const Clusters& clusters = clusterGraph_->clusters();
  const NavEdge& edge = graph().edges[portal];
  return clusters.all[clusters.ofPolygon[edge.neighbor]].firstBorder +
         clusters.placeOfPortal[edge.twin];
}

}  // namespace throng
