#pragma once

#include <set>

#include "simcore/base/plain.h"
#include "simcore/links/transit.h"

namespace throng {

/// Where people can get to, on foot and by the links that are open.
class Connections {
 public:
  Connections() = default;
  /// The graph must outlive it. With no switches, every link is enabled.
  Connections(const NavGraph& graph, std::span<const Transit> transits,
              std::span<const Bool> enabled = {});

  bool isOpen(Index transit) const { return !ways_[transit].islands.empty(); }
  bool isAnyClosed() const { return isAnyClosed_; }
  bool connects(const NavPoint& from, const NavPoint& to) const;

 private:
  struct Way {
    NavPoint entry;
    std::set<Index> islands;  ///< All that it leads to in the end.
  };

  const NavGraph* graph_ = nullptr;
  std::vector<Way> ways_;  ///< For each transit.
  bool isAnyClosed_ = false;
};

}  // namespace throng
