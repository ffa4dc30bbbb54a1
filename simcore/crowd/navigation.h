#pragma once

#include <list>

#include "simcore/crowd/ways.h"
#include "simcore/nav/queue_lane.h"

namespace throng {

/// One place to stand in a destination's queue.
struct QueuePlace {
  Index queuePoint = noIndex;
  Index routeGoal = noIndex;
  Vec2 facing{0};  ///< Toward the place ahead.
};

/// The ways and queues that are open now. All of it follows from the pack and the switches, so none
/// of it is saved.
class Navigation {
 public:
  Navigation(const Pack& pack, const LevelLayout& layout);

  /// Catches up with the switches, and returns whether any way or queue has changed.
  bool follow(const Switches& enabled);
  /// Makes routes go round these obstacles, and no others. The switches must have been followed.
  void goRound(std::span<const Obstacle> parked);
  /// Does a share of the work that `goRound` would for these. It changes no result.
  void prepareToGoRound(std::span<const Obstacle> parked, float share);

  /// Returns the ways of those who are exempt from nothing.
  const Ways& common() const { return all_.front(); }
  const Ways& waysOf(Index archetype) const { return *ofArchetype_[archetype]; }
  Ways& waysOf(Index archetype) { return *ofArchetype_[archetype]; }
  /// Returns the ground of those who can stand at a point, which may be closed to most.
  const NavGraph& graphAt(const NavPoint& point) const;

  /// Returns a queue's places from the front, without the points that are disabled or cut off.
  const std::vector<QueuePlace>& queuePlacesOf(Index destination) const {
    return queues_[destination];
  }
  /// Returns the railed stretch of a queue, if it has one.
  const std::optional<QueueLane>& queueLaneOf(Index destination) const {
    return queueLanes_[destination];
  }
  /// Returns those of a destination's seats that a wall or a closed gate cuts off from it.
  const std::vector<Index>& closedSeatsOf(Index destination) const {
    return closedSeats_[destination];
  }
  bool isSeatClosed(Index destination, Index seat) const {
    return std::ranges::binary_search(closedSeats_[destination], seat);
  }

 private:
  std::vector<QueuePlace> layOutQueue(Index destination, const NavGraph& graph) const;
  void fitDestination(Index destination);

  const Pack& pack_;
  const LevelLayout& layout_;
  std::list<Ways> all_;
  std::vector<Ways*> ofArchetype_;
  std::optional<std::vector<Bool>> queuePoints_;
  std::vector<std::vector<QueuePlace>> queues_;
  std::vector<std::optional<QueueLane>> queueLanes_;
  std::vector<std::vector<Index>> closedSeats_;
};

}  // namespace throng
