#pragma once

#include "tests/support/test_level.h"

namespace throng::test {

// Small levels on the plaza, that many tests start from.

/// One "person" of even pace walks 20 m along x from "start" to "goal", and then on to "exit".
TestLevel stroll();

/// The same, with so many people spread over 4 m round the start.
TestLevel crowd(int people);

/// 200 people choose at once between a near exit, "left", and a far one, "right".
TestLevel twoWays();

/// The stroll, with a "child" of half the pace in the person's group.
TestLevel family();

/// Gives the person the behaviour "flee", and has "alarm" raise a panic at this time and place.
TestLevel withPanic(TestLevel level, double seconds, Vec3 position);

/// Adds a wall across x = 0, with a 2 m "door" at z = 0 and a "sideDoor" at z = 12. Each is a
/// blocker volume that starts disabled.
TestLevel withDoors(TestLevel level);

/// "a" and "b" are linked both ways, and "spawner" uses "a". "c" stands alone, and there is a
/// "terrace" 1 m high and 6 m square about x = 6, z = -4.
TestLevel terrace();

/// People come from "in" at so many a second, pass through a gap this wide between "north" and
/// "south" at x = 0, and leave at "out".
TestLevel thoroughfare(double peopleASecond, double gap);

/// A grid of streets with a destination at each crossing, a "manager", and a "player" who walks
/// round it. The blocks are 40 m apart.
TestLevel city(int streets);

}  // namespace throng::test
