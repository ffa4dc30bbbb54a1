#pragma once

#include "model/import/worker/scene/import_context.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Reads the default scene of a glTF 2 file. Returns nothing for a file of any other format.
std::optional<SourceScene> readGltf(ImportContext& context);

}  // namespace throng::inline model
