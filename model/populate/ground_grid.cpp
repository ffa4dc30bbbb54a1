#include "model/populate/ground_grid.h"

#include <map>
#include <queue>

#include "simcore/nav/walk.h"

namespace throng::inline model {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();
using OpenCells = std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>,
                                      std::greater<>>;

}  // namespace

GroundGrid::GroundGrid(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
                       std::span<const Vec3> markers) {
  sample(navMesh, graph, limits, findMainGround(navMesh, graph, limits, markers));
  join(graph);
  keepLargestPiece();
  measureClearance();
}

GroundGrid::Flood GroundGrid::dry() const {
  return {std::vector(cells_.size(), unreached), std::vector(cells_.size(), noIndex)};
}

std::vector<Index> GroundGrid::spread(Flood& flood, Index start,
                                      const std::function<float(const Cell&)>& weight) const {
  std::vector<Index> lowered;
  OpenCells open;
  open.emplace(flood.costs[start] = 0, start);
  flood.previous[start] = noIndex;
  while (!open.empty()) {
    const auto [cost, cell] = open.top();
    open.pop();
    if (cost > flood.costs[cell]) {
      continue;
    }
    lowered.push_back(cell);
    for (const Index next : cells_[cell].neighbors) {
      const float total = cost + glm::distance(positionOf(cell), positionOf(next)) *
                                     (weight ? weight(cells_[next]) : 1);
      if (total < flood.costs[next]) {
        flood.previous[next] = cell;
        open.emplace(flood.costs[next] = total, next);
      }
    }
  }
  return lowered;
}

void GroundGrid::sample(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
                        const Island& ground) {
  constexpr float mostCells = 60000;
  const auto [island, area] = ground;
  spacing_ = std::max(0.4F, std::sqrt(area / mostCells));
  for (Index polygon = 0; polygon < std::ssize(graph.polygons) && island != noIndex; ++polygon) {
    if (graph.polygons[polygon].island != island) {
      continue;
    }
    Bounds own;
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      own.include(atHeight(edge.start, 0));
    }
    const glm::ivec2 first = glm::floor(flat(own.low) / spacing_);
    const glm::ivec2 last = glm::floor(flat(own.high) / spacing_);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        // The offset keeps the cells off the polygons' edges, which follow the bake's own grid.
        const Vec2 point = (Vec2(column, row) + Vec2(0.437F, 0.571F)) * spacing_;
        const NavPoint spot =
            graph.depthIn(polygon, point) > 0 ? navMesh.onGround(polygon, point) : NavPoint();
        if (spot.isValid() && limits.overlaps({spot.position, spot.position})) {
          cells_.push_back({spot, {}});
        }
      }
    }
  }
}

void GroundGrid::join(const NavGraph& graph) {
  const auto columnOf = [&](Index cell, glm::ivec2 shift) {
    const glm::ivec2 place = glm::ivec2(glm::floor(flat(positionOf(cell)) / spacing_)) + shift;
    return std::pair(place.x, place.y);
  };
  std::multimap<std::pair<int, int>, Index> columns;
  for (Index cell = 0; cell < size(); ++cell) {
    columns.emplace(columnOf(cell, {0, 0}), cell);
  }
  for (Index cell = 0; cell < size(); ++cell) {
    for (const glm::ivec2 shift : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      const auto [first, end] = columns.equal_range(columnOf(cell, shift));
      for (const Index other : std::ranges::subrange(first, end) | std::views::values) {
        if (shift == glm::ivec2(0)) {
          cells_[cell].isUpstairs |= positionOf(other).y < positionOf(cell).y - 1;
        } else if (canWalkStraight(graph, cells_[cell].point, cells_[other].point)) {
          cells_[cell].neighbors.push_back(other);
          cells_[other].neighbors.push_back(cell);
        }
      }
    }
  }
}

void GroundGrid::keepLargestPiece() {
  Flood flood = dry();
  std::vector<Index> largest;
  for (Index cell = 0; cell < size(); ++cell) {
    if (std::vector<Index> piece =
            flood.costs[cell] == unreached ? spread(flood, cell) : std::vector<Index>();
        piece.size() > largest.size()) {
      largest = std::move(piece);
    }
  }
  std::ranges::sort(largest);
  std::vector<Cell> kept;
  for (const Index cell : largest) {
    for (Index& neighbor : kept.emplace_back(std::move(cells_[cell])).neighbors) {
      neighbor = static_cast<Index>(std::ranges::lower_bound(largest, neighbor) - largest.begin());
    }
  }
  cells_ = std::move(kept);
}

void GroundGrid::measureClearance() {
  OpenCells open;
  for (Index cell = 0; cell < size(); ++cell) {
    const bool isAtEdge = cells_[cell].neighbors.size() < 8;
    cells_[cell].clearance = isAtEdge ? spacing_ / 2 : unreached;
    if (isAtEdge) {
      open.emplace(spacing_ / 2, cell);
    }
  }
  for (; !open.empty(); open.pop()) {
    const auto [clearance, cell] = open.top();
    for (const Index next : cells_[cell].neighbors) {
      const float farther =
          clearance + glm::distance(flat(positionOf(cell)), flat(positionOf(next)));
      if (farther < cells_[next].clearance) {
        open.emplace(cells_[next].clearance = farther, next);
      }
    }
  }
}

}  // namespace throng::inline model
