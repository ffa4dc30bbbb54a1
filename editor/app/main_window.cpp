#include "editor/app/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>

#include "editor/app/command_palette.h"
#include "editor/app/preferences.h"
#include "editor/app/replays.h"
#include "editor/app/welcome.h"
#include "editor/panels/bottom_panel.h"
#include "editor/panels/inspector.h"
#include "editor/panels/library_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/run/timeline.h"
#include "editor/panels/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/io/recording_file.h"

namespace throng {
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

/// Empty unless it is one file on this machine.
QString fileIn(const QMimeData& data) {
  return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

}  // namespace

MainWindow::MainWindow(Session& session) : session_(session), viewport_(new Viewport(session)) {
  connectStatusBar();
  const FileActions file =
      fillFileMenu(*menuBar()->addMenu("&File"), files_, imports_, exports_, this);
  const EditActions edit =
      fillEditMenu(*menuBar()->addMenu("&Edit"), session, toolbox_, *viewport_);
  const Toolbox::Actions tools = toolbox_.fillMenu(*menuBar()->addMenu("&Tools"));
  QMenu* additions = fillAddMenu(*menuBar()->addMenu("&Add"), session, files_);
  QMenu& viewMenu = *menuBar()->addMenu("&View");
  ViewActions view = fillViewMenu(viewMenu, session, *viewport_);
  const PlayActions play = fillPlayMenu(*menuBar()->addMenu("&Play"), session, files_, *viewport_);
  fillHelpMenu(*menuBar()->addMenu("&Help"));

  addToolBar(file, edit, tools.tools);
  view.above.gizmos = tools.gizmos;
  setCentralWidget(
      stacked({new ViewBar(session, *viewport_, view.above), viewport_, new Timeline(session),
               new TransportBar(session, play.transport, play.speeds, play.runs + view.below)},
              viewport_));
  addPanels(viewMenu, new LibraryPanel(session, additions, tools.setups),
            new Inspector(session, play.chases));
  setContextMenuPolicy(Qt::NoContextMenu);
  setAcceptDrops(true);
  QCoreApplication::instance()->installEventFilter(this);
  resize(QSize(1600, 940).boundedTo(screen()->availableSize()));

  connect(&session, &Session::menuRequested, this,
          [this, edit](QPoint onScreen, std::optional<std::size_t> part) {
            showSelectionMenu(this, session_, edit.objects, onScreen, part);
          });
  connect(&session.document(), &Document::aboutToReplace, &toolbox_, &Toolbox::cancelGesture);
  connect(&files_, &LevelFiles::titleChanged, this, &MainWindow::showTitle);
  connect(&files_, &LevelFiles::titleChanged, this,
          [this] { findChild<ProblemList*>()->setFile(files_.path()); });
  connect(&session.document(), &Document::settled, this, &MainWindow::showTitle);
  connect(&session, &Session::levelArrived, this, [this] { viewport_->frame({}); });
  files_.createEmpty();
  viewport_->setFocus();
}

bool MainWindow::isBusy() const {
  return imports_.isBusy() || exports_.isBusy() || session_.builds().isBusy() ||
         session_.preview().isCatchingUp();
}

void MainWindow::rememberLayout() {
  keepsLayout_ = true;
  restoreGeometry(preferences().value("geometry").toByteArray());
  restoreState(preferences().value("layout").toByteArray());
}

void MainWindow::showWelcome() {
  if (findChild<QWidget*>("welcome") == nullptr) {
    new Welcome(files_, viewport_);
  }
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  // While a list has dropped down, the keys are its own and are not shortcuts.
  if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr) {
    event->accept();
  }
  return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  toolbox_.cancelGesture();
  event->setAccepted(files_.mayDiscard());
  if (event->isAccepted() && keepsLayout_) {
    // The next run starts on the first tab, so it should have that tab's height.
    findChild<BottomPanel*>()->setCurrentIndex(0);
    layout()->activate();
    preferences().setValue("geometry", saveGeometry());
    preferences().setValue("layout", saveState());
  }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(!fileIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  // The program that it came from is kept waiting until this returns.
  QTimer::singleShot(0, this, [this, path = fileIn(*event->mimeData())] {
    if (path.endsWith(".throng", Qt::CaseInsensitive)) {
      files_.openInstead(path);
    } else if (path.endsWith(recordingExtension, Qt::CaseInsensitive)) {
      replayRecording(session_, path, this);
    } else {
      imports_.importMesh(path);
    }
  });
}

void MainWindow::addPanels(QMenu& menu, QWidget* library, QWidget* inspector) {
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  addPanel("Outliner", new Outliner(session_), Qt::LeftDockWidgetArea, menu);
  addPanel("Library", library, Qt::LeftDockWidgetArea, menu);
  addPanel("Inspector", inspector, Qt::RightDockWidgetArea, menu);
  auto* tabs = new BottomPanel(session_);
  QDockWidget* bottom = addPanel("Bottom panel", tabs, Qt::BottomDockWidgetArea, menu);
  bottom->titleBarWidget()->deleteLater();
  bottom->setTitleBarWidget(new QWidget);
  connect(tabs, &BottomPanel::heightWanted, this, [this, bottom](int pixels) {
    resizeDocks({bottom}, {std::min(pixels, height() / 2)}, Qt::Vertical);
  });
  for (int tab = 0; tab < tabs->count(); ++tab) {
    addCommand(menu,
               {tabs->tabText(tab) + " tab", {}, {QKeySequence(QString("Ctrl+%1").arg(tab + 1))}},
               [=] {
                 bottom->show();
                 tabs->setCurrentIndex(tab);
               });
  }
  addCommand(menu, {"&Reset the layout"}, [this, usual = saveState()] { restoreState(usual); });
}

QDockWidget* MainWindow::addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                  QMenu& menu) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(title);
  dock->setTitleBarWidget(makeLabel(title, "title"));
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  addDockWidget(area, dock);
  menu.addAction(dock->toggleViewAction());
  return dock;
}

void MainWindow::addToolBar(const FileActions& file, const EditActions& edit,
                            const Actions& tools) {
  QToolBar* bar = QMainWindow::addToolBar("Tools");
  bar->setObjectName("tools");
  bar->setMovable(false);
  bar->setIconSize({18, 18});
  const auto addGroup = [bar](const Actions& actions, Qt::ToolButtonStyle style) {
    for (QAction* action : actions) {
      bar->addAction(action);
      qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
    }
  };
  addGroup(file.level + edit.history, Qt::ToolButtonIconOnly);
  bar->addSeparator();
  addGroup(tools, Qt::ToolButtonTextBesideIcon);
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  bar->addWidget(gap);
  addGroup(file.transfers, Qt::ToolButtonTextBesideIcon);
}

void MainWindow::fillHelpMenu(QMenu& menu) {
  auto* palette = new CommandPalette(session_, this);
  addCommand(menu, {"&Find a command or object", icon("search"), keys("Ctrl+Shift+P")},
             [palette] { palette->open(); });
  addCommand(menu, {"&Welcome"}, [this] { showWelcome(); });
}

void MainWindow::connectStatusBar() {
  setStatusBar(status_);
  BuildService& builds = session_.builds();
  const auto showBusy = [this] {
    status_->setBusy(imports_.isBusy() || exports_.isBusy() || session_.builds().isBusy());
  };
  connect(&toolbox_, &Toolbox::hintChanged, status_, &StatusBar::setHint);
  connect(&session_, &Session::said, status_, &StatusBar::showNotice);
  connect(&builds, &BuildService::busyChanged, &imports_, showBusy);
  connect(&builds, &BuildService::progressed, status_, &StatusBar::setProgress);
  connect(&imports_, &ModelImports::busyChanged, &imports_, showBusy);
  connect(&imports_, &ModelImports::progressed, status_, &StatusBar::setProgress);
  connect(&exports_, &Exports::busyChanged, &exports_, showBusy);
  connect(&exports_, &Exports::progressed, status_, &StatusBar::setProgress);
  connect(status_, &StatusBar::cancelRequested, this, [this] {
    imports_.cancel();
    exports_.cancel();
    session_.builds().cancel();
    session_.say("Cancelled. The preview is out of date until the next edit, or Play.");
  });
}

void MainWindow::showTitle() {
  setWindowTitle(files_.title() + "[*] – Throng");
  setWindowModified(session_.document().isModified());
}

}  // namespace throng
