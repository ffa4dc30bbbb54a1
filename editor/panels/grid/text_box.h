#pragma once

#include <QLineEdit>
#include <functional>

namespace throng {

/// A line of text that is taken when the designer presses Enter or leaves it. Escape drops it.
class TextBox : public QLineEdit {
 public:
  explicit TextBox(std::function<void(const QString&)> take);

  /// Leaves alone what is being typed.
  void showText(const QString& text, const QString& placeholder = {});
  /// Faint words at the two ends, such as an axis and a unit.
  void setAffixes(const QString& prefix, const QString& suffix);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  bool event(QEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QString shown_;
  QString prefix_;
  QString suffix_;
};

}  // namespace throng
