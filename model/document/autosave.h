#pragma once

#include <QDateTime>

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// A level with its unsaved changes, including its libraries', and the file that it belongs to.
struct Autosave {
  Level level;
  QString path;  ///< Empty for a level that has never been saved.
  QString title;
  QDateTime timeOnDisk;  ///< The file's modification time when it was last read or written.
};

/// Returns a copy that saving the original does not modify, so that any thread may write it.
Level detached(Level level);

/// Writes an autosave, which is a level file with one extra key.
Status writeAutosave(const Autosave& autosave, const QString& path);
Result<Autosave> loadAutosave(const QString& path);

}  // namespace throng::inline model
