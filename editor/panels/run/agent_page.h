#pragma once

#include <QLabel>
#include <QScrollArea>

#include "editor/session/session.h"

namespace throng {

/// What the selected person is doing, and its history from the latest back.
class AgentPage : public QScrollArea {
 public:
  AgentPage(Session& session, const QList<QAction*>& chases);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  Session& session_;
  QLabel* account_;
  QLabel* story_;
};

/// One on each line.
QString linesOf(const Sentences& sentences);

}  // namespace throng
