#pragma once

#include <array>

#include "simcore/movement/neighbor_grid.h"

namespace throng {

struct PlayerBody {
  Neighbor body;
  bool isSeenComing;  ///< If not, agents give way only when it touches them.
};

/// A wide obstacle would lie beyond an agent's notice, so each agent meets only a part of it: a
/// smaller disc that touches its rim from inside.
struct ObstacleBody {
  static constexpr float widestPart = 0.8F;

  Neighbor part;  ///< At the obstacle's centre.
  float core;     ///< The obstacle's radius, less the part's.
  float rise;     ///< How far the part can go up it, to be level with an agent.
};

/// Those who are not of the crowd.
struct Outsiders {
  std::span<const PlayerBody> players;
  std::span<const ObstacleBody> obstacles;
};

/// Some agents, in the grid's order, laid out so that each has a vector lane.
/// The members are those of `Body`.
struct alignas(64) Squad {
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

  /// From the agent to the ends of a wall. Both are zero where there is none.
  struct Wall {
    Vectors start;
    Vectors end;
  };

  Vectors position, velocity, heading, direction, throughDoor;
  Column<float> height, radius, oncoming, crowding;
  Column<float> speed, priority, urgency;
  Column<float> seconds, topSpeed, hurry, firmness, careForOthers, careForPlayers;
  Column<std::int32_t> slot, group, isSettling;
  std::array<Wall, mostWalls> walls;  ///< Nearest first.
  Column<std::int32_t> entry;         ///< In the grid.
  std::size_t wallCount;              ///< The most that any member has.
  std::size_t size;
  /// Entries of the grid from which to look for neighbours: in the row before a member's, in its
  /// own, and in the next. Steering moves them on.
  std::array<std::size_t, 3> bookmarks;

  void enlist(const Body& body, std::size_t gridEntry, Slot bodySlot, const NavGraph& graph);
  /// Gives the members' bodies what steering has changed, and empties the squad.
  void dismiss(std::span<Body> bodies);
};

/// Sets the members' velocities, as their intents, their neighbours and the walls allow. Every
/// instruction set gives the same bits.
void steerSquad(Squad& squad, const NeighborGrid& grid, const Outsiders& outsiders);

/// Highway's name for the instruction set that `steerSquad` uses on this machine.
const char* steeringInstructionSet();

}  // namespace throng
