#pragma once

#include <QMenuBar>

#include "editor/app/toolbox.h"
#include "editor/app/transfers.h"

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
  Actions links;
};
EditActions fillEditMenu(QMenu& menu, Session& session, Toolbox& toolbox);

/// Objects that have no place in the viewport.
void fillAddMenu(QMenu& menu, Session& session);

Actions fillViewMenu(QMenu& menu, Session& session, Viewport& viewport);
Actions fillPlayMenu(QMenu& menu, Session& session);

}  // namespace throng
