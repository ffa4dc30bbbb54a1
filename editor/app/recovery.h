#pragma once

#include <QLockFile>
#include <QTimer>

#include "editor/app/level_files.h"
#include "editor/preview/worker.h"

namespace throng {

/// Keeps a copy of unsaved changes on disk, about a second behind, and offers the copies that
/// editors which crashed have left. Its own goes when it does.
class Recovery : public QObject {
 public:
  Recovery(Session& session, LevelFiles& files, QWidget* window);

  static QString folder();

  /// Asks about each, the newest first, until one is taken. True when one is.
  bool offerLeftovers();

 private:
  /// While its lock is held, other editors leave the copy alone.
  struct Copy {
    explicit Copy(const QString& file) : path(file), lock(file + ".lock") {
      lock.setStaleLockTime(0);
    }
    Copy(const Copy&) = delete;
    Copy& operator=(const Copy&) = delete;
    ~Copy();

    QString path;
    QLockFile lock;
  };

  bool offer(const QString& path);
  void update();

  Session& session_;
  LevelFiles& files_;
  QWidget* window_;
  std::unique_ptr<Copy> copy_;
  bool hasComplained_ = false;
  QTimer delay_;
  Worker writer_;
};

}  // namespace throng
