#pragma once

#include <cstdint>
#include <string>

namespace throng::test {

enum class Town {
  Plain,
  LivedIn,   ///< It also has lanes, an area, a patrol and a cart.
  Eventful,  ///< It has scenes, a show, a weapon, a shot and a bell.
};

/// Returns the objects of a town of nine yards, as `TestLevel` takes them.
///
/// Streets, alleys and doors join the yards, and stairs and a lift lead to a deck. There are desks,
/// queues, rows of seats and idlers. Yards start with up to 2 people a square metre, gates open and
/// close, and a panic may break out. Nobody appears after 60 s, and every gate is open from 120 s.
/// All but those of the archetype "idler" wander until they come to an exit.
std::string randomTownObjects(std::uint64_t seed, Town kind = Town::Plain);

}  // namespace throng::test
