#pragma once

#include <QDateTime>

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng {

/// A level with unsaved changes, those of its libraries too, and the file that it belongs to.
struct Rescue {
  Level level;
  QString path;  ///< Empty for a level that has never been saved.
  QString title;
  QDateTime timeOnDisk;  ///< Of the file, when it was last read or written.
};

/// A copy that saving the original leaves alone, so that any thread may write it.
Level detached(Level level);

/// A rescue's file is a level's, with one more key.
Status saveRescue(const Rescue& rescue, const QString& path);
Result<Rescue> loadRescue(const QString& path);

}  // namespace throng
