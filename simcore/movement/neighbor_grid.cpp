#include "simcore/movement/neighbor_grid.h"

#include <numeric>

#include "simcore/base/bounds.h"
#include "simcore/base/prefetch.h"

namespace throng {
namespace {

/// This limit leaves unused cells beyond the last column and row, which searches may overrun into.
constexpr glm::dvec2 farthestCell(65000, 32000);

/// A stable counting sort. It leaves in `starts` where each key's entries begin.
template <class Entry, class KeyOf>
void sortBy(KeyOf keyOf, const std::vector<Entry>& from, std::vector<Entry>& to,
            std::vector<std::uint32_t>& starts) {
  std::ranges::fill(starts, 0);
  for (const Entry& entry : from) {
    ++starts[keyOf(entry.cell)];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  to.resize(from.size());
  for (const Entry& entry : from | std::views::reverse) {
    to[--starts[keyOf(entry.cell)]] = entry;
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
    lastCell_ = glm::min(glm::floor(glm::dvec2(flat(bounds.high)) * cellsAMetre) - firstCell_,
                         farthestCell);
  }
  columnStarts_.resize(static_cast<std::size_t>(lastCell_.x) + 2);
  rowStarts_.resize(static_cast<std::size_t>(lastCell_.y) + 2);
  gather({}, {});
}

void NeighborGrid::rebuild(std::span<const Body> bodies, std::span<const AgentIndex> living,
                           const ParallelFor& parallelFor) {
  entries_.resize(living.size());
  forEachInParallel(parallelFor, living.size(), [&](std::size_t at) {
    prefetch(bodies[living[std::min(at + 16, living.size() - 1)]].point);
    entries_[at] = {living[at], cellAt(flat(bodies[living[at]].point.position))};
  });
  sortBy([](std::uint32_t cell) { return cell % rowStep; }, entries_, byColumn_, columnStarts_);
  sortBy([](std::uint32_t cell) { return cell / rowStep; }, byColumn_, entries_, rowStarts_);
  gather(bodies, parallelFor);
}

void NeighborGrid::gather(std::span<const Body> bodies, const ParallelFor& parallelFor) {
  const std::size_t count = entries_.size();
  neighbors_.resize(count);
  for (std::vector<float>* column : {&places_.x, &places_.y, &places_.height, &places_.radius}) {
    column->resize(count + Places::padding);
  }
  places_.cell.resize(count + Places::padding);
  std::ranges::fill(std::span(places_.cell).last(Places::padding), INT32_MAX);
  forEachInParallel(parallelFor, count, [&](std::size_t at) {
    prefetch(bodies[entries_[std::min(at + 16, count - 1)].agent].point);
    const Body& body = bodies[entries_[at].agent];
    neighbors_[at] = {.position = flat(body.point.position),
                      .velocity = body.velocity,
                      .direction = body.intent.direction,
                      .throughDoor = body.intent.throughDoor,
                      .height = body.point.position.y,
                      .radius = body.radius,
                      .priority = body.intent.priority,
                      .group = body.group,
                      .agent = entries_[at].agent};
    places_.cell[at] = entries_[at].cell;
    places_.x[at] = body.point.position.x;
    places_.y[at] = body.point.position.z;
    places_.height[at] = body.point.position.y;
    places_.radius[at] = body.radius;
  });
}

std::size_t NeighborGrid::firstFrom(Cell cell) const {
  const std::size_t row = std::max(cell, 0) / rowStep;
  if (row + 1 >= rowStarts_.size()) {
    return neighbors_.size();
  }
  const auto cells = places_.cell.begin();
  return std::lower_bound(cells + rowStarts_[row], cells + rowStarts_[row + 1], cell) - cells;
}

}  // namespace throng
