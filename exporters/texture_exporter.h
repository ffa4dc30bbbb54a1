#pragma once

#include "exporters/export.h"

namespace throng {

/// For each character that an archetype uses, its clips' skinning matrices as an OpenEXR image and
/// its mesh as glTF. Last comes the manifest of resources/schemas/textures.schema.json.
Result<ExportedFiles> exportTextures(const ExportTarget& target, const Compilation& build,
                                     const Job& job);

}  // namespace throng
