#include "simcore/movement/neighbor_grid.h"

#include <numeric>

#include "simcore/base/bounds.h"

namespace throng {
namespace {

constexpr glm::dvec2 cellsAMetre(double{NeighborGrid::columnsInReach} / NeighborGrid::reach,
                                 1.0 / NeighborGrid::reach);

/// A stable counting sort. It leaves in `starts` where each key's entries begin.
template <class Entry>
void sortBy(std::uint16_t Cell::*key, const std::vector<Entry>& from, std::vector<Entry>& to,
            std::vector<std::uint32_t>& starts) {
  std::ranges::fill(starts, 0);
  for (const Entry& entry : from) {
    ++starts[entry.cell.*key];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  to.resize(from.size());
  for (const Entry& entry : from | std::views::reverse) {
    to[--starts[entry.cell.*key]] = entry;
  }
}

}  // namespace

NeighborGrid::NeighborGrid(const NavGraph& graph) {
  if (!graph.edges.empty()) {
    Bounds bounds;
    for (const NavEdge& edge : graph.edges) {
      bounds.include(atHeight(edge.start, 0));
    }
    firstCell_ = glm::floor(glm::dvec2(flat(bounds.low)) * cellsAMetre);
    lastCell_ = {UINT16_MAX, UINT16_MAX};
    lastCell_ = cellAt(flat(bounds.high));
  }
  columnStarts_.resize(lastCell_.column + 2);
  rowStarts_.resize(lastCell_.row + 2);
}

void NeighborGrid::rebuild(std::span<const Body> bodies, std::span<const Slot> living,
                           const ParallelFor& parallelFor) {
  entries_.resize(living.size());
  forEachInParallel(parallelFor, living.size(), [&](std::size_t at) {
    entries_[at] = {living[at], cellAt(flat(bodies[living[at]].point.position))};
  });
  sortBy(&Cell::column, entries_, byColumn_, columnStarts_);
  sortBy(&Cell::row, byColumn_, entries_, rowStarts_);
  neighbors_.resize(living.size());
  forEachInParallel(parallelFor, living.size(), [&](std::size_t at) {
    const Body& body = bodies[entries_[at].slot];
    neighbors_[at] = {.position = flat(body.point.position),
                      .velocity = body.velocity,
                      .direction = body.intent.direction,
                      .throughDoor = body.intent.throughDoor,
                      .height = body.point.position.y,
                      .radius = body.radius,
                      .priority = body.intent.priority,
                      .group = body.group,
                      .slot = entries_[at].slot,
                      .cell = entries_[at].cell};
  });
}

std::span<const Neighbor> NeighborGrid::rowFrom(int row, int column) const {
  if (row < 0 || row > lastCell_.row) {
    return {};
  }
  const auto columnOf = [](const Neighbor& neighbor) -> int { return neighbor.cell.column; };
  const auto whole = all().subspan(rowStarts_[row], rowStarts_[row + 1] - rowStarts_[row]);
  return {std::ranges::lower_bound(whole, column, {}, columnOf), whole.end()};
}

Cell NeighborGrid::cellAt(Vec2 point) const {
  const glm::dvec2 cell = glm::dvec2(point) * cellsAMetre - firstCell_;
  return {static_cast<std::uint16_t>(std::clamp<double>(cell.x, 0, lastCell_.column)),
          static_cast<std::uint16_t>(std::clamp<double>(cell.y, 0, lastCell_.row))};
}

}  // namespace throng
