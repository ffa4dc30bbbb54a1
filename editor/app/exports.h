#pragma once

#include <deque>

#include "editor/app/export_plan.h"

namespace throng::inline editor {

/// Writes the level's exports in the background, as soon as its build is up to date.
class Exports : public QObject {
  Q_OBJECT

 public:
  Exports(Session& session, LevelFiles& files, QWidget* window);

  ExportPlan plan() const;
  void setPlan(ExportPlan plan);
  /// Returns the playhead, where a designer is likely to want an exported animation to start.
  double playhead() const { return session_.preview().playhead(); }
  QString folder() const { return files_.folder(); }

  void showDialog();
  /// Repeats the last export, or shows the dialog if the level has never been exported.
  void exportAgain();
  /// Writes the plan's enabled targets.
  void start();
  void cancel();
  /// Returns true if no export is running, or the designer agrees to stop it.
  bool mayAbandon() const;
  bool isBusy() const { return !waiting_.empty(); }

 Q_SIGNALS:
  void busyChanged();
  /// Emitted from the worker thread.
  void progressed(const QString& stage, float share);
  void finished(throng::ExportFormat format, const throng::Result<std::size_t>& size);

 private:
  bool mayOverwrite(const PlannedExport& entry) const;
  void takeBuild();
  void finish(const Result<std::size_t>& size);

  Session& session_;
  LevelFiles& files_;
  QWidget* window_;
  QString levelPath_;
  QWidget* dialog_ = nullptr;       ///< Null unless the dialog is open.
  std::optional<ExportPlan> plan_;  ///< Empty until it is set for this level.
  std::deque<ExportTarget> waiting_;
  bool needsBuild_ = false;
  QStringList written_;
  std::string failures_;
  ParallelFor parallelFor_ = threadPool();
  Worker worker_;
};

/// Formats a size, such as "1.2 MB".
QString sizeInWords(std::size_t bytes);

}  // namespace throng::inline editor
