#pragma once

#include "tests/support/run.h"
#include "tests/support/test_level.h"

namespace throng::test {

// Scenes on the plaza with areas, lanes, routes, persons and vehicles.

/// People go both ways between "west" and "east", 50 m apart. "lane" is 3 m wide, and lies 6 m to
/// the +Z side of the straight way.
TestLevel pavement();
/// "guard", of the archetype "soldier", goes round "beat", a rectangle 36 m by 20 m.
TestLevel patrol();
/// "cart" goes round "road", the same rectangle.
TestLevel cartRound();
/// Adds "square", 50 m by 32 m, with so many people to a square metre.
TestLevel withSquareOf(TestLevel level, double density);

/// Returns the metres from a point to the line of a route.
float distanceToRoute(const DrawnRoute& route, Vec3 point);
/// Returns the least gap between anyone's middle and a vehicle, which is negative inside one.
float leastGapToVehicles(const World& world);

}  // namespace throng::test
