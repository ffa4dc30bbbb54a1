#pragma once

#include <QLineEdit>
#include <functional>

namespace throng::inline editor {

/// A line edit that commits on Enter or on losing focus. Escape discards the typed text.
class TextBox : public QLineEdit {
 public:
  explicit TextBox(std::function<void(const QString&)> take);

  /// Sets the text, without overwriting an edit in progress.
  void showText(const QString& text, const QString& placeholder = {});
  /// Sets faint labels at the two ends, such as an axis and a unit.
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

}  // namespace throng::inline editor
