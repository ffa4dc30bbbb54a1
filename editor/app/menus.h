#pragma once

#include <QMenuBar>

#include "editor/app/exports.h"
#include "editor/app/model_imports.h"
#include "editor/app/toolbox.h"
#include "editor/panels/view_bar.h"

// Each of these fills a menu, and gives those of its actions that also belong on a toolbar.

namespace throng {

using Actions = QList<QAction*>;

struct FileActions {
  Actions level;
  Actions transfers;
};
FileActions fillFileMenu(QMenu& menu, LevelFiles& files, ModelImports& imports, Exports& exports,
                         QWidget* window);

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

struct PlayActions {
  Actions transport;
  Actions speeds;
  Actions runs;
  Actions chases;
};

PlayActions fillPlayMenu(QMenu& menu, Session& session, const LevelFiles& files,
                         Viewport& viewport);

/// What the window's bars and panels take from its menus.
struct Menus {
  FileActions file;
  EditActions edit;
  Toolbox::Actions tools;
  QMenu* additions = nullptr;
  QMenu* viewMenu = nullptr;
  ViewActions view;
  PlayActions play;
};

/// Adds a menu of what can be shown about a run, and gives its action.
QAction* addLensMenu(QMenu& menu, Scene& scene);

}  // namespace throng
