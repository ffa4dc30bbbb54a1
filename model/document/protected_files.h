#pragma once

#include <QStringList>

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Returns the absolute path of every file that the level's properties name.
QStringList filesNamedBy(const Level& level);

/// Fails if writing to `path` would replace one of `sources`, which are the files that a level
/// uses.
Status checkNotASource(const QString& path, const QStringList& sources);

/// Fails if writing an output to `path` would replace any level or library, or one of `sources`.
Status checkOutputPath(const QString& path, const QStringList& sources);

}  // namespace throng::inline model
