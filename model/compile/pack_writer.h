#pragma once

#include "model/document/level.h"
#include "model/geometry/geometry_instances.h"
#include "simcore/pack/container.h"
#include "simcore/pack/object_section.h"

namespace throng::inline model {

/// Returns the objects that the runtime uses, with inheritance resolved and without defaults.
ObjectSection objectsOf(const Level& level);

/// Returns the pack, without meshes, of a level that has no errors. The same level always gives the
/// same bytes.
Bytes writePack(const Level& level, std::vector<SectionPtr> baked,
                std::span<const GeometryInstance> geometry = {});

}  // namespace throng::inline model
