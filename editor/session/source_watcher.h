#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "model/io/file_stamp.h"

namespace throng::inline editor {

/// Signals when files have changed, appeared or gone, once they have been quiet for a moment.
class SourceWatcher : public QObject {
  Q_OBJECT

 public:
  SourceWatcher();

  /// Replaces the set of watched files.
  void watch(const QStringList& paths);

 Q_SIGNALS:
  void changed();

 private:
  void subscribe();
  void compare();

  FileStamps stamps_;
  QFileSystemWatcher watcher_;
  QTimer quiet_;
};

}  // namespace throng::inline editor
