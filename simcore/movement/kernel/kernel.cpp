// Highway compiles this file once for each instruction set, and picks the best at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/movement/kernel/kernel.cpp"

#include <hwy/foreach_target.h>

#include "simcore/movement/kernel/steering_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {
namespace {

HWY_INLINE AgentLanes walkersOf(const SteeringBatch& batch, std::size_t first) {
  return {.position = load(batch.position, first),
          .velocity = load(batch.velocity, first),
          .heading = load(batch.heading, first),
          .direction = load(batch.direction, first),
          .throughDoor = load(batch.throughDoor, first),
          .height = load(batch.height, first),
          .radius = load(batch.radius, first),
          .priority = load(batch.priority, first),
          .group = load(batch.group, first)};
}

HWY_NOINLINE AvoidanceSum senseNeighbors(const AgentLanes& self, const Walls& walls,
                                         const NeighborLists& lists) {
  AvoidanceSum pressure = noPressure();
  for (std::size_t rank = 0; rank < lists.longest(); ++rank) {
    sense(self, walls, lists.at(rank), lists.have(rank), pressure);
  }
  return pressure;
}

HWY_NOINLINE void sensePlayer(const AgentLanes& self, const Walls& walls, NeighborLanes player,
                              bool isSeenComing, AvoidanceSum& pressure) {
  const Mask isNear = isInReach(self, player);
  AvoidanceSum sensed = pressure;
  sense(self, walls, player, isNear, sensed);
  if (!isSeenComing) {
    pressure.contact = sensed.contact;
    return;
  }
  // People steer wider of a player than of each other, but still squeeze past where they must.
  player.radius = player.radius + 0.3F;
  sense(self, walls, player, isNear, pressure);
  sensed.spacing = pressure.spacing;
  sensed.anticipation = pressure.anticipation;
  pressure = sensed;
}

HWY_INLINE AvoidanceSum sensePlayers(const AgentLanes& self, const Walls& walls,
                                     std::span<const PlayerBody> players) {
  AvoidanceSum pressure = noPressure();
  for (const PlayerBody& player : players) {
    NeighborOfEach same;
    same.fill(&player.body);
    if (const NeighborLanes others = othersOf(same); any(isInReach(self, others))) {
      sensePlayer(self, walls, others, player.isSeenComing, pressure);
    }
  }
  return pressure;
}

HWY_NOINLINE AvoidanceSum senseObstacles(const AgentLanes& self, const Walls& walls,
                                         std::span<const ObstacleBody> obstacles) {
  AvoidanceSum pressure = noPressure();
  for (const ObstacleBody& obstacle : obstacles) {
    NeighborOfEach same;
    same.fill(&obstacle.part);
    NeighborLanes part = othersOf(same);
    const Vecs ahead = inEachLane(obstacle.heading);
    const Vecs offset = self.position - part.position;
    const Vecs local{cross(ahead, offset), dot(ahead, offset)};
    const auto beyond = [&](Vec2 half) {
      return perpendicular(ahead) * (local.x - clamp(local.x, -half.x, half.x)) +
             ahead * (local.y - clamp(local.y, -half.y, half.y));
    };
    const Floats distance = sqrt(lengthSquared(beyond(obstacle.half)));
    // Someone who is deep in a box leaves it away from its middle line.
    const Vecs outward = choose(distance > 0, beyond(obstacle.half),
                                beyond(obstacle.half - std::min(obstacle.half.x, obstacle.half.y)));
    // Keep the disc off the agent's exact position, where the push would have no direction.
    part.position = self.position - unitOr(outward, {1, 0}) * max(distance - obstacle.core, 0.1F);
    part.height = part.height + clamp(self.height - part.height, 0, obstacle.rise);
    if (const Mask isNear = isInReach(self, part); any(isNear)) {
      sense(self, walls, part, isNear, pressure);
    }
  }
  return pressure;
}

}  // namespace

void steerLanes(SteeringBatch& batch, const NeighborGrid& grid, const NonAgents& nonAgents) {
  for (std::size_t first = 0; first < batch.size; first += laneCount) {
    const NeighborLists lists(batch, first, grid);
    const AgentLanes self = walkersOf(batch, first);
    const Walls walls(batch, first);
    AvoidanceSum pressure = noPressure();
    addWeighted(pressure, senseNeighbors(self, walls, lists), load(batch.careForOthers, first));
    addWeighted(pressure, sensePlayers(self, walls, nonAgents.players),
                load(batch.careForPlayers, first));
    if (!nonAgents.obstacles.empty()) {
      addWeighted(pressure, senseObstacles(self, walls, nonAgents.obstacles), 1);
    }
    Steering(batch, first, self, walls, pressure).run();
  }
}

const char* targetName() {
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace throng {

HWY_EXPORT(steerLanes);
HWY_EXPORT(targetName);

void steerBatch(SteeringBatch& batch, const NeighborGrid& grid, const NonAgents& nonAgents) {
  HWY_DYNAMIC_DISPATCH(steerLanes)(batch, grid, nonAgents);
}

const char* steeringInstructionSet() {
  return HWY_DYNAMIC_DISPATCH(targetName)();
}

}  // namespace throng
#endif
