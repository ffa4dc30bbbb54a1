#pragma once

#include "model/compile/compiler.h"
#include "tests/support/motion_meter.h"

namespace throng::bench {

/// Debian's DetourCrowd, with its demo's flags and medium quality, on the level's navmesh. It takes
/// over the people whom Throng has spawned after a third of a second, with their paces and goals,
/// and sends them on along the level's links.
std::unique_ptr<test::Walkers> startDetourCrowd(const Compilation& level, std::uint64_t seed);

}  // namespace throng::bench
