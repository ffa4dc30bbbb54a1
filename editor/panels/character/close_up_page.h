#pragma once

#include <QComboBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "editor/panels/character/studio_view.h"

namespace throng::inline editor {

/// Plays a studio level through the runtime, with a checkbox for each pose post-process step.
class CloseUpPage : public QWidget {
 public:
  CloseUpPage();

  /// Rebuilds the studio only if it differs from the last one, or `isStale` says its files changed.
  void showStudio(Level studio, bool isStale);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QWidget* makeTransport();
  QWidget* makeSwitches();
  void setPlaying(bool isPlaying);
  void goTo(double seconds);
  void goToChapter(int chapter);

  BuildService builds_;
  LevelPtr studio_;
  double seconds_ = 0;
  std::uint32_t skipped_ = 0;
  QTimer clock_;
  QElapsedTimer sinceAdvance_;
  StudioView* view_ = new StudioView;
  QComboBox* chapters_ = new QComboBox;
  QComboBox* pace_ = new QComboBox;
  QSlider* time_ = new QSlider(Qt::Horizontal);
  QToolButton* play_;
};

}  // namespace throng::inline editor
