#pragma once

#include "exporters/export.h"
#include "simcore/pack/container.h"
#include "simcore/pack/object_section.h"

namespace throng {

/// The objects that the runtime has a use for, with inheritance worked out and without defaults.
ObjectSection objectsOf(const Level& level);

/// The pack of a level that has no errors, without meshes. The same level always gives the same
/// bytes.
Bytes writePack(const Level& level, std::vector<SectionPtr> baked);

/// The pack that the preview plays, with meshes added or clip data taken out. Neither changes a
/// run.
Result<Bytes> exportPack(const ExportTarget& target, const Compilation& build);

}  // namespace throng
