#pragma once

#include <QMainWindow>

#include "editor/app/menus.h"
#include "editor/app/solo_view.h"

namespace throng::inline editor {

void addToolBar(QMainWindow& window, const Menus& menus);

/// Sets the central widget: the viewport, its bar above, and the timeline and transport bar below.
void addViewport(QMainWindow& window, Session& session, Viewport* viewport, const Menus& menus);

/// Docks the panels round the viewport, each with an entry in the View menu.
void addPanels(QMainWindow& window, Session& session, const Menus& menus, SoloView& solo);

}  // namespace throng::inline editor
