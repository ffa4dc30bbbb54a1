#include "simcore/crowd/navigation.h"

#include <map>

#include "simcore/pack/level_rules.h"

namespace throng {

Navigation::Navigation(const Pack& pack, const LevelLayout& layout)
    : pack_(pack),
      layout_(layout),
      queues_(pack.destinations.size()),
      queueLanes_(pack.destinations.size()),
      closedSeats_(pack.destinations.size()) {
  const auto zonesPassedBy = [&](Index archetype) {
    std::vector<Index> zones;
    for (Index index = 0; index < std::ssize(pack.volumes); ++index) {
      if (pack.volumes[index].isZone() &&
          isExempt(pack.archetypes, pack.volumes[index], archetype)) {
        zones.push_back(index);
      }
    }
    return zones;
  };
  std::map<std::vector<Index>, Ways*> known = {{{}, &all_.emplace_back(pack, layout, noIndex)}};
  for (Index archetype = 0; archetype < std::ssize(pack.archetypes); ++archetype) {
    Ways*& ways = known[zonesPassedBy(archetype)];
    ways = ways != nullptr ? ways : &all_.emplace_back(pack, layout, archetype);
    ofArchetype_.push_back(ways);
  }
}

bool Navigation::follow(const Switches& enabled) {
  bool hasChanged = enabled.queuePoints != queuePoints_;
  queuePoints_ = enabled.queuePoints;
  for (Ways& ways : all_) {
    hasChanged |= ways.follow(enabled);
  }
  for (Index destination = 0; hasChanged && destination < std::ssize(queues_); ++destination) {
    fitDestination(destination);
  }
  return hasChanged;
}

void Navigation::goRound(std::span<const Obstacle> parked) {
  for (Ways& ways : all_) {
    ways.goRound(parked);
  }
}

void Navigation::prepareToGoRound(std::span<const Obstacle> parked, float share) {
  for (Ways& ways : all_) {
    ways.prepareToGoRound(parked, share);
  }
}

const NavGraph& Navigation::graphAt(const NavPoint& point) const {
  const auto open = std::ranges::find_if(
      all_, [&](const Ways& ways) { return ways.graph().connects(point, point); });
  return (open != all_.end() ? *open : common()).graph();
}

void Navigation::fitDestination(Index destination) {
  const NavGraph& graph = graphAt(layout_.routeGoals[destination]);
  queues_[destination] = layOutQueue(destination, graph);
  std::vector<NavPoint> points;
  for (const QueuePlace& place : queues_[destination]) {
    points.push_back(layout_.routeGoals[place.routeGoal]);
  }
  queueLanes_[destination] = findQueueLane(graph, points);
  closedSeats_[destination].clear();
  for (const Index seat : layout_.seatsOf(destination)) {
    const SeatPlace& place = layout_.seats[seat];
    if (place.isWalledOff || !graph.connects(layout_.routeGoals[destination], place.approach)) {
      closedSeats_[destination].push_back(seat);
    }
  }
}

std::vector<QueuePlace> Navigation::layOutQueue(Index destination, const NavGraph& graph) const {
  std::vector<QueuePlace> places;
  if (pack_.destinations[destination].capacity == 0) {
    return places;
  }
  const std::vector<NavPoint>& goals = layout_.routeGoals;
  std::set<Index> seen;
  Vec3 ahead = goals[destination].position;
  Index point = pack_.destinations[destination].queueHead.index;
  for (; point != noIndex && seen.insert(point).second;
       point = pack_.queuePoints[point].nextQueuePosition.index) {
    const Index goal = static_cast<Index>(pack_.destinations.size()) + point;
    if ((*queuePoints_)[point] && graph.connects(goals[destination], goals[goal])) {
      places.push_back({point, goal, unitOr(flat(ahead - goals[goal].position), {0, 1})});
      ahead = goals[goal].position;
    }
  }
  return places;
}

}  // namespace throng
