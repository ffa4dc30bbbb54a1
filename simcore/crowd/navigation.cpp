#include "simcore/crowd/navigation.h"

#include <set>

namespace throng {
namespace {

std::vector<ZoneRule> zoneRulesOf(const Pack& pack, const Switches& enabled) {
  std::vector<ZoneRule> rules;
  for (std::size_t index = 0; index < pack.volumes.size(); ++index) {
    const Volume& volume = pack.volumes[index];
    if (volume.isZone() && enabled.volumes[index]) {
      const bool isGate = volume.effect == Volume::Effect::Blocker;
      rules.push_back({volume.zoneKey(), isGate, isGate ? 1 : volume.cost});
    }
  }
  return rules;
}

}  // namespace

Navigation::Navigation(const Pack& pack, const LevelLayout& layout)
    : pack_(pack),
      layout_(layout),
      efforts_(layout.routeGoals.size(), layout.linkLanes.size()),
      queues_(pack.destinations.size()),
      queueLanes_(pack.destinations.size()),
      closedSeats_(pack.destinations.size()),
      routes_(pack.navMesh->clusterGraph(), layout.routeGoals),
      connectionPaths_(layout.spawnConnections.size()) {}

bool Navigation::follow(const Switches& enabled) {
  std::vector<ZoneRule> rules = zoneRulesOf(pack_, enabled);
  if (rules == rules_ && enabled.queuePoints == queuePoints_ && enabled.links == links_) {
    return false;
  }
  if (rules != rules_) {
    applyZones(std::move(rules));
  }
  queuePoints_ = enabled.queuePoints;
  links_ = enabled.links;
  reachability_ = Reachability(graph(), layout_.linkLanes, links_);
  for (Index destination = 0; destination < std::ssize(queues_); ++destination) {
    fitDestination(destination);
  }
  return true;
}

float Navigation::effortFrom(const NavPoint& from, Index goal, float leastRoom) const {
  if (!graph().connects(from, layout_.routeGoals[goal])) {
    return noWay;
  }
  const auto route = routes_.routeTo(goal, RouteLimits(leastRoom));
  return leastRoom == 0 || route->firstStep(from).remaining < noWay ? effortOfWay(*route, from)
                                                                    : noWay;
}

float Navigation::effortAfter(Index linkLane, Index goal, float leastRoom) const {
  if (leastRoom > 0) {
    return effortFrom(layout_.linkLanes[linkLane].exit, goal, leastRoom);
  }
  return efforts_.find(linkLane, goal,
                       [&] { return effortFrom(layout_.linkLanes[linkLane].exit, goal); });
}

const Path& Navigation::pathTo(Index goal, const NavPoint& from, const RouteLimits& limits) {
  lastPath_.trace(*routes_.routeTo(goal, limits), from);
  return lastPath_;
}

const Path& Navigation::pathOfConnection(Index connection) {
  if (!connectionPaths_[connection]) {
    const Connection& ends = layout_.spawnConnections[connection];
    connectionPaths_[connection] = pathTo(ends.to, layout_.routeGoals[ends.from]);
  }
  return *connectionPaths_[connection];
}

void Navigation::applyZones(std::vector<ZoneRule> rules) {
  rules_ = std::move(rules);
  if (!zoned_) {
    zoned_ = pack_.navMesh->graph();
  }
  applyZoneRules(*zoned_, pack_.navMesh->graph(), rules_);
  routes_.follow(*zoned_);
  std::ranges::fill(connectionPaths_, std::nullopt);
  efforts_.forget();
}

void Navigation::fitDestination(Index destination) {
  queues_[destination] = layOutQueue(destination);
  std::vector<NavPoint> points;
  for (const QueuePlace& place : queues_[destination]) {
    points.push_back(layout_.routeGoals[place.routeGoal]);
  }
  queueLanes_[destination] = findQueueLane(graph(), points);
  closedSeats_[destination].clear();
  for (const Index seat : layout_.seatsOf(destination)) {
    const SeatPlace& place = layout_.seats[seat];
    if (place.isWalledOff || !graph().connects(layout_.routeGoals[destination], place.approach)) {
      closedSeats_[destination].push_back(seat);
    }
  }
}

std::vector<QueuePlace> Navigation::layOutQueue(Index destination) const {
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
    if ((*queuePoints_)[point] && graph().connects(goals[destination], goals[goal])) {
      places.push_back({point, goal, unitOr(flat(ahead - goals[goal].position), {0, 1})});
      ahead = goals[goal].position;
    }
  }
  return places;
}

}  // namespace throng
