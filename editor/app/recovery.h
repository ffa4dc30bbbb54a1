#pragma once

#include <QLockFile>
#include <QTimer>

#include "editor/app/level_files.h"
#include "editor/preview/worker.h"

namespace throng::inline editor {

/// Autosaves unsaved changes, about a second behind, and offers to recover the autosaves of editors
/// that crashed. The destructor deletes this editor's autosave.
class Recovery : public QObject {
 public:
  Recovery(Session& session, LevelFiles& files, QWidget* window);

  static QString folder();

  /// Offers each leftover autosave, the newest first. Returns true once one is recovered.
  bool offerLeftovers();

 private:
  /// An autosave file. While its lock is held, other editors leave it alone.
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

}  // namespace throng::inline editor
