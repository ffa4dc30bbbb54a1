#include "editor/app/export_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QStyledItemDelegate>

#include "editor/style/theme.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

void addFlag(QHBoxLayout& row, const QString& name, const char* tooltip, bool& flag) {
  auto* box = new QCheckBox(name);
  box->setObjectName(name);
  box->setToolTip(tooltip);
  box->setChecked(flag);
  QObject::connect(box, &QCheckBox::toggled, box, [&flag](bool isOn) { flag = isOn; });
  row.addWidget(box);
  row.addSpacing(8);
}

void addLabelled(QHBoxLayout& row, const QString& name, QWidget* widget) {
  widget->setObjectName(name);
  row.addWidget(makeLabel(name, "muted"));
  row.addWidget(widget);
  row.addSpacing(8);
}

void addChoice(QHBoxLayout& row, const QString& name, const QStringList& items, int current,
               const std::function<void(int)>& take) {
  auto* box = new QComboBox;
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->addItems(items);
  box->setCurrentIndex(current);
  QObject::connect(box, &QComboBox::currentIndexChanged, box, take);
  addLabelled(row, name, box);
}

QDoubleSpinBox* addSeconds(QHBoxLayout& row, const QString& name, double& seconds) {
  auto* box = new QDoubleSpinBox;
  box->setButtonSymbols(QAbstractSpinBox::NoButtons);
  box->setRange(0, 86400);
  box->setDecimals(1);
  box->setSuffix(" s");
  box->setValue(seconds);
  QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                   [&seconds](double value) { seconds = value; });
  addLabelled(row, name, box);
  return box;
}

}  // namespace

ExportCard::ExportCard(PlannedExport entry, const Exports& exports,
                       const std::function<void()>& onChange)
    : entry_(std::move(entry)),
      folder_(exports.folder()),
      size_(makeLabel({}, "result")),
      failure_(makeLabel({}, "result")) {
  const ExportKind& kind = kindOf(entry_.format);
  setObjectName(kind.title);
  setProperty("role", "card");
  switch_->setText(kind.title);
  switch_->setProperty("role", "heading");
  switch_->setChecked(entry_.isOn);
  size_->setObjectName("size");
  setTextColor(*size_, theme::success);
  failure_->setObjectName("failure");
  failure_->setWordWrap(true);
  failure_->hide();
  setTextColor(*failure_, theme::error);

  auto* head = new QHBoxLayout;
  head->addWidget(switch_);
  head->addWidget(makeLabel(kind.purpose, "muted"), 1);
  head->addWidget(size_);
  auto* body = new QWidget;
  auto* rows = new QVBoxLayout(body);
  rows->setContentsMargins(22, 0, 0, 0);
  rows->addLayout(makePathRow());
  rows->addLayout(makeOptions(exports.playhead()));
  rows->addWidget(failure_);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(4);
  layout->addLayout(head);
  layout->addWidget(body);

  body->setVisible(entry_.isOn);
  connect(switch_, &QCheckBox::toggled, body, &QWidget::setVisible);
  connect(switch_, &QCheckBox::toggled, this, onChange);
  connect(path_, &QLineEdit::textChanged, this, onChange);
}

PlannedExport ExportCard::entry() const {
  PlannedExport result = entry_;
  const QString typed = QDir::fromNativeSeparators(path_->text().trimmed());
  result.isOn = switch_->isChecked();
  result.path = typed.isEmpty() ? typed : QDir::cleanPath(folder_.absoluteFilePath(typed));
  if (!typed.isEmpty() && QFileInfo(typed).suffix().isEmpty()) {
    result.path += kindOf(entry_.format).extension;
  }
  return result;
}

void ExportCard::showWaiting(bool isWaiting) {
  setEnabled(!isWaiting);
  if (isWaiting) {
    size_->clear();
    failure_->hide();
  }
}

void ExportCard::showResult(const Result<std::size_t>& size) {
  if (size) {
    entry_.lastWritten = entry().path;
    size_->setText("Wrote " + sizeInWords(*size));
  } else {
    failure_->setText(QString::fromStdString(size.error().message));
    failure_->show();
  }
}

QLayout* ExportCard::makePathRow() {
  path_->setObjectName("path");
  path_->setText(QDir::toNativeSeparators(entry_.path));
  auto* browse = new QPushButton("Browse…");
  browse->setAutoDefault(false);
  connect(browse, &QPushButton::clicked, this, [this] {
    const QString filter = switch_->text() + " (*" + kindOf(entry_.format).extension + ")";
    if (const QString path = askWhereToSave(this, "Export to", entry().path, filter);
        !path.isEmpty()) {
      // The file dialog has already asked about overwriting.
      entry_.lastWritten = path;
      path_->setText(QDir::toNativeSeparators(path));
    }
  });
  auto* row = new QHBoxLayout;
  row->addWidget(path_, 1);
  row->addWidget(browse);
  return row;
}

QLayout* ExportCard::makeOptions(double playhead) {
  auto* row = new QHBoxLayout;
  if (entry_.format == ExportFormat::Pack) {
    addFlag(*row, "Meshes", "Leave these out if the game draws people with its own.",
            entry_.hasMeshes);
    addFlag(*row, "Clip data", "Leave this out if the game poses people itself, from clip weights.",
            entry_.hasClipData);
  }
  if (entry_.format == ExportFormat::Gltf) {
    QDoubleSpinBox* start = addSeconds(*row, "From", entry_.start);
    QToolButton* now = makeSmallButton("pick", "Start at the playhead");
    connect(now, &QToolButton::clicked, start, [start, playhead] { start->setValue(playhead); });
    row->insertWidget(row->count() - 1, now);
    addSeconds(*row, "Length", entry_.seconds);
    addFlag(*row, "With level", "Put the level's blocks and meshes in the same file.",
            entry_.hasLevel);
  }
  if (const auto presets = axesPresets(); kindOf(entry_.format).hasAxes) {
    addChoice(*row, "Axes", {"glTF", "Unity", "Unreal", "Godot"},
              static_cast<int>(&axesNamed(entry_.axes.name) - presets.data()),
              [this, presets](int index) { entry_.axes = presets[index]; });
  }
  if (kindOf(entry_.format).hasLod) {
    addChoice(*row, "Mesh LOD", {"Full", "Medium", "Low"}, entry_.lod,
              [this](int index) { entry_.lod = index; });
  }
  row->addStretch();
  return row;
}

}  // namespace throng::inline editor
