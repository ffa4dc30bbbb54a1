#include "editor/app/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLayout>
#include <QMimeData>
#include <QScreen>

#include "editor/app/command_palette.h"
#include "editor/app/disk_notice.h"
#include "editor/app/preferences.h"
#include "editor/app/replays.h"
#include "editor/app/welcome.h"
#include "editor/app/window_layout.h"
#include "editor/panels/bottom_panel.h"
#include "editor/panels/problem_list.h"
#include "editor/style/icons.h"
#include "editor/style/type_look.h"
#include "model/io/recording_file.h"

namespace throng::inline editor {
namespace {

/// Returns the dragged file's path, or an empty string unless there is exactly one local file.
QString fileIn(const QMimeData& data) {
  return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

}  // namespace

MainWindow::MainWindow(Session& session) : session_(session), viewport_(new Viewport(session)) {
  connectStatusBar();
  const Menus menus = fillMenus();
  throng::addToolBar(*this, menus);
  addViewport(*this, session, viewport_, menus);
  addPanels(*this, session, menus, solo_);
  new DiskNotice(files_, viewport_);
  followSession(menus);

  setContextMenuPolicy(Qt::NoContextMenu);
  setAcceptDrops(true);
  QCoreApplication::instance()->installEventFilter(this);
  resize(QSize(1600, 940).boundedTo(screen()->availableSize()));
  files_.createEmpty();
  viewport_->setFocus();
}

bool MainWindow::isBusy() const {
  return imports_.isBusy() || populating_.isBusy() || exports_.isBusy() ||
         session_.builds().isBusy() || session_.builds().isTryingFixes() ||
         session_.preview().isCatchingUp();
}

void MainWindow::rememberLayout() {
  keepsLayout_ = true;
  restoreGeometry(preferences().value("geometry").toByteArray());
  restoreState(preferences().value("layout").toByteArray());
}

void MainWindow::showWelcome() {
  if (findChild<QWidget*>("welcome") == nullptr) {
    new Welcome(files_, this);
  }
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  // While a popup is open, keys go to it and do not trigger shortcuts.
  if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr) {
    event->accept();
  }
  return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  toolbox_.cancelGesture();
  event->setAccepted(exports_.mayAbandon() && files_.mayDiscard());
  if (event->isAccepted() && keepsLayout_) {
    solo_.end();
    // The editor starts on the first tab, so save the layout with that tab's height.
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
  // Deferred, because the drag's source program is blocked until this returns.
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

Menus MainWindow::fillMenus() {
  QMenuBar& bar = *menuBar();
  Menus menus;
  menus.file = fillFileMenu(*bar.addMenu("&File"), files_, imports_, exports_, this);
  menus.edit = fillEditMenu(*bar.addMenu("&Edit"), session_, toolbox_, *viewport_);
  menus.tools = toolbox_.fillMenu(*bar.addMenu("&Tools"));
  QMenu& additions = *bar.addMenu("&Add");
  menus.tools.setups.prepend(addCommand(
      additions, {"&Populate…", icon("crowd", lookOf(Area::typeName).color), keys("Ctrl+Shift+A")},
      [this] { populating_.start(true); }));
  menus.tools.setups.front()->setToolTip(
      "Lays out areas, lanes and entrances over the level's main ground.");
  connect(&imports_, &ModelImports::populateRequested, this, [this] { populating_.start(false); });
  menus.tools.setups << addLifePresets(additions, session_);
  additions.addSeparator();
  menus.additions = fillAddMenu(additions, session_, files_);
  menus.placePrefab = [this](const QString& path) { startPlacingPrefab(session_, path); };
  menus.viewMenu = bar.addMenu("&View");
  menus.view = fillViewMenu(*menus.viewMenu, session_, files_, *viewport_);
  menus.play = fillPlayMenu(*bar.addMenu("&Play"), session_, files_, *viewport_);

  QMenu& help = *bar.addMenu("&Help");
  auto* palette = new CommandPalette(session_, this);
  addCommand(help,
             {"&Find a command, object or person", icon("search"), keys("Ctrl+Shift+P; Ctrl+F")},
             [palette] { palette->open(); });
  addCommand(help, {"&Welcome"}, [this] { showWelcome(); });
  return menus;
}

void MainWindow::followSession(const Menus& menus) {
  connect(&session_, &Session::menuRequested, this,
          [this, actions = menus.edit.objects](QPoint onScreen, std::optional<std::size_t> part) {
            showSelectionMenu(this, session_, actions, onScreen, part);
          });
  connect(&session_.document(), &Document::aboutToReplace, &toolbox_, &Toolbox::cancelGesture);
  connect(&files_, &LevelFiles::titleChanged, this, &MainWindow::showTitle);
  connect(&files_, &LevelFiles::titleChanged, this,
          [this] { findChild<ProblemList*>()->setFile(files_.path()); });
  connect(&session_.document(), &Document::settled, this, &MainWindow::showTitle);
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

}  // namespace throng::inline editor
