#pragma once

#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {

/// The plaza with one of the editor's set-ups at its origin, facing +Z. People come from "in", at
/// z = 16 and so many a second, and "out" is an exit. Neither is linked to anything.
TestLevel withSetup(const std::string& name, double peopleASecond);

/// The id of the first object with this name.
Id named(const TestLevel& level, const std::string& name);

/// Links these destinations, each to the next.
void chain(TestLevel& level, const Ids& ids);

/// "in" leads to the "Bench", and that to "out". Everyone is of scale 1.
TestLevel benchScene(int people);

/// "in" leads up the "Up escalator" to "out" on the landing, which can have stairs too.
TestLevel escalatorScene(double peopleASecond, bool hasStairs);

/// The crowd, with a wall across x = 0 that only "link" crosses, from x = -2 to x = 2.
TestLevel overTheWall(int people);

/// Gives those who are on a link.
Gauge riders();

}  // namespace throng::test
