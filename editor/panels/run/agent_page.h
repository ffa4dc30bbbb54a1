#pragma once

#include <QLabel>
#include <QScrollArea>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Shows what the selected agent is doing, and its history, the latest first.
class AgentPage : public QScrollArea {
 public:
  AgentPage(Session& session, const QList<QAction*>& followActions);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  Session& session_;
  QLabel* account_;
  QLabel* story_;
};

/// Joins the sentences, one on each line.
QString linesOf(const Sentences& sentences);

}  // namespace throng::inline editor
