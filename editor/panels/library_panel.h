#pragma once

#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QTreeWidget>

#include "editor/panels/prefab_shelf.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// Has a page of prefabs to place, and a page of the objects that levels can share, with the users
/// of the selected one.
class LibraryPanel : public QTabWidget {
 public:
  LibraryPanel(Session& session, QMenu* additions, const QList<QAction*>& setups,
               const PrefabShelf::Placer& place);

  QSize sizeHint() const override { return {250, 440}; }

 private:
  void showUsers();

  Session& session_;
  QLabel* usersTitle_;
  QTreeWidget* users_ = new QTreeWidget;
};

}  // namespace throng::inline editor
