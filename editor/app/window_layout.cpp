#include "editor/app/window_layout.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>

#include "editor/app/solo_view.h"
#include "editor/panels/bottom_panel.h"
#include "editor/panels/inspector.h"
#include "editor/panels/library_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/run/timeline.h"
#include "editor/panels/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> widgets, QWidget* main) {
  auto* all = new QWidget;
  auto* layout = new QVBoxLayout(all);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  for (QWidget* widget : widgets) {
    layout->addWidget(widget, widget == main ? 1 : 0);
  }
  all->setFocusProxy(main);
  return all;
}

QDockWidget* addDock(QMainWindow& window, const QString& title, QWidget* panel,
                     Qt::DockWidgetArea area, QMenu& menu) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(title);
  dock->setTitleBarWidget(makeLabel(title, "title"));
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  window.addDockWidget(area, dock);
  menu.addAction(dock->toggleViewAction());
  return dock;
}

/// A panel with tabs needs no title.
void dropTitle(QDockWidget& dock) {
  dock.titleBarWidget()->deleteLater();
  dock.setTitleBarWidget(new QWidget);
}

BottomPanel* addBottomPanel(QMainWindow& window, Session& session, EventBoard& events,
                            QMenu& menu) {
  auto* tabs = new BottomPanel(session, events);
  QDockWidget* dock = addDock(window, "Bottom panel", tabs, Qt::BottomDockWidgetArea, menu);
  dropTitle(*dock);
  QObject::connect(tabs, &BottomPanel::heightWanted, &window, [&window, dock](int pixels) {
    if (window.centralWidget()->isVisible()) {
      window.resizeDocks({dock}, {std::min(pixels, window.height() / 2)}, Qt::Vertical);
    }
  });
  for (int tab = 0; tab < tabs->count(); ++tab) {
    addCommand(menu,
               {tabs->tabText(tab) + " tab", {}, {QKeySequence(QString("Ctrl+%1").arg(tab + 1))}},
               [=] {
                 dock->show();
                 tabs->setCurrentIndex(tab);
               });
  }
  return tabs;
}

void addSoloViews(QMainWindow& window, SoloView& solo, BottomPanel* tabs, QWidget* inspector,
                  QMenu& menu) {
  QWidget* viewport = window.centralWidget()->focusProxy();
  menu.addSeparator();
  addCommand(menu, {"The viewport &alone", {}, keys("F11")}, [&solo, viewport] {
    solo.toggle({viewport});
    viewport->setFocus();
    if (solo.isOn()) {
      QToolTip::showText(viewport->window()->mapToGlobal(QPoint(12, 0)),
                         "F11 brings the panels back.", viewport, {}, 2500);
    }
  });
  QAction* fill = addCommand(
      menu, {"Fill the window with the &bottom panel", icon("expand"), keys("Shift+F11")},
      [&window, &solo, tabs, inspector] {
        solo.toggle({tabs, inspector, window.menuBar(), window.statusBar()});
      });
  QToolButton* corner = makeSmallButton("expand", {});
  corner->setDefaultAction(fill);
  tabs->setCornerWidget(corner, Qt::BottomRightCorner);
}

}  // namespace

void addToolBar(QMainWindow& window, const Menus& menus) {
  QToolBar* bar = window.addToolBar("Tools");
  bar->setObjectName("tools");
  bar->setMovable(false);
  bar->setIconSize({18, 18});
  auto* overflow = bar->findChild<QToolButton*>("qt_toolbar_ext_button");
  overflow->setIcon(icon("unfolded"));
  overflow->setToolTip("More tools");
  const auto addGroup = [bar](const Actions& actions, Qt::ToolButtonStyle style) {
    for (QAction* action : actions) {
      bar->addAction(action);
      qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
    }
  };
  addGroup(menus.file.level + menus.edit.history, Qt::ToolButtonIconOnly);
  bar->addSeparator();
  addGroup(menus.tools.tools, Qt::ToolButtonTextBesideIcon);
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  bar->addWidget(gap);
  addGroup(menus.file.transfers, Qt::ToolButtonTextBesideIcon);
}

void addViewport(QMainWindow& window, Session& session, Viewport* viewport, const Menus& menus) {
  ViewBar::Actions above = menus.view.above;
  above.gizmos = menus.tools.gizmos;
  above.closePrefab = menus.edit.prefabs.front();
  const PlayActions& play = menus.play;
  window.setCentralWidget(stacked(
      {new ViewBar(session, *viewport, above), viewport, new Timeline(session),
       new TransportBar(session, play.transport, play.speeds, play.runs + menus.view.below)},
      viewport));
}

void addPanels(QMainWindow& window, Session& session, const Menus& menus, SoloView& solo) {
  QMenu& menu = *menus.viewMenu;
  window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  addDock(window, "Outliner", new Outliner(session), Qt::LeftDockWidgetArea, menu);
  QDockWidget* library =
      addDock(window, "Library",
              new LibraryPanel(session, menus.additions, menus.tools.setups, menus.placePrefab),
              Qt::LeftDockWidgetArea, menu);
  dropTitle(*library);
  auto* inspector = new Inspector(session, menus.play.followActions, menus.edit.prefabs);
  addDock(window, "Inspector", inspector, Qt::RightDockWidgetArea, menu);
  addSoloViews(window, solo, addBottomPanel(window, session, *menus.play.events, menu), inspector,
               menu);
  addCommand(menu, {"&Reset the layout"}, [&window, &solo, usual = window.saveState()] {
    solo.end();
    window.restoreState(usual);
  });
}

}  // namespace throng::inline editor
