#pragma once

#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng {

/// The objects that levels can share, what uses the selected one, and set-ups to put down.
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

}  // namespace throng
