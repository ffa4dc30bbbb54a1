#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "simcore/movement/bodies.h"

namespace throng {

/// A copy of the part of an agent's state that others react to.
struct Neighbor {
  Vec2 position;
  Vec2 velocity;
  Vec2 direction;
  float height;
  float radius;
  float priority;
  std::uint32_t group;
  Slot slot;
};

/// Agents sorted into square cells. The grid wraps round, so its size follows the number of agents
/// and not the size of the level, and a cell may also hold agents who are far away.
class NeighborGrid {
 public:
  /// Metres. The width of a cell, and so the farthest that a search reaches.
  static constexpr float reach = 2.5F;
  /// Metres. People this far above or below one another are on different floors.
  static constexpr float floorGap = 1.7F;

  void rebuild(const Bodies& bodies, std::span<const Slot> living);

  /// Visits everyone on the same floor within `reach`, and some who are farther.
  template <class Visit>
  void forEachNear(Vec3 position, Visit visit) const {
    forEachInCells(position, 1, visit);
  }

  /// Visits everyone on the same floor within `radius`, and nobody else.
  template <class Visit>
  void forEachWithin(Vec3 position, float radius, Visit visit) const {
    forEachInCells(position, static_cast<int>(std::ceil(radius / reach)),
                   [&](const Neighbor& other) {
                     if (lengthSquared(other.position - flat(position)) <= square(radius)) {
                       visit(other);
                     }
                   });
  }

 private:
  template <class Visit>
  void forEachInCells(Vec3 position, int rings, Visit visit) const {
    const int column = coordinateOf(position.x) - rings;
    const int row = coordinateOf(position.z) - rings;
    const int across = std::min(2 * rings + 1, static_cast<int>(width_));
    for (int z = row; z < row + across; ++z) {
      for (int x = column; x < column + across; ++x) {
        const std::size_t cell = cellAt(x, z);
        for (std::uint32_t at = cellStarts_[cell]; at < cellStarts_[cell + 1]; ++at) {
          if (std::abs(neighbors_[at].height - position.y) < floorGap) {
            visit(neighbors_[at]);
          }
        }
      }
    }
  }

  static int coordinateOf(float metres) { return static_cast<int>(std::floor(metres / reach)); }

  std::size_t cellAt(int x, int z) const {
    const std::size_t mask = width_ - 1;
    return (static_cast<std::size_t>(z) & mask) * width_ + (static_cast<std::size_t>(x) & mask);
  }

  std::size_t width_ = 0;  ///< A power of two.
  std::vector<std::uint32_t> cellStarts_;
  std::vector<Neighbor> neighbors_;
};

}  // namespace throng
