#pragma once

#include <QLabel>
#include <QToolBar>
#include <QToolButton>

#include "editor/session/session.h"

namespace throng::inline editor {

/// The preview's playback controls, clock and status.
class TransportBar : public QToolBar {
 public:
  TransportBar(Session& session, const QList<QAction*>& playActions, const QList<QAction*>& speeds,
               const QList<QAction*>& viewActions);

 private:
  void addHourButton();
  void showFrame();

  Session& session_;
  QLabel* clock_;
  QLabel* details_;
  QToolButton* hour_ = new QToolButton;
};

}  // namespace throng::inline editor
