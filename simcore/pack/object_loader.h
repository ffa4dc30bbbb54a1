#pragma once

#include "simcore/pack/object_section.h"
#include "simcore/pack/pack.h"

namespace throng {

/// Puts checked objects in the pack's arrays, with their references turned into indices.
Status loadObjects(const ObjectSection& section, Pack& pack);

}  // namespace throng
