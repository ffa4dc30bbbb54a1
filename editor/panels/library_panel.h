#pragma once

#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Lists the objects that levels can share, the users of the selected one, and set-ups to place.
class LibraryPanel : public QWidget {
 public:
  LibraryPanel(Session& session, QMenu* additions, const QList<QAction*>& setups);

  QSize sizeHint() const override { return {250, 380}; }

 private:
  void showUsers();

  Session& session_;
  QTreeWidget* tree_ = nullptr;
  QLabel* usersTitle_;
  QTreeWidget* users_ = new QTreeWidget;
  QWidget* setups_ = new QWidget;
};

}  // namespace throng::inline editor
