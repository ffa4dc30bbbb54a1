#pragma once

#include <map>
#include <unordered_map>

#include "simcore/nav/nav_graph.h"
#include "simcore/nav/waypoint.h"

namespace throng {

/// The doors and alleys in which two people cannot pass at a walk. Each has a number from 0.
class Straits {
 public:
  /// The greatest width of a strait's door, in metres of navmesh.
  static constexpr float widest = 0.72F;

  explicit Straits(const NavGraph& graph);

  /// Where a walker goes into a strait.
  struct Entrance {
    Index strait = noIndex;
    Vec2 point{0};
    /// Tells the two ends of a short strait apart. It is 1, -1, or 0 for a long one.
    float side = 0;

    bool isSameAs(const Entrance& other) const {
      return strait == other.strait && side == other.side &&
             glm::distance(point, other.point) < 1.5F;
    }
  };

  /// A walker looks this many metres ahead for a strait.
  static constexpr float noticeDistance = 2.2F;

  Index count() const { return static_cast<Index>(straits_.size()); }
  /// Whether a walker on this polygon could have a strait ahead.
  bool isAnyNear(Index polygon) const { return isNear_[polygon]; }
  /// Returns the entrance that a walker is about to come to, if there is one.
  Entrance findEntrance(const NavGraph& graph, const NavPoint& from,
                        const Waypoint& waypoint) const;
  /// Returns the strait that a point is in or beside, or `noIndex`.
  Index straitAt(Vec3 point) const;
  /// Returns about how many metres it is from one end of a strait to the other.
  float lengthOf(Index strait) const { return straits_[strait].length; }
  /// Whether a strait is longer than a doorway.
  bool isAlley(Index strait) const { return lengthOf(strait) >= 2.5F; }

 private:
  struct Strait {
    Barrier door;  ///< Any one of its doors.
    float length;
  };

  Entrance entranceAt(Index strait, Vec2 point, Vec2 from) const;
  void addStrait(const NavGraph& graph, Index firstPost);

  std::map<Index, Index> ofPost_;
  std::vector<Strait> straits_;
  std::unordered_map<std::uint64_t, Index> ofCell_;  ///< Cells of half a metre, on each floor.
  std::vector<bool> isNear_;
};

/// Whether a point has walls close by on two opposite sides, as it would inside a strait.
bool isHemmedIn(const NavGraph& graph, const NavPoint& point);

}  // namespace throng
