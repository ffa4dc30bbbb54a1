#pragma once

#include <QComboBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "editor/panels/character/studio_view.h"

namespace throng {

/// Plays a studio level through the game's own runtime, with a switch for each step of a close-up.
class CloseUpPage : public QWidget {
 public:
  CloseUpPage();

  /// It is built again only if it differs from the last, or `isStale` says that its files have.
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

}  // namespace throng
