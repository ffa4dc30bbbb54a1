#pragma once

#include <QMenuBar>

#include "editor/app/toolbox.h"
#include "editor/app/transfers.h"
#include "editor/panels/view_bar.h"

// Each of these fills a menu, and gives those of its actions that also belong on a toolbar.

namespace throng {

using Actions = QList<QAction*>;

struct FileActions {
  Actions level;
  Actions transfers;
};
FileActions fillFileMenu(QMenu& menu, LevelFiles& files, Transfers& transfers, QWidget* window);

struct EditActions {
  Actions history;
  Actions objects;  ///< For the selection's own menu, with its separators.
};

EditActions fillEditMenu(QMenu& menu, Session& session, Toolbox& toolbox, Viewport& viewport);

/// Pops up the selection's menu. `part` is a surface of the selected mesh.
void showSelectionMenu(QWidget* window, Session& session, const Actions& actions, QPoint onScreen,
                       std::optional<std::size_t> part);

/// Objects that have no place in the viewport. Gives a menu of those that belong in the library.
QMenu* fillAddMenu(QMenu& menu, Session& session, LevelFiles& files);

struct ViewActions {
  ViewBar::Actions above;
  Actions below;
};

ViewActions fillViewMenu(QMenu& menu, Session& session, Viewport& viewport);

Actions fillPlayMenu(QMenu& menu, Session& session);

}  // namespace throng
