#include "editor/app/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>

#include "editor/panels/character/character_panel.h"
#include "editor/panels/inspector.h"
#include "editor/panels/outliner.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/transport_bar.h"
#include "editor/style/widgets.h"

namespace throng {
namespace {

QWidget* stacked(QWidget* above, QWidget* below) {
  auto* both = new QWidget;
  auto* layout = new QVBoxLayout(both);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(above, 1);
  layout->addWidget(below);
  return both;
}

}  // namespace

MainWindow::MainWindow(Session& session) : session_(session), viewport_(new Viewport(session)) {
  connectStatusBar();

  const FileActions file = fillFileMenu(*menuBar()->addMenu("&File"), files_, transfers_, this);
  const EditActions edit = fillEditMenu(*menuBar()->addMenu("&Edit"), session, toolbox_);
  QMenu& addMenu = *menuBar()->addMenu("&Add");
  const Actions tools = toolbox_.fillMenu(addMenu);
  addMenu.addSeparator();
  fillAddMenu(addMenu, session);
  QMenu& viewMenu = *menuBar()->addMenu("&View");
  const Actions view = fillViewMenu(viewMenu, session, *viewport_);
  const Actions play = fillPlayMenu(*menuBar()->addMenu("&Play"), session);

  addToolBar(file, edit, tools);
  setCentralWidget(stacked(viewport_, new TransportBar(session, play, view)));
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  addPanel("Outliner", new Outliner(session), Qt::LeftDockWidgetArea, viewMenu);
  addPanel("Inspector", new Inspector(session), Qt::RightDockWidgetArea, viewMenu);
  QDockWidget* problems =
      addPanel("Problems", new ProblemList(session), Qt::BottomDockWidgetArea, viewMenu);
  QDockWidget* characterDock =
      addPanel("Character", new CharacterPanel(session), Qt::BottomDockWidgetArea, viewMenu);
  splitDockWidget(characterDock, problems, Qt::Vertical);
  characterDock->hide();
  connect(&session, &Session::selectionChanged, characterDock, [&session, characterDock] {
    characterDock->setVisible(CharacterPanel::suitsSelection(session));
  });
  setContextMenuPolicy(Qt::NoContextMenu);
  resize(QSize(1600, 940).boundedTo(screen()->availableSize()));

  connect(&files_, &LevelFiles::aboutToReplace, &toolbox_, &Toolbox::cancelGesture);
  connect(&files_, &LevelFiles::titleChanged, this, &MainWindow::showTitle);
  connect(&session.document(), &Document::settled, this, &MainWindow::showTitle);
  connect(&session, &Session::levelArrived, this, [this] { viewport_->frame({}); });
  files_.createEmpty();
  viewport_->setFocus();
}

bool MainWindow::isBusy() const {
  return transfers_.isBusy() || session_.builds().isBusy() || session_.preview().isCatchingUp();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  toolbox_.cancelGesture();
  event->setAccepted(files_.mayDiscard());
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
  bar->addSeparator();
  addGroup(edit.links, Qt::ToolButtonTextBesideIcon);
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  bar->addWidget(gap);
  addGroup(file.transfers, Qt::ToolButtonTextBesideIcon);
}

void MainWindow::connectStatusBar() {
  setStatusBar(status_);
  BuildService& builds = session_.builds();
  const auto showBusy = [this] {
    status_->setBusy(transfers_.isBusy() || session_.builds().isBusy());
  };
  connect(&toolbox_, &Toolbox::hintChanged, status_, &StatusBar::setHint);
  connect(&session_, &Session::said, status_, &StatusBar::showNotice);
  connect(&builds, &BuildService::busyChanged, &transfers_, showBusy);
  connect(&builds, &BuildService::progressed, status_, &StatusBar::setProgress);
  connect(&transfers_, &Transfers::busyChanged, &transfers_, showBusy);
  connect(&transfers_, &Transfers::progressed, status_, &StatusBar::setProgress);
  connect(status_, &StatusBar::cancelRequested, this, [this] {
    transfers_.cancel();
    session_.builds().cancel();
    session_.say("Cancelled. The preview is out of date until the next edit, or Play.");
  });
}

void MainWindow::showTitle() {
  setWindowTitle(files_.title() + "[*] – Throng");
  setWindowModified(session_.document().isModified());
}

}  // namespace throng
