#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/session/session.h"
#include "model/analysis/checks.h"

namespace throng {

/// Runs the level's checks over many seeds. A click on a failure opens it at its seed and moment.
class CheckPanel : public QWidget {
  Q_OBJECT

 public:
  explicit CheckPanel(Session& session);

 Q_SIGNALS:
  /// From any thread.
  void progressed(float share);

 private:
  void open(const QTreeWidgetItem* item);
  void startOrStop();
  void start();
  void stop();
  void showTrials(const std::vector<Trial>& trials);

  Session& session_;
  QPushButton* run_ = new QPushButton("Run");
  QComboBox* seeds_ = new QComboBox;
  QLabel* status_;
  QTreeWidget* results_ = new QTreeWidget;
  std::vector<Verdict> failures_;
  LevelPtr checked_;
  bool isWaiting_ = false;  ///< For the build.
  bool isRunning_ = false;
  Worker worker_;
};

}  // namespace throng
