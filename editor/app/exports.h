#pragma once

#include <deque>

#include "editor/app/export_plan.h"

namespace throng {

/// Writes the level's exports in the background, as soon as its build is up to date.
class Exports : public QObject {
  Q_OBJECT

 public:
  Exports(Session& session, LevelFiles& files, QWidget* window);

  ExportPlan plan() const;
  void setPlan(ExportPlan plan);
  /// The playhead, at which a designer is likely to want a stretch to start.
  double playhead() const { return session_.preview().playhead(); }
  QString folder() const { return files_.folder(); }

  void showDialog();
  /// Shows the dialog instead, until the level has been exported once.
  void exportAgain();
  /// Writes those of the plan's targets that are on.
  void start();
  void cancel();
  /// Asks, while an export is under way.
  bool mayAbandon() const;
  bool isBusy() const { return !waiting_.empty(); }

 Q_SIGNALS:
  void busyChanged();
  /// Sent from the background.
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
  QWidget* dialog_ = nullptr;       ///< While it is open.
  std::optional<ExportPlan> plan_;  ///< Once it has been set for this level.
  std::deque<ExportTarget> waiting_;
  bool needsBuild_ = false;
  QStringList written_;
  std::string failures_;
  ParallelFor parallelFor_ = threadPool();
  Worker worker_;
};

/// Such as "1.2 MB".
QString sizeInWords(std::size_t bytes);

}  // namespace throng
