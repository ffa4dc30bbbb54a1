#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "simcore/base/parallel.h"
#include "simcore/movement/body.h"

namespace throng {

/// A cell of the grid: its row times `NeighborGrid::rowStep`, plus its column. Columns run along x.
using Cell = std::int32_t;

/// A copy of the agent state that others react to. The kernel loads it four floats at a time.
struct Neighbor {
  Vec2 position;
  Vec2 velocity;
  Vec2 direction;
  Vec2 throughDoor;
  float height;
  float radius;
  float priority;
  std::uint32_t group;
  AgentIndex agent;
};

/// Agents sorted by row, then by column, and then by age, so that the order of any two does not
/// depend on the other agents in the level.
class NeighborGrid {
 public:
  /// The distance within which an agent notices others, in metres. It is also the depth of a row.
  static constexpr float reach = 2.5F;
  static constexpr int columnsInReach = 2;
  /// Agents this many metres above or below one another are on different floors.
  static constexpr float floorGap = 1.7F;

  static constexpr Cell rowStep = 1 << 16;

  /// The columns that neighbour searches read, in the order of `all`. Each ends with `padding`
  /// extra entries, whose cell sorts after every real one.
  struct Places {
    static constexpr std::size_t padding = 16;

    std::vector<Cell> cell;
    std::vector<float> x, y, height, radius;
  };

  /// Covers the navmesh. The cells at the grid's edge also hold any agents beyond it.
  explicit NeighborGrid(const NavGraph& graph);

  void rebuild(std::span<const Body> bodies, std::span<const AgentIndex> living,
               const ParallelFor& parallelFor);

  std::span<const Neighbor> all() const { return neighbors_; }
  const Places& places() const { return places_; }
  /// Returns the first entry in this cell or a later one. The cell may be off the grid.
  std::size_t firstFrom(Cell cell) const;

  /// Visits everyone on the same floor within `radius`.
  template <class Visit>
  void forEachWithin(Vec3 position, float radius, Visit visit) const {
    forEachOnAnyFloor(flat(position), radius, [&](const Neighbor& other) {
      if (std::abs(other.height - position.y) < floorGap) {
        visit(other);
      }
    });
  }

  /// Visits everyone within `radius`, seen from above.
  template <class Visit>
  void forEachOnAnyFloor(Vec2 position, float radius, Visit visit) const {
    const Cell low = cellAt(position - radius);
    const Cell high = cellAt(position + radius);
    const Cell width = (high - low) % rowStep;
    for (Cell first = low; first <= high; first += rowStep) {
      for (std::size_t at = firstFrom(first); places_.cell[at] <= first + width; ++at) {
        const Neighbor& other = neighbors_[at];
        if (lengthSquared(other.position - position) <= square(radius)) {
          visit(other);
        }
      }
    }
  }

 private:
  struct Entry {
    AgentIndex agent;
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
  glm::dvec2 lastCell_{0};   ///< Column and row, counted from `firstCell_`.
  std::vector<std::uint32_t> columnStarts_;
  std::vector<std::uint32_t> rowStarts_;
  std::vector<Entry> entries_;
  std::vector<Entry> byColumn_;
  std::vector<Neighbor> neighbors_;
  Places places_;
};

}  // namespace throng
