#pragma once

#include <QDeadlineTimer>

#include "model/import/imported_model.h"
#include "model/io/job.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Runs `throng-import` on a file, so that a crash or a hang in Assimp fails only this import.
Result<ImportedModel> importInChildProcess(const QString& path, ImportAs as, const Job& job,
                                           QDeadlineTimer deadline);

}  // namespace throng::inline model
