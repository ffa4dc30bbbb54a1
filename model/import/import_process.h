#pragma once

#include <QDeadlineTimer>

#include "model/import/imported_model.h"
#include "model/io/job.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// What the helper prints as it starts to decode a texture, which can take long for a small file.
constexpr char textureStarted = '\a';

/// Runs `throng-import` on a file, so that a crash or a hang in a reader fails only this import.
/// The deadline moves on whenever the helper starts on a texture.
Result<ImportedModel> importInChildProcess(const QString& path, ImportAs as, const Job& job,
                                           QDeadlineTimer& deadline);

}  // namespace throng::inline model
