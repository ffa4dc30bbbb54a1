#pragma once

#include <array>
#include <memory_resource>
#include <vector>

#include "simcore/nav/open_list.h"

namespace throng {

/// Finds the cheapest trip to a goal, alternating walks and link lanes. Plans are made on several
/// threads at once, so each has a planner of its own, on the stack.
class TripPlanner {
 public:
  /// Returns the cheapest trip's cost. `walk(after, to)` is the cost from one link lane's exit to
  /// another's entry, where `noIndex` is the start or the goal. `ride(linkLane)` is the cost of
  /// taking a lane. Either may return `noWay`.
  template <class WalkCost, class RideCost>
  float plan(Index linkLanes, WalkCost walk, RideCost ride) {
    float best = walk(noIndex, noIndex);
    last_ = noIndex;
    labels_.resize(linkLanes);
    for (Index linkLane = 0; linkLane < linkLanes; ++linkLane) {
      const float own = ride(linkLane);
      labels_[linkLane] = {own, own < best ? own + walk(noIndex, linkLane) : noWay};
    }
    for (Index at = cheapestBelow(best); at != noIndex; at = cheapestBelow(best)) {
      labels_[at].isFinal = true;
      if (const float total = labels_[at].total + walk(at, noIndex); total < best) {
        best = total;
        last_ = at;
      }
      for (Index next = 0; next < linkLanes; ++next) {
        Label& label = labels_[next];
        const float least = labels_[at].total + label.ride;
        if (least < std::min(best, label.total) && least + walk(at, next) < label.total) {
          label = {label.ride, least + walk(at, next), at};
        }
      }
    }
    return best;
  }

  // These return link lanes of the last plan, or `noIndex` when there is none.
  Index last() const { return last_; }
  Index before(Index linkLane) const { return labels_[linkLane].before; }
  Index first() const {
    Index linkLane = last_;
    while (linkLane != noIndex && before(linkLane) != noIndex) {
      linkLane = before(linkLane);
    }
    return linkLane;
  }

 private:
  struct Label {
    float ride = 0;
    float total = noWay;  ///< The cost from the start to the lane's exit.
    Index before = noIndex;
    bool isFinal = false;
  };

  Index cheapestBelow(float limit) const {
    Index cheapest = noIndex;
    for (Index linkLane = 0; linkLane < std::ssize(labels_); ++linkLane) {
      if (!labels_[linkLane].isFinal && labels_[linkLane].total < limit) {
        limit = labels_[linkLane].total;
        cheapest = linkLane;
      }
    }
    return cheapest;
  }

  /// Holds the labels. A level with more link lanes than fit here overflows to the heap.
  alignas(Label) std::array<std::byte, 512 * sizeof(Label)> buffer_;
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::pmr::vector<Label> labels_{&memory_};
  Index last_ = noIndex;
};

}  // namespace throng
