#include "editor/app/import_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QStyledItemDelegate>

#include "editor/style/widgets.h"
#include "editor/viewport/size_preview.h"
#include "model/document/level_types.h"
#include "simcore/base/text.h"
#include "simcore/types/fields/check.h"

namespace throng::inline editor {

ImportDialog::ImportDialog(QWidget* parent, const QString& path, ShapePtr shape)
    : QDialog(parent),
      shape_(std::move(shape)),
      preview_(new SizePreview),
      scale_(new TextBox(
          [this](const QString& text) { setScale(QString(text).replace(',', '.').toDouble()); })),
      size_(makeLabel({}, "heading")) {
  setWindowTitle("Import " + QFileInfo(path).fileName());
  for (const auto& [name, scale] : {std::pair{"As it says", 1.0},
                                    {"Centimetres", 0.01},
                                    {"Millimetres", 0.001},
                                    {"Inches", 0.0254},
                                    {"Feet", 0.3048}}) {
    unit_->addItem(name, scale);
  }
  unit_->setPlaceholderText("Other");
  upAxis_->addItems({shape_->isZUp ? "As it says (Z)" : "As it says (Y)", "Y", "Z"});
  unit_->setObjectName("unit");
  upAxis_->setObjectName("upAxis");
  scale_->setObjectName("scale");
  size_->setObjectName("size");
  scale_->setMinimumWidth(70);

  auto* row = new QHBoxLayout;
  for (const auto& [name, widget] : {std::pair<const char*, QWidget*>{"Its unit", unit_},
                                     {"Scale", scale_},
                                     {"Up axis", upAxis_}}) {
    row->addWidget(makeLabel(name, "muted"));
    row->addWidget(widget, 1);
    row->addSpacing(widget == upAxis_ ? 0 : 12);
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* import = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
  connect(buttons->addButton("Import and populate", QDialogButtonBox::ActionRole),
          &QPushButton::clicked, this, [this] { done(andPopulate); });
  connect(buttons->addButton("It is a character", QDialogButtonBox::ResetRole),
          &QPushButton::clicked, this, [this] { done(asCharacter); });
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(10);
  layout->addWidget(preview_, 1);
  layout->addWidget(size_);
  layout->addLayout(row);
  layout->addWidget(buttons);
  import->setDefault(true);

  for (QComboBox* box : {unit_, upAxis_}) {
    box->setItemDelegate(new QStyledItemDelegate(box));
  }
  connect(unit_, &QComboBox::activated, this,
          [this] { setScale(unit_->currentData().toDouble()); });
  connect(upAxis_, &QComboBox::activated, this, [this](int index) {
    mesh_.upAxis = static_cast<Mesh::UpAxis>(index);
    showModel();
  });
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  showModel();
}

Value::Map ImportDialog::values() const {
  Value::Map values;
  if (mesh_.scale != 1) {
    values["scale"] = widen(mesh_.scale);
  }
  if (mesh_.upAxis != Mesh::UpAxis::Auto) {
    values["upAxis"] = mesh_.upAxis == Mesh::UpAxis::Y ? "y" : "z";
  }
  return values;
}

void ImportDialog::setScale(double scale) {
  const Field& field = *findType(levelTypes(), Mesh::typeName)->fields->child("scale");
  if (const auto mismatch = findMismatch(field, scale)) {
    size_->setText("The scale " + QString::fromStdString(mismatch->message) + ".");
    return;
  }
  mesh_.scale = static_cast<float>(scale);
  showModel();
}

void ImportDialog::showModel() {
  const GeometryInstance instance = geometryInstanceOf(mesh_, shape_);
  const Vec3 size = instance.bounds().size();
  const auto rounded = [](float number) {
    return QString::number(number, 'f', number < 1 ? 3 : number < 100 ? 1 : 0);
  };
  preview_->showGeometryInstance(instance);
  size_->setText(QString("%1 m by %2 m, and %3 m tall: %4 times a person's height")
                     .arg(rounded(size.x), rounded(size.z), rounded(size.y),
                          rounded(size.y / preview_->personHeight())));
  scale_->showText(QString::fromStdString(formatNumber(widen(mesh_.scale))));
  unit_->setCurrentIndex(unit_->findData(widen(mesh_.scale)));
}

}  // namespace throng::inline editor
