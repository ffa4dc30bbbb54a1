#pragma once

#include <memory>

#include "simcore/nav/districts.h"
#include "simcore/nav/door.h"
#include "simcore/nav/frontier.h"

namespace throng {

/// The way to one place from each portal of its district, without leaving the district.
using Chart = std::vector<Signpost>;

/// The ways across every district, from anywhere in it to each of its borders. All routes share it.
class Atlas {
 public:
  /// Added to the cost of a way that goes through the shunned door.
  static constexpr float shunningCost = 5000;

  explicit Atlas(const NavGraph& graph);
  /// For a copy of `other`'s graph with other gates and costs, or with a door to keep away from.
  /// Only the districts that differ are charted again.
  Atlas(const Atlas& other, const NavGraph& graph, const Door& shunned = {});

  const NavGraph& graph() const { return graph_; }
  const Districts& districts() const { return *districts_; }

  /// `border` is a place in the district's list of portals.
  const Chart& chartTo(Index district, Index border) const {
    return sheets_[district]->charts[border];
  }
  /// `exit` is the portal that the point lies on, or `noIndex`.
  Chart chartTo(const NavPoint& point, Index exit = noIndex) const;

  /// Of a straight walk inside one polygon.
  float costOf(Index polygon, Vec3 from, Vec3 to) const {
    return glm::distance(from, to) * graph_.polygons[polygon].cost +
           (shunned_.crossingOf(from, to) ? shunningCost : 0);
  }

 private:
  struct Sheet {
    std::uint64_t key = 0;  ///< Of all that its charts depend on.
    std::vector<Chart> charts;
  };

  std::uint64_t keyOf(const District& district) const;
  void chartWhatDiffers();

  const NavGraph& graph_;
  Door shunned_;
  std::shared_ptr<const Districts> districts_;
  std::vector<std::shared_ptr<const Sheet>> sheets_;
};

using AtlasPtr = std::shared_ptr<const Atlas>;

}  // namespace throng
