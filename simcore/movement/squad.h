#pragma once

#include <array>

#include "simcore/movement/neighbor_grid.h"

namespace throng {

struct PlayerBody {
  Neighbor body;
  bool isSeenComing;  ///< If not, agents give way only when it touches them.
};

/// Some agents from one row of the grid, in its order, laid out so that each has a vector lane.
/// The members are those of `Body`.
struct alignas(64) Squad {
  static constexpr std::size_t capacity = 32;
  static constexpr std::size_t mostWalls = 3;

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
  Column<Cell> cell;
  std::size_t wallCount;  ///< The most that any member has.
  std::size_t size;
  /// The grid's rows before it, with it and after it. Steering drops the entries that it has
  /// passed.
  std::array<std::span<const Neighbor>, 3> rows;

  /// `neighbor` is the body's entry in the grid.
  void enlist(const Body& body, const Neighbor& neighbor, const NavGraph& graph);
  /// Gives the members' bodies what steering has changed, and empties the squad.
  void dismiss(std::span<Body> bodies);
};

/// Sets the members' velocities, as their intents, their neighbours and the walls allow. Every
/// instruction set gives the same bits.
void steerSquad(Squad& squad, std::span<const PlayerBody> players);

/// Highway's name for the instruction set that `steerSquad` uses on this machine.
const char* steeringInstructionSet();

}  // namespace throng
