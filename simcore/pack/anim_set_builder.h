#pragma once

#include "simcore/pack/pack.h"

namespace throng {

/// Gives the pack an `AnimSet` for each archetype.
Status buildAnimSets(Pack& pack);

}  // namespace throng
