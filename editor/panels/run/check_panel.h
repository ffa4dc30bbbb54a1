#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/session/session.h"
#include "model/analysis/checks.h"

namespace throng::inline editor {

/// Runs the level's checks over many seeds. A click on a failure opens it at its seed and moment.
class CheckPanel : public QWidget {
  Q_OBJECT

 public:
  explicit CheckPanel(Session& session);

 Q_SIGNALS:
  /// May be emitted from any thread.
  void progressed(float share);

 private:
  void open(const QTreeWidgetItem* item);
  void startOrStop();
  void start();
  void stop();
  void showRuns(const std::vector<CheckRun>& runs);

  Session& session_;
  QPushButton* run_ = new QPushButton("Run");
  QComboBox* seeds_ = new QComboBox;
  QLabel* status_;
  QTreeWidget* results_ = new QTreeWidget;
  std::vector<Verdict> failures_;
  LevelPtr checked_;
  bool isWaiting_ = false;  ///< Whether the checks are waiting for the build.
  bool isRunning_ = false;
  Worker worker_;
};

}  // namespace throng::inline editor
