#pragma once

#include "exporters/export.h"

namespace throng::inline exporters {

/// Exports the pack that the preview plays, optionally with meshes added or clip data removed.
/// Neither option changes a run.
Result<Bytes> exportPack(const ExportTarget& target, const Compilation& build);

}  // namespace throng::inline exporters
