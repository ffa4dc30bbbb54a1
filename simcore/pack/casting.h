#pragma once

#include "simcore/pack/pack.h"

namespace throng {

/// Works out the pack's repertoires. Its behaviours must still be in order of id.
Status castArchetypes(Pack& pack);

}  // namespace throng
