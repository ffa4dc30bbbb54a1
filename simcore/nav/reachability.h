#pragma once

#include <set>

#include "simcore/base/plain.h"
#include "simcore/nav/link_lanes.h"

namespace throng {

/// Tells where agents can get to, on foot and by open links.
class Reachability {
 public:
  Reachability() = default;
  /// The graph must outlive this object. If `enabled` is empty, every link is enabled.
  Reachability(const NavGraph& graph, std::span<const LinkLane> linkLanes,
               std::span<const Bool> enabled = {});

  bool isOpen(Index linkLane) const { return !ways_[linkLane].islands.empty(); }
  bool isAnyClosed() const { return isAnyClosed_; }
  bool connects(const NavPoint& from, const NavPoint& to) const;

 private:
  struct Way {
    NavPoint entry;
    std::set<Index> islands;  ///< Every island that the lane leads to, directly or by other links.
  };

  const NavGraph* graph_ = nullptr;
  std::vector<Way> ways_;  ///< One for each link lane.
  bool isAnyClosed_ = false;
};

}  // namespace throng
