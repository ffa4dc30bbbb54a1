#pragma once

#include "model/import/worker/scene/import_context.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Reads a model in any format but glTF 2.
SourceScene readWithAssimp(ImportContext& context);

}  // namespace throng::inline model
