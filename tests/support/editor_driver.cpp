#include "tests/support/editor_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

#include "editor/panels/outliner.h"
#include "model/document/resolve.h"

namespace throng::test {
namespace {

void require(bool holds, const QString& what) {
  if (!holds) {
    qFatal("The editor driver gave up on %s", qPrintable(what));
  }
}

void answerDialog(QWidget* dialog, const QString& answer, QString& messages) {
  if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
    messages += box->text() + " " + box->informativeText() + "\n";
  }
  for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
    if (button->text().remove('&') == answer) {
      QTest::mouseClick(button, Qt::LeftButton);
      return;
    }
  }
  if (qobject_cast<QInputDialog*>(dialog) != nullptr) {
    auto* box = dialog->findChild<QLineEdit*>();
    box->selectAll();
    QTest::keyClicks(box, answer);
    QTest::keyClick(box, Qt::Key_Return);
    return;
  }
  auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
  require(name != nullptr, "the button " + answer + " for " + messages);
  dialog->activateWindow();
  require(QTest::qWaitForWindowActive(dialog), "activating a file dialog");
  // A file that is selected in the list would count before the name.
  dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
  name->setText(answer);
  if (static_cast<QFileDialog*>(dialog)->acceptMode() == QFileDialog::AcceptSave) {
    // The key is queued, because the dialog may ask whether to replace a file before it closes.
    QCoreApplication::postEvent(name, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
  } else {
    QTest::keyClick(name, Qt::Key_Return);
  }
}

}  // namespace

EditorDriver::EditorDriver() {
  static const bool isThemed = (applyTheme(*qApp), true);
  require(isThemed && Renderer::unsupportedReason().isEmpty(), Renderer::unsupportedReason());
  window.show();
  require(QTest::qWaitForWindowExposed(&window), "showing the window");
  activate();
  settle();
}

EditorDriver::EditorDriver(const TestLevel& level) : EditorDriver() {
  session.document().replace(level.level);
  settle();
}

void EditorDriver::settle() {
  require(QTest::qWaitFor([this] { return !window.isBusy(); }, 120000), "waiting for a build");
}

const Frame& EditorDriver::frameAt(double seconds) {
  session.preview().setPlaying(false);
  settle();
  session.preview().seek(seconds);
  settle();
  return session.preview().frame();
}

void EditorDriver::press(const char* shortcut) {
  QTest::keySequence(&window.viewport(), QKeySequence(shortcut));
}

QString EditorDriver::answer(const char* shortcut, const QStringList& answers) {
  return answer([&] { press(shortcut); }, answers);
}

QString EditorDriver::answer(const std::function<void()>& start, const QStringList& answers) {
  QString messages;
  qsizetype given = 0;
  QTimer watcher;
  QObject::connect(&watcher, &QTimer::timeout, [&] {
    if (QWidget* dialog = QApplication::activeModalWidget()) {
      require(given < answers.size(), "an unexpected dialog: " + dialog->windowTitle());
      answerDialog(dialog, answers[given++], messages);
    }
  });
  watcher.start(50);
  start();
  require(QTest::qWaitFor([&] { return given == answers.size(); }, 60000), "waiting for a dialog");
  settle();
  activate();
  return messages;
}

QString EditorDriver::exportWith(const std::function<void(QWidget&)>& prepare) {
  QString labels;
  QTimer::singleShot(0, &window, [&] {
    QWidget* dialog = QApplication::activeModalWidget();
    require(dialog != nullptr && QTest::qWaitForWindowExposed(dialog), "the export dialog");
    prepare(*dialog);
    answerDialog(dialog, "Export", labels);
    settle();
    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
      labels += label->isVisible() ? label->text() + "\n" : "";
    }
    answerDialog(dialog, "Close", labels);
  });
  press("Ctrl+E");
  activate();
  return labels;
}

void EditorDriver::command(const QString& name) {
  press("Ctrl+Shift+P");
  QTest::keyClicks(QApplication::focusWidget(), name);
  QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

void EditorDriver::cancelWork() {
  QTest::mouseClick(window.statusBar()->findChild<QToolButton*>(), Qt::LeftButton);
}

void EditorDriver::choose(const QString& item) {
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  require(menu != nullptr && QTest::qWaitForWindowExposed(menu), "a menu with " + item);
  const QList<QAction*> actions = menu->actions();
  const auto found = std::ranges::find(
      actions, item, [](const QAction* action) { return action->text().remove('&'); });
  require(found != actions.end(), "choosing " + item);
  // Qt 6.8 ignores a click in a menu until the mouse has made several moves over it.
  const QPoint middle = menu->actionGeometry(*found).center();
  for (int left = 8; left >= 0; --left) {
    moveMouse(menu, middle - QPoint(left, 0), Qt::NoButton, {});
  }
  QTest::mouseClick(menu, Qt::LeftButton, {}, middle);
  activate();
}

QPoint EditorDriver::pixelOf(Vec3 point) {
  const QPoint pixel =
      window.viewport().camera().project(point).value_or(QPointF(-1, -1)).toPoint();
  require(window.viewport().rect().contains(pixel), "a point that is out of view");
  return pixel;
}

void EditorDriver::click(Vec3 point, Qt::KeyboardModifiers modifiers) {
  QTest::mouseClick(&window.viewport(), Qt::LeftButton, modifiers, pixelOf(point));
}

void EditorDriver::drag(QPoint from, QPoint to, bool release) {
  Viewport* viewport = &window.viewport();
  QTest::mousePress(viewport, Qt::LeftButton, {}, from);
  QTest::mouseMove(viewport, (from + to) / 2);
  QTest::mouseMove(viewport, to);
  if (release) {
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
  }
}

void EditorDriver::stroke(const QList<QPoint>& pixels, Qt::KeyboardModifiers modifiers) {
  dragIn(&window.viewport(), pixels, modifiers);
}

QTreeWidgetItem* EditorDriver::rowOf(const QString& name) {
  for (const char* panel : {"Outliner", "Library"}) {
    const auto* tree = find<QWidget>(panel)->findChild<QTreeWidget*>();
    if (const auto items = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
        !items.empty()) {
      return items.front();
    }
  }
  return nullptr;
}

void EditorDriver::clickInOutliner(const QString& name, Qt::KeyboardModifiers modifiers) {
  require(rowOf(name) != nullptr, "finding " + name + " in the outliner");
  showPageOf(rowOf(name)->treeWidget());
  clickRow(rowOf(name), 0, modifiers);
}

void EditorDriver::showPageOf(const QWidget* part) {
  const auto* library = find<QWidget>("Library")->findChild<QTabWidget*>();
  for (int page = 0; page < library->count(); ++page) {
    if (library->widget(page)->isAncestorOf(part)) {
      QTest::mouseClick(library->tabBar(), Qt::LeftButton, {},
                        library->tabBar()->tabRect(page).center());
    }
  }
}

void EditorDriver::dropFromShelf(const QString& name, Vec3 spot) {
  auto* shelf = find<QScrollArea>("shelf");
  const QList<QToolButton*> tiles = shelf->findChildren<QToolButton*>();
  const auto tile = std::ranges::find(tiles, name, &QToolButton::text);
  require(tile != tiles.end(), "finding " + name + " in the library");
  showPageOf(*tile);
  shelf->ensureWidgetVisible(*tile);
  const QPoint onScreen = window.viewport().mapToGlobal(pixelOf(spot));
  dragIn(*tile, {(*tile)->rect().center(), (*tile)->mapFromGlobal(onScreen)});
}

void EditorDriver::type(const QString& key, const QString& text, int index) {
  auto* box = part<QLineEdit>(key, index);
  QTest::mouseClick(box, Qt::LeftButton);
  QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(box, text);
  QTest::keyClick(box, Qt::Key_Return);
}

void EditorDriver::pick(QWidget* picker, const QString& item) {
  auto* box = qobject_cast<QComboBox*>(picker);
  QTest::mouseClick(box, Qt::LeftButton);
  QAbstractItemView* list = box->view();
  require(QTest::qWaitForWindowExposed(list->window()) && box->findText(item) >= 0,
          "picking " + item);
  const QModelIndex index = box->model()->index(box->findText(item), 0);
  list->scrollTo(index);
  // The list ignores a release that comes too soon after it opens.
  QTest::qWait(QApplication::doubleClickInterval() + 20);
  QTest::mouseMove(list->viewport(), list->visualRect(index).center());
  QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
  activate();
}

Id EditorDriver::idOf(const std::string& name) const {
  // A member comes after the copy whose name it may have.
  Id last = "no such object";
  for (const auto& [id, record] : session.level().objects) {
    last = session.level().nameOf(id) == name ? id : last;
  }
  return last;
}

Value EditorDriver::valueOf(const std::string& name, const std::string& key) const {
  return effectiveValue(session.level(), idOf(name), key);
}

QString EditorDriver::notice() const {
  return window.findChild<QLabel*>("notice")->text();
}

QWidget* EditorDriver::editorOf(const QString& key) {
  QCoreApplication::processEvents();
  for (QWidget* editor : window.findChild<QWidget*>("Inspector")->findChildren<QWidget*>(key)) {
    for (QToolButton* more : editor->parentWidget()->findChildren<QToolButton*>("more")) {
      if (!editor->isVisible() && more->isVisible() && !more->isChecked()) {
        QTest::mouseClick(more, Qt::LeftButton);
      }
    }
    if (editor->isVisible()) {
      return editor;
    }
  }
  require(false, "finding the property " + key);
  return nullptr;
}

void EditorDriver::activate() {
  window.activateWindow();
  require(QTest::qWaitForWindowActive(&window), "activating the window");
}

}  // namespace throng::test
