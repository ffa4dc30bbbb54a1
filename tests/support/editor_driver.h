#pragma once

#include <QTest>

#include "editor/app/main_window.h"
#include "tests/support/test_level.h"

namespace throng::test {

/// A real editor window, worked only through mouse and key events.
class EditorDriver {
 public:
  /// Call from a suite's `initMain`.
  static void prepare() { Renderer::prepare(); }

  EditorDriver();
  explicit EditorDriver(const TestLevel& level);

  /// Waits for imports, builds and the preview.
  void settle();

  void press(const char* shortcut);
  /// Presses a shortcut that opens dialogs, and gives each an answer in turn: a path to type, or
  /// the text of a button. Gives the text of the message boxes among them.
  QString answer(const char* shortcut, const QStringList& answers);

  QPoint pixelOf(Vec3 point);
  void click(Vec3 point, Qt::KeyboardModifiers modifiers = {});
  /// With `release` off, the button stays down.
  void drag(QPoint from, QPoint to, bool release = true);
  void clickInOutliner(const QString& name, Qt::KeyboardModifiers modifiers = {});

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

  Id idOf(const std::string& name) const;
  Value valueOf(const std::string& name, const std::string& key) const;
  QString notice() const;

  Session session;
  MainWindow window{session};

 private:
  QWidget* editorOf(const QString& key);
  void activate();
};

}  // namespace throng::test
