#pragma once

#include <QMainWindow>
#include <QPointer>

namespace throng::inline editor {

/// Gives the whole window to one widget for a while, and then puts the layout back.
class SoloView {
 public:
  explicit SoloView(QMainWindow& window) : window_(window) {}

  /// Hides every panel and bar but those that hold `kept`. If some are hidden already, it ends
  /// that.
  void toggle(const QList<QWidget*>& kept);
  void end();
  bool isOn() const { return !layout_.isEmpty(); }

 private:
  QMainWindow& window_;
  QByteArray layout_;
  QList<QPointer<QWidget>> hidden_;
};

}  // namespace throng::inline editor
