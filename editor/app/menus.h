#pragma once

#include <QMenuBar>

#include "editor/app/exports.h"
#include "editor/app/model_imports.h"
#include "editor/app/toolbox.h"
#include "editor/panels/view_bar.h"
#include "editor/session/event_board.h"

// Each `fill` function fills a menu, and returns the actions that also belong on a toolbar.

namespace throng::inline editor {

using Actions = QList<QAction*>;

struct FileActions {
  Actions level;
  Actions transfers;
};
FileActions fillFileMenu(QMenu& menu, LevelFiles& files, ModelImports& imports, Exports& exports,
                         QWidget* window);

struct EditActions {
  Actions history;
  Actions prefabs;  ///< Edit, apply, revert and unpack.
  Actions objects;  ///< For the selection's context menu, with separators.
};

EditActions fillEditMenu(QMenu& menu, Session& session, Toolbox& toolbox, Viewport& viewport);

/// Adds the commands that duplicate the selection once or many times.
void addDuplicating(QMenu& menu, Session& session);

/// Adds the commands that make a prefab and work on copies. Returns the second kind.
Actions addPrefabCommands(QMenu& menu, Session& session);
/// Asks for a click on the floor, and puts a copy there.
void startPlacingPrefab(Session& session, const QString& path);
/// Adds the submenu that places a copy of a prefab.
QMenu* addPrefabPlacing(QMenu& menu, Session& session, const LevelFiles& files);

/// Pops up the selection's context menu. `part` is a surface of the selected mesh.
void showSelectionMenu(QWidget* window, Session& session, const Actions& actions, QPoint onScreen,
                       std::optional<std::size_t> part);

/// Adds commands that create objects with no position in the viewport. Returns a second menu, of
/// those that belong in the Library panel.
QMenu* fillAddMenu(QMenu& menu, Session& session, LevelFiles& files);

/// Adds the commands for ready-made reactions and hours, and returns those that have a tile.
Actions addLifePresets(QMenu& menu, Session& session);

struct ViewActions {
  ViewBar::Actions above;
  Actions below;
};

ViewActions fillViewMenu(QMenu& menu, Session& session, const LevelFiles& files,
                         Viewport& viewport);

/// Adds the submenu that keeps and recalls camera positions. They are this user's own, for each
/// level.
void addBookmarks(QMenu& menu, Session& session, const LevelFiles& files, Viewport& viewport);

struct PlayActions {
  Actions transport;
  Actions speeds;
  Actions runs;
  Actions followActions;
  EventBoard* events = nullptr;
};

PlayActions fillPlayMenu(QMenu& menu, Session& session, const LevelFiles& files,
                         Viewport& viewport);

/// The actions and menus that the window's toolbars and panels reuse.
struct Menus {
  FileActions file;
  EditActions edit;
  Toolbox::Actions tools;
  QMenu* additions = nullptr;
  std::function<void(const QString&)> placePrefab;
  QMenu* viewMenu = nullptr;
  ViewActions view;
  PlayActions play;
};

/// Adds the submenu of run overlays, and returns its action.
QAction* addLensMenu(QMenu& menu, Scene& scene);

}  // namespace throng::inline editor
