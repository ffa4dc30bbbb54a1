#pragma once

#include <QComboBox>
#include <QToolButton>

#include "editor/panels/grid/value_editor.h"

namespace throng {

/// A drop-down list of what a choice, a clip or a reference can be. The list is made only when it
/// opens, since a level can have thousands of destinations.
class Picker : public QComboBox {
 public:
  /// An optional picker also offers "None".
  Picker(Binding binding, bool isOptional);

  /// What it shows while closed.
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

/// Lets the designer click the object in the viewport. Null unless the field can refer to one
/// there.
QToolButton* makePickButton(const Binding& binding);

ValueEditor* makeChoiceEditor(const Binding& binding);

}  // namespace throng
