#pragma once

#include "model/document/level.h"
#include "simcore/pack/container.h"

namespace throng {

/// The pack of a level that has no errors. The same level always gives the same bytes.
Bytes writePack(const Level& level, std::vector<SectionPtr> baked);

}  // namespace throng
