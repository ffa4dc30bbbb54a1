#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "editor/panels/grid/text_box.h"
#include "model/geometry/pieces.h"

namespace throng {

class SizePreview;

/// Shows a model beside a person, and lets its scale and up axis be put right.
class ImportDialog : public QDialog {
 public:
  /// What `exec` gives, beside `Accepted` and `Rejected`.
  static constexpr int asCharacter = 2;

  ImportDialog(QWidget* parent, const QString& path, ShapePtr shape);

  /// Those of a `Mesh` that differ from the defaults.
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

}  // namespace throng
