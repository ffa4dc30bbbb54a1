#pragma once

#include "model/populate/ground_grid.h"
#include "model/populate/survey.h"

namespace throng::inline model {

/// Finds a survey's districts, entrances and streets.
void divideGround(const GroundGrid& grid, std::uint64_t seed, Survey& survey);

}  // namespace throng::inline model
