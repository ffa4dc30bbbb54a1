#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// What the players can see. Each takes the place of someone's feet. With no players, everything
// is seen and nothing need be hidden.

/// Metres, for a figure of scale 1.
constexpr float headHeight = 1.7F;

bool isInCone(const PlayerState& player, Vec3 point, float extraDegrees = 0);
bool hasSightLine(const Simulation& sim, const PlayerState& player, Vec3 feet,
                  float height = headHeight);

/// Whether a head there is inside a player's view, with a clear line to it.
bool isVisible(const Simulation& sim, Vec3 feet, float height = headHeight);

/// Whether a whole person can appear or vanish there unnoticed, even if a player moves or turns a
/// little.
bool isSafelyHidden(const Simulation& sim, Vec3 feet, float height = headHeight);

/// Whether a wall stands between two people.
bool isWallBetween(const Simulation& sim, Vec3 a, Vec3 b);

}  // namespace throng
