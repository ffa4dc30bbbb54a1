// Highway compiles this file once for each instruction set, and picks the best at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/movement/kernel/kernel.cpp"

#include <hwy/foreach_target.h>

#include "simcore/movement/kernel/steering_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {
namespace {

HWY_INLINE Walkers walkersOf(const Squad& squad, std::size_t first) {
  return {.position = load(squad.position, first),
          .velocity = load(squad.velocity, first),
          .heading = load(squad.heading, first),
          .direction = load(squad.direction, first),
          .throughDoor = load(squad.throughDoor, first),
          .height = load(squad.height, first),
          .radius = load(squad.radius, first),
          .priority = load(squad.priority, first),
          .group = load(squad.group, first)};
}

HWY_NOINLINE Pressure senseNeighbors(const Walkers& self, const Walls& walls,
                                     const NeighborLists& lists) {
  Pressure pressure = noPressure();
  for (std::size_t rank = 0; rank < lists.longest(); ++rank) {
    sense(self, walls, lists.at(rank), lists.have(rank), pressure);
  }
  return pressure;
}

HWY_NOINLINE void sensePlayer(const Walkers& self, const Walls& walls, Others player,
                              bool isSeenComing, Pressure& pressure) {
  const Mask isNear = isInReach(self, player);
  Pressure sensed = pressure;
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

HWY_INLINE Pressure sensePlayers(const Walkers& self, const Walls& walls,
                                 std::span<const PlayerBody> players) {
  Pressure pressure = noPressure();
  for (const PlayerBody& player : players) {
    NeighborOfEach same;
    same.fill(&player.body);
    if (const Others others = othersOf(same); any(isInReach(self, others))) {
      sensePlayer(self, walls, others, player.isSeenComing, pressure);
    }
  }
  return pressure;
}

HWY_NOINLINE Pressure senseObstacles(const Walkers& self, const Walls& walls,
                                     std::span<const ObstacleBody> obstacles) {
  Pressure pressure = noPressure();
  for (const ObstacleBody& obstacle : obstacles) {
    NeighborOfEach same;
    same.fill(&obstacle.part);
    Others part = othersOf(same);
    const Vecs outward = self.position - part.position;
    const Floats distance = sqrt(lengthSquared(outward));
    // The part is never on the agent's very spot, from which there would be no way out.
    part.position = self.position - unitOr(outward, {1, 0}) * max(distance - obstacle.core, 0.1F);
    part.height = part.height + clamp(self.height - part.height, 0, obstacle.rise);
    if (const Mask isNear = isInReach(self, part); any(isNear)) {
      sense(self, walls, part, isNear, pressure);
    }
  }
  return pressure;
}

}  // namespace

void steerLanes(Squad& squad, const NeighborGrid& grid, const Outsiders& outsiders) {
  for (std::size_t first = 0; first < squad.size; first += laneCount) {
    const NeighborLists lists(squad, first, grid);
    const Walkers self = walkersOf(squad, first);
    const Walls walls(squad, first);
    Pressure pressure = noPressure();
    heed(pressure, senseNeighbors(self, walls, lists), load(squad.careForOthers, first));
    heed(pressure, sensePlayers(self, walls, outsiders.players), load(squad.careForPlayers, first));
    if (!outsiders.obstacles.empty()) {
      heed(pressure, senseObstacles(self, walls, outsiders.obstacles), 1);
    }
    Steering(squad, first, self, walls, pressure).run();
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

void steerSquad(Squad& squad, const NeighborGrid& grid, const Outsiders& outsiders) {
  HWY_DYNAMIC_DISPATCH(steerLanes)(squad, grid, outsiders);
}

const char* steeringInstructionSet() {
  return HWY_DYNAMIC_DISPATCH(targetName)();
}

}  // namespace throng
#endif
