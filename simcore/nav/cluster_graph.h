#pragma once

#include <memory>

#include "simcore/nav/barriers.h"
#include "simcore/nav/clusters.h"
#include "simcore/nav/open_list.h"

namespace throng {

/// The next hop toward one target from each portal of its cluster, staying inside the cluster.
/// Each hop is an index into the cluster's portals.
using FlowField = std::vector<NextHop>;

/// The flow fields across every cluster, from anywhere in it to each of its borders. All routes
/// share them.
class ClusterGraph {
 public:
  /// The extra cost of a path that crosses a barrier.
  static constexpr float barrierCost = 5000;

  explicit ClusterGraph(const NavGraph& graph);
  // These two rebuild only the flow fields of the clusters that differ from `other`'s.
  /// `graph` is a copy of `other`'s, with different gates and costs.
  ClusterGraph(const ClusterGraph& other, const NavGraph& graph);
  ClusterGraph(const ClusterGraph& other, const RouteLimits& limits);
  /// Reuses the flow fields that any of `known` has, and leaves the rest to `buildMissingField`.
  ClusterGraph(const NavGraph& graph, Clusters clusters,
               std::span<const ClusterGraph* const> known);

  /// It cannot be used until none is missing.
  std::size_t missingFields() const { return missing_.size(); }
  void buildMissingField();

  const RouteLimits& limits() const { return limits_; }
  const NavGraph& graph() const { return graph_; }
  const Clusters& clusters() const { return *clusters_; }

  /// Returns the flow field to a border. `border` is an index into the cluster's portals.
  const FlowField& fieldTo(Index cluster, Index border) const {
    return fields_[cluster]->fields[border];
  }
  /// Builds the flow field to a point. `exit` is the portal that the point lies on, or `noIndex`.
  FlowField fieldTo(const NavPoint& point, Index exit = noIndex) const;

  /// Returns the cost of a straight walk inside one polygon.
  float costOf(Index polygon, Vec3 from, Vec3 to) const {
    return graph_.costOfStep(polygon, flat(to - from), glm::distance(from, to)) +
           (limits_.isEmpty() ? 0 : costOfLimits(polygon, from, to));
  }
  /// Whether a straight walk that no wall stops also keeps within the limits.
  bool allowsWalk(const NavPoint& from, Vec3 to) const;

 private:
  struct ClusterFields {
    std::uint64_t key = 0;  ///< A hash of everything that the flow fields depend on.
    std::vector<FlowField> fields;
  };

  /// The flow field to a border, which has yet to be built.
  struct MissingField {
    FlowField* field;
    Index exit;
  };

  float costOfLimits(Index polygon, Vec3 from, Vec3 to) const;
  std::uint64_t keyOf(const Cluster& cluster) const;
  void startFields(Index cluster, std::uint64_t key);
  void updateChangedClusters();

  const NavGraph& graph_;
  RouteLimits limits_;
  std::shared_ptr<const NarrowGaps> narrowGaps_;  ///< Null when every gap is wide enough.
  std::shared_ptr<const Clusters> clusters_;
  std::vector<std::shared_ptr<const ClusterFields>> fields_;
  std::vector<MissingField> missing_;
};

using ClusterGraphPtr = std::shared_ptr<const ClusterGraph>;

}  // namespace throng
