#pragma once

#include "tests/support/test_level.h"

namespace throng::test {

// Scenes for measuring how people move, all with default properties. In those with a passage, it
// lies across x = 0, and "eastward" and "westward" spawn those who go through it.

TestLevel doorScene(float width, int eastward, int westward = 0);

/// Eight people go through a door of 0.8 m, in a wall this thick, at the default cell size.
TestLevel turnedDoorScene(Vec2 centre, float yaw, float thickness);
/// 30 m long, between two open yards.
TestLevel corridorScene(float width, int eastward, int westward);

/// Two streams meet in a passage of this width and length, and fan out beyond it.
TestLevel passageScene(float width, float length, int peopleEachWay);
/// Four streets 10 m long meet at the origin. People go from the yard at one's end to another's.
TestLevel crossroadsScene(float width, int people);
/// A corridor 1.8 m wide, from x = -6 to 6, as in the Jülich experiments. Its entrance and exit set
/// the density.
TestLevel experimentScene(float entrance, float exit);

/// 2 m wide and 3 m high.
TestLevel staircaseScene(int up, int down);

/// 200 people in a street 4 m wide, which either turns a right angle at the origin or does not.
TestLevel streetScene(bool turns);

/// People wander between the places of a grid on open ground, at 0.5 to the square metre.
TestLevel openPlazaScene(int people);

/// A city 530 m across, whose people go from crossing to crossing.
TestLevel cityScene(int people);

/// The same city, whose people cross it to any of many shops, while gates open and close.
TestLevel shoppingScene(int people, int shops);

}  // namespace throng::test
