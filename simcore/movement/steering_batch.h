#pragma once

#include <array>

#include "simcore/movement/neighbor_grid.h"
#include "simcore/movement/obstacle_grid.h"

namespace throng {

struct PlayerBody {
  Neighbor body;
  bool isSeenComing;  ///< If false, agents give way only when the player touches them.
};

/// Players and obstacles, which agents avoid.
struct NonAgents {
  std::span<const PlayerBody> players;
  std::span<const ObstacleBody> obstacles;  ///< Those that are near any agent of the batch.
};

/// A run of agents in the grid's order, laid out so that each has a SIMD lane. The columns match
/// the members of `Body`.
struct alignas(64) SteeringBatch {
  static constexpr std::size_t capacity = 32;
  static constexpr std::size_t mostWalls = std::tuple_size_v<NearWalls>;

  template <class T>
  using Column = std::array<T, capacity>;

  struct Vectors {
    Column<float> x;
    Column<float> y;

    Vec2 at(std::size_t lane) const { return {x[lane], y[lane]}; }
    void set(std::size_t lane, Vec2 value) {
      x[lane] = value.x;
      y[lane] = value.y;
    }
  };

  /// The offsets from the agent to the ends of a wall. Both are zero where there is no wall.
  struct Wall {
    Vectors start;
    Vectors end;
  };

  Vectors position, velocity, heading, direction, throughDoor;
  Column<float> height, radius, oncoming, crowding;
  Column<float> speed, priority, urgency;
  Column<float> seconds, topSpeed, hurry, firmness, careForOthers, careForPlayers;
  Column<std::int32_t> agent, group, isSettling;
  std::array<Wall, mostWalls> walls;  ///< Nearest first.
  Column<std::int32_t> entry;         ///< Each agent's entry in the grid.
  std::size_t wallCount;              ///< The most walls that any agent in the batch has.
  std::size_t size;
  float bakedRadius;  ///< How far the navmesh keeps from walls.
  /// The grid entries at which neighbour searches start: in the row before an agent's, in its own
  /// row, and in the next. Steering advances them.
  std::array<std::size_t, 3> bookmarks;

  void add(const Body& body, std::size_t gridEntry, AgentIndex bodyIndex, const NavGraph& graph);
  /// Copies the steering results to the agents' bodies, and empties the batch.
  void writeBack(std::span<Body> bodies);
};

/// Sets the velocities of the batch's agents from their intents, neighbours and walls. Every
/// instruction set gives bit-identical results.
void steerBatch(SteeringBatch& batch, const NeighborGrid& grid, const NonAgents& nonAgents);

/// Returns Highway's name for the instruction set that `steerBatch` uses on this machine.
const char* steeringInstructionSet();

}  // namespace throng
