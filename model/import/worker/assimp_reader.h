#pragma once

#include "model/import/imported_model.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Reads a model file, with its nodes' transforms and its unit applied.
Result<ImportedModel> readWithAssimp(const QString& path, ImportAs as);

}  // namespace throng::inline model
