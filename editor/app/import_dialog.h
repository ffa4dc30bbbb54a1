#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "editor/panels/grid/text_box.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline editor {

class SizePreview;

/// Shows a model beside a person, so that the designer can correct its scale and up axis.
class ImportDialog : public QDialog {
 public:
  // More results of `exec`, besides `Accepted` and `Rejected`.
  static constexpr int asCharacter = 2;
  static constexpr int andPopulate = 3;

  ImportDialog(QWidget* parent, const QString& path, ShapePtr shape);

  /// Returns the `Mesh` properties that differ from the defaults.
  Value::Map values() const;

 private:
  void setScale(double scale);
  void showModel();

  ShapePtr shape_;
  Mesh mesh_;
  SizePreview* preview_;
  QComboBox* unit_ = new QComboBox;
  QComboBox* upAxis_ = new QComboBox;
  TextBox* scale_;
  QLabel* size_;
};

}  // namespace throng::inline editor
