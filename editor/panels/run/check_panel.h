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
 public:
  explicit CheckPanel(Session& session);

 private:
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
