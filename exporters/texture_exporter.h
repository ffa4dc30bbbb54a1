#pragma once

#include "exporters/export.h"

namespace throng::inline exporters {

/// Exports each character that an archetype uses: its clips' skinning matrices as an OpenEXR image,
/// and its mesh as glTF. The last file is the manifest, which follows
/// resources/schemas/textures.schema.json.
Result<ExportedFiles> exportTextures(const ExportTarget& target, const Compilation& build,
                                     const Job& job);

}  // namespace throng::inline exporters
