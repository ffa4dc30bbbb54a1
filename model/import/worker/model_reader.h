#pragma once

#include "model/import/imported_model.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Reads a model file of any format.
Result<ImportedModel> readModel(const QString& path, ImportAs as);

}  // namespace throng::inline model
