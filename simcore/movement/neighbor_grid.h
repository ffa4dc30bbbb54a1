#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "simcore/base/parallel.h"
#include "simcore/movement/body.h"

namespace throng {

/// A cell of the grid. Columns run along x.
struct Cell {
  std::uint16_t column = 0;
  std::uint16_t row = 0;
};

/// A copy of the part of an agent's state that others react to.
struct Neighbor {
  Vec2 position;
  Vec2 velocity;
  Vec2 direction;
  Vec2 throughDoor;
  float height;
  float radius;
  float priority;
  std::uint32_t group;
  Slot slot;
  Cell cell;
};

/// Agents sorted by row, then by column, and then by age. So the order of any two does not depend
/// on who else is in the level.
class NeighborGrid {
 public:
  /// Metres. How far an agent takes notice of others, and the depth of a row.
  static constexpr float reach = 2.5F;
  static constexpr int columnsInReach = 2;
  /// Metres. People this far above or below one another are on different floors.
  static constexpr float floorGap = 1.7F;

  /// The cells at its rim also hold whoever is beyond the navmesh.
  explicit NeighborGrid(const NavGraph& graph);

  void rebuild(std::span<const Body> bodies, std::span<const Slot> living,
               const ParallelFor& parallelFor);

  std::span<const Neighbor> all() const { return neighbors_; }
  /// Those in one row, from a column on. Either may be off the grid.
  std::span<const Neighbor> rowFrom(int row, int column) const;

  /// Visits everyone on the same floor within `radius`.
  template <class Visit>
  void forEachWithin(Vec3 position, float radius, Visit visit) const {
    const Cell low = cellAt(flat(position) - radius);
    const Cell high = cellAt(flat(position) + radius);
    for (int row = low.row; row <= high.row; ++row) {
      for (const Neighbor& other : rowFrom(row, low.column)) {
        if (other.cell.column > high.column) {
          break;
        }
        if (lengthSquared(other.position - flat(position)) <= square(radius) &&
            std::abs(other.height - position.y) < floorGap) {
          visit(other);
        }
      }
    }
  }

 private:
  struct Entry {
    Slot slot;
    Cell cell;
  };

  Cell cellAt(Vec2 point) const;

  glm::dvec2 firstCell_{0};  ///< Counted from the world's origin.
  Cell lastCell_;
  std::vector<std::uint32_t> columnStarts_;
  std::vector<std::uint32_t> rowStarts_;
  std::vector<Entry> entries_;
  std::vector<Entry> byColumn_;
  std::vector<Neighbor> neighbors_;
};

}  // namespace throng
