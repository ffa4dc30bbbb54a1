#pragma once

#include <array>
#include <memory_resource>
#include <vector>

#include "simcore/nav/frontier.h"

namespace throng {

/// Finds the cheapest way to a goal, by walks and transits in turn. Plans are made on several
/// threads at once, so each has a planner of its own, on the stack.
class TripPlanner {
 public:
  /// `walk(after, to)` is the cost from one transit's exit to another's entry, where `noIndex` is
  /// the start or the goal. `ride(transit)` is the cost of taking one. Either may be `noWay`.
  template <class WalkCost, class RideCost>
  float plan(Index transits, WalkCost walk, RideCost ride) {
    float best = walk(noIndex, noIndex);
    last_ = noIndex;
    labels_.resize(transits);
    for (Index transit = 0; transit < transits; ++transit) {
      const float own = ride(transit);
      labels_[transit] = {own, own < best ? own + walk(noIndex, transit) : noWay};
    }
    for (Index at = cheapestBelow(best); at != noIndex; at = cheapestBelow(best)) {
      labels_[at].isFinal = true;
      if (const float total = labels_[at].total + walk(at, noIndex); total < best) {
        best = total;
        last_ = at;
      }
      for (Index next = 0; next < transits; ++next) {
        Label& label = labels_[next];
        const float least = labels_[at].total + label.ride;
        if (least < std::min(best, label.total) && least + walk(at, next) < label.total) {
          label = {label.ride, least + walk(at, next), at};
        }
      }
    }
    return best;
  }

  // Of the last plan. Each is `noIndex` when there is none.
  Index last() const { return last_; }
  Index before(Index transit) const { return labels_[transit].before; }
  Index first() const {
    Index transit = last_;
    while (transit != noIndex && before(transit) != noIndex) {
      transit = before(transit);
    }
    return transit;
  }

 private:
  struct Label {
    float ride = 0;
    float total = noWay;  ///< As far as its exit.
    Index before = noIndex;
    bool isFinal = false;
  };

  Index cheapestBelow(float limit) const {
    Index cheapest = noIndex;
    for (Index transit = 0; transit < std::ssize(labels_); ++transit) {
      if (!labels_[transit].isFinal && labels_[transit].total < limit) {
        limit = labels_[transit].total;
        cheapest = transit;
      }
    }
    return cheapest;
  }

  /// Only a level with more lanes than this has room for overflows to the heap.
  alignas(Label) std::array<std::byte, 512 * sizeof(Label)> buffer_;
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::pmr::vector<Label> labels_{&memory_};
  Index last_ = noIndex;
};

}  // namespace throng
