#include "simcore/nav/cluster_graph.h"

#include <bit>

#include "simcore/base/hash.h"

namespace throng {

ClusterGraph::ClusterGraph(const NavGraph& graph)
    : graph_(graph), clusters_(std::make_shared<Clusters>(graph)), fields_(clusters_->all.size()) {
  updateChangedClusters();
}

ClusterGraph::ClusterGraph(const ClusterGraph& other, const NavGraph& graph)
    : graph_(graph), clusters_(other.clusters_), fields_(other.fields_) {
  updateChangedClusters();
}

ClusterGraph::ClusterGraph(const ClusterGraph& other, const RouteLimits& limits)
    : graph_(other.graph_),
      limits_(limits),
      narrowGaps_(limits.leastRoom() == other.limits_.leastRoom()
                      ? other.narrowGaps_
                      : std::make_shared<NarrowGaps>(graph_, limits.leastRoom())),
      clusters_(other.clusters_),
      fields_(other.fields_) {
  updateChangedClusters();
}

bool ClusterGraph::allowsWalk(const NavPoint& from, Vec3 to) const {
  return !limits_.hasBarrierBetween(from.position, to) &&
         !(narrowGaps_ && narrowGaps_->blocksWalk(graph_, from, to));
}

float ClusterGraph::costOfLimits(Index polygon, Vec3 from, Vec3 to) const {
  if (narrowGaps_ && narrowGaps_->blocks(polygon, from, to)) {
    return noWay;
  }
  return limits_.hasBarrierBetween(from, to) ? barrierCost : 0;
}

FlowField ClusterGraph::fieldTo(const NavPoint& point, Index exit) const {
  const Index cluster = clusters_->ofPolygon[point.polygon];
  FlowField field(clusters_->all[cluster].portals.size());
  OpenList open;
  const auto offerWaysInto = [&](Index polygon, Vec3 onward, float remaining, Index next) {
    for (const Index portal : graph_.edgesOf(polygon)) {
      const NavEdge& edge = graph_.edges[portal];
      if (edge.twin == noIndex || graph_.edges[edge.twin].isClosed || portal == next) {
        continue;
      }
      const float total = remaining + costOf(polygon, edge.middle(), onward);
      if (NextHop& hop = field[clusters_->placeOfPortal[portal]]; total < hop.remaining) {
        hop = {total, next};
        open.emplace(total, portal);
      }
    }
  };
  offerWaysInto(point.polygon, point.position, 0, exit);
  while (!open.empty()) {
    const auto [remaining, portal] = open.top();
    open.pop();
    const NavEdge& edge = graph_.edges[portal];
    if (remaining == field[clusters_->placeOfPortal[portal]].remaining &&
        clusters_->ofPolygon[edge.neighbor] == cluster) {
      offerWaysInto(edge.neighbor, edge.middle(), remaining, edge.twin);
    }
  }
  return field;
}

std::uint64_t ClusterGraph::keyOf(const Cluster& cluster) const {
  std::uint64_t key = 0;
  const auto add = [&](std::uint64_t word) { key = scramble(key ^ word) + 1; };
  for (const Index portal : cluster.portals) {
    const Index owner = graph_.ownerOf(portal);
    const NavEdge& edge = graph_.edges[portal];
    add(std::bit_cast<std::uint32_t>(graph_.polygons[owner].cost) * 2ULL +
        graph_.edges[edge.twin].isClosed);
    if (!graph_.flows.empty() && graph_.flows[owner] != Vec2(0)) {
      add(std::bit_cast<std::uint64_t>(graph_.flows[owner]));
    }
    if (narrowGaps_ && narrowGaps_->isAnyIn(owner)) {
      add(std::bit_cast<std::uint32_t>(limits_.leastRoom()));
    }
    const auto isBarredFrom = [&](const NavEdge& other) {
      return limits_.hasBarrierBetween(edge.middle(), other.middle());
    };
    if (!limits_.barriers().empty() && std::ranges::any_of(graph_.outlineOf(owner), isBarredFrom)) {
      add(limits_.key());
    }
  }
  return key;
}

void ClusterGraph::updateChangedClusters() {
  for (std::size_t index = 0; index < fields_.size(); ++index) {
    const Cluster& cluster = clusters_->all[index];
    const std::uint64_t key = keyOf(cluster);
    if (fields_[index] && fields_[index]->key == key) {
      continue;
    }
    ClusterFields clusterFields{key};
    for (const Index exit : std::span(cluster.portals).first(cluster.borderCount)) {
      clusterFields.fields.push_back(
          fieldTo({graph_.edges[exit].middle(), graph_.ownerOf(exit)}, exit));
    }
    fields_[index] = std::make_shared<ClusterFields>(std::move(clusterFields));
  }
}

}  // namespace throng
