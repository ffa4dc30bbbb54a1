// Highway compiles this file once for each instruction set, and picks the best at run time. The
// vectors that have no fixed size cannot be members of a struct, so they are left out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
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
          .slot = load(squad.slot, first),
          .group = load(squad.group, first)};
}

HWY_NOINLINE void senseEach(const Walkers& self, const Walls& walls,
                            std::span<const Neighbor* const> others, Pressure& total) {
  Pressure pressure = total;
  for (const Neighbor* other : others) {
    sense(self, walls, *other, pressure);
  }
  total = pressure;
}

/// Drops from `runs` the entries before `firstColumn`, which later lanes will not need either.
HWY_INLINE Pressure senseNeighbors(const Walkers& self, const Walls& walls, Mask minds,
                                   std::span<std::span<const Neighbor>> runs, int firstColumn,
                                   int lastColumn) {
  Pressure pressure = noPressure();
  // Listing those who matter first saves a branch that could not be predicted.
  std::array<const Neighbor*, 64> listed;
  std::size_t count = 0;
  for (std::span<const Neighbor>& run : runs) {
    while (!run.empty() && run.front().cell.column < firstColumn) {
      run = run.subspan(1);
    }
    for (const Neighbor& other : run) {
      if (other.cell.column > lastColumn) {
        break;
      }
      listed[count] = &other;
      count +=
          any(AndNot(equals(self.slot, other.slot), And(minds, isInReach(self, other)))) ? 1 : 0;
      if (count == listed.size()) {
        senseEach(self, walls, listed, pressure);
        count = 0;
      }
    }
  }
  senseEach(self, walls, std::span(listed).first(count), pressure);
  return pressure;
}

/// People steer wider of a player than of each other, but still squeeze past where they must.
HWY_INLINE Pressure senseComing(const Walkers& self, const Walls& walls, const Neighbor& player,
                                const Pressure& before, Pressure sensed) {
  Neighbor withBerth = player;
  withBerth.radius += 0.3F;
  Pressure wide = before;
  senseEach(self, walls, std::array<const Neighbor*, 1>{&withBerth}, wide);
  sensed.spacing = wide.spacing;
  sensed.anticipation = wide.anticipation;
  return sensed;
}

HWY_INLINE Pressure sensePlayers(const Walkers& self, const Walls& walls,
                                 std::span<const PlayerBody> players) {
  Pressure pressure = noPressure();
  for (const PlayerBody& player : players) {
    if (any(isInReach(self, player.body))) {
      Pressure sensed = pressure;
      senseEach(self, walls, std::array{&player.body}, sensed);
      if (player.isSeenComing) {
        pressure = senseComing(self, walls, player.body, pressure, sensed);
      } else {
        pressure.contact = sensed.contact;
      }
    }
  }
  return pressure;
}

}  // namespace

void steerLanes(Squad& squad, std::span<const PlayerBody> players) {
  constexpr int margin = NeighborGrid::columnsInReach;
  for (std::size_t first = 0; first < squad.size; first += laneCount) {
    const std::size_t count = std::min(laneCount, squad.size - first);
    const Walkers self = walkersOf(squad, first);
    const Walls walls(squad, first);
    const Floats care = only(hn::FirstN(FloatTag(), count), load(squad.careForOthers, first));
    Pressure pressure = noPressure();
    if (any(care > 0)) {
      heed(pressure,
           senseNeighbors(self, walls, care > 0, squad.rows, squad.cell[first].column - margin,
                          squad.cell[first + count - 1].column + margin),
           care);
    }
    heed(pressure, sensePlayers(self, walls, players), load(squad.careForPlayers, first));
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

void steerSquad(Squad& squad, std::span<const PlayerBody> players) {
  HWY_DYNAMIC_DISPATCH(steerLanes)(squad, players);
}

const char* steeringInstructionSet() {
  return HWY_DYNAMIC_DISPATCH(targetName)();
}

}  // namespace throng
#endif
