#include "simcore/nav/cluster_graph.h"

#include <bit>
#include <map>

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

ClusterGraph::ClusterGraph(const NavGraph& graph, Clusters clusters,
                           std::span<const ClusterGraph* const> known)
    : graph_(graph),
      clusters_(std::make_shared<Clusters>(std::move(clusters))),
      fields_(clusters_->all.size()) {
  std::map<std::uint64_t, std::shared_ptr<const ClusterFields>> spares;
  for (const ClusterGraph* other : known) {
    for (const auto& fields : other->fields_) {
      spares.emplace(fields->key, fields);
    }
  }
  for (Index cluster = 0; cluster < std::ssize(fields_); ++cluster) {
    const std::uint64_t key = keyOf(clusters_->all[cluster]);
    if (const auto spare = spares.find(key); spare != spares.end()) {
      fields_[cluster] = spare->second;
    } else {
      startFields(cluster, key);
    }
  }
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
  const std::vector<Index>& places = clusters_->placeOfPortal;
  const auto offerWaysInto = [&](Index polygon, Vec3 onward, float remaining, Index next) {
    for (const Index portal : graph_.edgesOf(polygon)) {
      const NavEdge& edge = graph_.edges[portal];
      if (edge.twin == noIndex || graph_.edges[edge.twin].isClosed || portal == next) {
        continue;
      }
      const float total = remaining + costOf(polygon, edge.middle(), onward);
      if (NextHop& hop = field[places[portal]]; total < hop.remaining) {
        hop = {total, next != noIndex ? places[next] : noIndex};
        open.emplace(total, places[portal]);
      }
    }
  };
  offerWaysInto(point.polygon, point.position, 0, exit);
  while (!open.empty()) {
    const auto [remaining, place] = open.top();
    open.pop();
    const NavEdge& edge = graph_.edges[clusters_->all[cluster].portals[place]];
    if (remaining == field[place].remaining && clusters_->ofPolygon[edge.neighbor] == cluster) {
      offerWaysInto(edge.neighbor, edge.middle(), remaining, edge.twin);
    }
  }
  return field;
}

std::uint64_t ClusterGraph::keyOf(const Cluster& cluster) const {
  std::uint64_t key = cluster.shape;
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

void ClusterGraph::startFields(Index cluster, std::uint64_t key) {
  const Cluster& own = clusters_->all[cluster];
  const auto fields =
      std::make_shared<ClusterFields>(ClusterFields{key, std::vector<FlowField>(own.borderCount)});
  for (Index border = 0; border < own.borderCount; ++border) {
    missing_.push_back({&fields->fields[border], own.portals[border]});
  }
  fields_[cluster] = fields;
}

void ClusterGraph::buildMissingField() {
  const auto [field, exit] = missing_.back();
  *field = fieldTo({graph_.edges[exit].middle(), graph_.ownerOf(exit)}, exit);
  missing_.pop_back();
}

void ClusterGraph::updateChangedClusters() {
  for (Index cluster = 0; cluster < std::ssize(fields_); ++cluster) {
    const std::uint64_t key = keyOf(clusters_->all[cluster]);
    if (!fields_[cluster] || fields_[cluster]->key != key) {
      startFields(cluster, key);
    }
    while (!missing_.empty()) {
      buildMissingField();
    }
  }
}

}  // namespace throng
