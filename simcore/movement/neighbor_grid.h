#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "simcore/base/parallel.h"
#include "simcore/movement/body.h"

namespace throng {

/// A cell of the grid: its row times `NeighborGrid::rowStep`, plus its column. Columns run along x.
using Cell = std::int32_t;

/// A copy of the part of an agent's state that others react to. The kernel reads it in fours.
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

  static constexpr Cell rowStep = 1 << 16;

  /// What tells who is near, in the order of `all`. Each goes on for `padding` entries after the
  /// last, in a cell beyond every other.
  struct Places {
    static constexpr std::size_t padding = 16;

    std::vector<Cell> cell;
    std::vector<float> x, y, height, radius;
  };

  /// The cells at its rim also hold whoever is beyond the navmesh.
  explicit NeighborGrid(const NavGraph& graph);

  void rebuild(std::span<const Body> bodies, std::span<const Slot> living,
               const ParallelFor& parallelFor);

  std::span<const Neighbor> all() const { return neighbors_; }
  const Places& places() const { return places_; }
  /// The first entry that is in this cell or a later one. The cell may be off the grid.
  std::size_t firstFrom(Cell cell) const;

  /// Visits everyone on the same floor within `radius`.
  template <class Visit>
  void forEachWithin(Vec3 position, float radius, Visit visit) const {
    const Cell low = cellAt(flat(position) - radius);
    const Cell high = cellAt(flat(position) + radius);
    const Cell width = (high - low) % rowStep;
    for (Cell first = low; first <= high; first += rowStep) {
      for (std::size_t at = firstFrom(first); places_.cell[at] <= first + width; ++at) {
        const Neighbor& other = neighbors_[at];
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

  static constexpr glm::dvec2 cellsAMetre{double{columnsInReach} / reach, 1.0 / reach};

  Cell cellAt(Vec2 point) const {
    const glm::ivec2 cell =
        glm::clamp(glm::dvec2(point) * cellsAMetre - firstCell_, glm::dvec2(0), lastCell_);
    return cell.y * rowStep + cell.x;
  }

  void gather(std::span<const Body> bodies, const ParallelFor& parallelFor);

  glm::dvec2 firstCell_{0};  ///< Column and row, counted from the world's origin.
  glm::dvec2 lastCell_{0};   ///< Counted from the first.
  std::vector<std::uint32_t> columnStarts_;
  std::vector<std::uint32_t> rowStarts_;
  std::vector<Entry> entries_;
  std::vector<Entry> byColumn_;
  std::vector<Neighbor> neighbors_;
  Places places_;
};

}  // namespace throng
