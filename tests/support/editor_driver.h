#pragma once

#include <QLineEdit>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

#include "editor/app/main_window.h"
#include "tests/support/test_level.h"

namespace throng::test {

/// A real editor window, worked only through mouse and key events.
class EditorDriver {
 public:
  /// Call before there is an application.
  static void prepare() { Renderer::prepare(); }

  EditorDriver();
  explicit EditorDriver(const TestLevel& level);

  /// Waits for imports, builds and the preview.
  void settle();
  /// Pauses the preview at a time, and waits for it to get there.
  const Frame& frameAt(double seconds);

  void press(const char* shortcut);
  /// Presses a shortcut that opens dialogs, and gives each an answer in turn: something to type, or
  /// the text of a button. Gives the text of the message boxes among them.
  QString answer(const char* shortcut, const QStringList& answers);

  /// The same, for anything that opens dialogs.
  QString answer(const std::function<void()>& start, const QStringList& answers);
  /// Opens the export dialog, lets `prepare` work in it, exports, and closes it. Gives the text of
  /// its labels.
  QString exportWith(const std::function<void(QWidget&)>& prepare);
  /// Types a command's name into the palette, and presses Return.
  void command(const QString& name);
  /// Clicks an item of the menu that has popped up.
  void choose(const QString& item);

  /// Clicks the status bar's Cancel.
  void cancelWork();

  QPoint pixelOf(Vec3 point);
  void click(Vec3 point, Qt::KeyboardModifiers modifiers = {});
  /// With `release` off, the button stays down.
  void drag(QPoint from, QPoint to, bool release = true);
  /// Drags through the pixels.
  void stroke(const QList<QPoint>& pixels, Qt::KeyboardModifiers modifiers = {});
  void dragBetween(Vec3 from, Vec3 to, Qt::KeyboardModifiers modifiers = {}) {
    stroke({pixelOf(from), pixelOf(to)}, modifiers);
  }
  /// Looks in the library too.
  void clickInOutliner(const QString& name, Qt::KeyboardModifiers modifiers = {});

  /// Drags a tile from the library into the viewport.
  void dropFromShelf(const QString& name, Vec3 spot);

  /// The `index`th visible widget of a kind in the editor of a property.
  template <class Widget>
  Widget* part(const QString& key, int index = 0, const QString& name = {}) {
    QList<Widget*> parts = editorOf(key)->findChildren<Widget*>(name);
    parts.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return parts.at(index);
  }
  void type(const QString& key, const QString& text, int index = 0);
  /// Opens a drop-down list, and clicks one of its items.
  void pick(QWidget* picker, const QString& item);

  template <class Widget>
  Widget* find(const QString& name) {
    QCoreApplication::processEvents();
    return static_cast<Widget*>(window.findChild<QWidget*>(name));
  }
  /// The row of a name in the outliner or the library, or null.
  QTreeWidgetItem* rowOf(const QString& name);

  Id idOf(const std::string& name) const;
  Value valueOf(const std::string& name, const std::string& key) const;
  QString notice() const;

  Session session;
  MainWindow window{session};

 private:
  QWidget* editorOf(const QString& key);
  void activate();
  void showPageOf(const QWidget* part);
};

void clickRow(QTreeWidgetItem* item, int column = 0, Qt::KeyboardModifiers modifiers = {});

/// Moves the cursor with a button down, or none.
void moveMouse(QWidget* widget, QPoint pixel, Qt::MouseButtons buttons = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
void dragIn(QWidget* widget, const QList<QPoint>& pixels, Qt::KeyboardModifiers modifiers = {},
            Qt::MouseButton button = Qt::LeftButton);

}  // namespace throng::test
