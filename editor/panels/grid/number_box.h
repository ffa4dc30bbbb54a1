#pragma once

#include "editor/panels/grid/text_box.h"
#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

/// One number of a property. It can be typed, as a sum too and with a comma or a point, or dragged
/// sideways. Shift makes a drag finer, and Escape cancels it.
class NumberBox : public TextBox {
 public:
  using Change = std::function<double(double)>;

  /// `change` applies a function to this number of every selected object.
  NumberBox(const Binding& binding, const std::function<void(const Change&)>& change);

  void showValues(const Value::List& values);

 protected:
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  void endScrub(Scrub outcome);

  Binding binding_;
  std::function<void(const Change&)> change_;
  bool isFresh_ = false;  ///< Whether the coming mouse press is the one that gave the box focus.
  std::optional<double> lastX_;
  std::optional<double> dragged_;  ///< Pixels dragged. Empty until the press becomes a drag.
};

}  // namespace throng::inline editor
