#pragma once

#include "simcore/pack/pack.h"

namespace throng {

/// Gives the pack an `AnimSet` for each archetype.
Status buildAnimSets(Pack& pack);

/// Widens the circle that others keep out of, so that it takes in most of a long body.
void allowForLength(Archetype& archetype, const Pack& pack);

}  // namespace throng
