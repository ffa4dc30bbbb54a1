#pragma once

#include <array>
#include <functional>

#include "model/populate/main_ground.h"

namespace throng::inline model {

/// The main ground of a navmesh, as a grid of cells. Floors above one another have cells of their
/// own.
class GroundGrid {
 public:
  struct Cell {
    NavPoint point;
    std::vector<Index> neighbors;  ///< Those beside it and at its corners that are a straight walk.
    float clearance = 0;           ///< Metres to the nearest wall or edge.
    bool isUpstairs = false;       ///< Whether there is main ground under it.
  };

  /// The cheapest ways from some cells to all the others.
  struct Flood {
    std::vector<float> costs;
    std::vector<Index> previous;
  };

  /// Takes the ground that `findMainGround` gives.
  GroundGrid(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
             std::span<const Vec3> markers = {});

  const std::vector<Cell>& cells() const { return cells_; }
  Index size() const { return static_cast<Index>(cells_.size()); }
  Vec3 positionOf(Index cell) const { return cells_[cell].point.position; }
  float spacing() const { return spacing_; }
  float squareMetres() const { return static_cast<float>(cells_.size()) * square(spacing_); }

  /// Returns a flood that has reached no cell.
  Flood dry() const;
  /// Lowers a flood's costs by spreading from one more cell, and returns the cells that it has
  /// lowered. `weight` multiplies the length of a step into a cell.
  std::vector<Index> spread(Flood& flood, Index start,
                            const std::function<float(const Cell&)>& weight = {}) const;

 private:
  void sample(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
              const Island& ground);
  void join(const NavGraph& graph);
  void keepLargestPiece();
  void measureClearance();

  float spacing_ = 1;
  std::vector<Cell> cells_;
};

}  // namespace throng::inline model
