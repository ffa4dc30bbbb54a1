#pragma once

#include <QMainWindow>

#include "editor/app/menus.h"

namespace throng {

void addToolBar(QMainWindow& window, const Menus& menus);

/// In the middle, with its bar above and the timeline and the transport below.
void addViewport(QMainWindow& window, Session& session, Viewport* viewport, const Menus& menus);

/// Round the viewport, each with its entry in the View menu.
void addPanels(QMainWindow& window, Session& session, const Menus& menus);

}  // namespace throng
