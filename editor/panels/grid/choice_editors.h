#pragma once

#include <QComboBox>
#include <QToolButton>

#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

/// A drop-down list of the values for a choice, a clip or a reference. The list is filled only when
/// it opens, since a level can have thousands of destinations.
class Picker : public QComboBox {
 public:
  /// An optional picker also offers "None".
  Picker(Binding binding, bool isOptional);

  /// Sets what the picker shows while closed.
  void showValue(const Value& value, const QString& textForNull);
  void showPopup() override;

  static bool suits(const Field& field);

 protected:
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void addValue(const std::string& value);
  void addObjects();
  void take(int index);

  Binding binding_;
  bool isOptional_;
  Value value_;
  QString textForNull_;
};

/// Returns a button for picking the object in the viewport, or null if the field cannot refer to a
/// placed object.
QToolButton* makePickButton(const Binding& binding);

ValueEditor* makeChoiceEditor(const Binding& binding);

}  // namespace throng::inline editor
