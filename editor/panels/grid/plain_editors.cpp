#include "editor/panels/grid/plain_editors.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileDialog>

#include "editor/panels/grid/text_box.h"
#include "editor/style/widgets.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

class FlagEditor : public ValueEditor {
 public:
  explicit FlagEditor(const Binding& binding) : ValueEditor(binding) {
    box_->setFocusPolicy(Qt::TabFocus);
    makeRow()->addWidget(box_, 0, Qt::AlignLeft);
    connect(box_, &QCheckBox::clicked, this, [this](bool isOn) { binding_.assign(isOn); });
  }

  void showValues(const Value::List& values) override {
    const Value common = commonValue(values);
    box_->setTristate(common.isNull());
    const Qt::CheckState state = common.flag() ? Qt::Checked : Qt::Unchecked;
    box_->setCheckState(common.isNull() ? Qt::PartiallyChecked : state);
  }

 private:
  QCheckBox* box_ = new QCheckBox;
};

class TextEditor : public ValueEditor {
 public:
  explicit TextEditor(const Binding& binding) : ValueEditor(binding), row_(makeRow()) {
    row_->addWidget(box_);
  }

  void showValues(const Value::List& values) override {
    const Value common = commonValue(values);
    box_->showText(QString::fromStdString(common.text()), common.isNull() ? mixedText : "None");
  }

 protected:
  QToolButton* addButton(const QString& iconName, const QString& tooltip,
                         const std::function<void()>& act) {
    QToolButton* button = makeSmallButton(iconName, tooltip);
    connect(button, &QToolButton::clicked, this, act);
    row_->addWidget(button);
    return button;
  }

  QString text() const { return box_->text(); }

 private:
  QHBoxLayout* row_;
  TextBox* box_ =
      new TextBox([this](const QString& typed) { binding_.assign(typed.toStdString()); });
};

class ColorEditor : public TextEditor {
 public:
  explicit ColorEditor(const Binding& binding)
      : TextEditor(binding), swatch_(addButton("eye", "Pick a colour", [this] { pick(); })) {}

  void showValues(const Value::List& values) override {
    TextEditor::showValues(values);
    QPixmap swatch(32, 32);
    swatch.fill(text().isEmpty() ? palette().color(QPalette::PlaceholderText) : QColor(text()));
    swatch_->setIcon(swatch);
  }

 private:
  void pick() {
    if (const QColor color = QColorDialog::getColor(QColor(text()), window()); color.isValid()) {
      binding_.assign(color.name().toStdString());
    }
  }

  QToolButton* swatch_;
};

class FileEditor : public TextEditor {
 public:
  explicit FileEditor(const Binding& binding) : TextEditor(binding) {
    addButton("open", "Choose a file", [this] {
      const Level& level = binding_.session.level();
      const QString start = level.pathOf(text().toStdString());
      if (const QString path = binding_.field.key == "textures"
                                   ? askForImages(window(), start).value(0)
                                   : askForModel(window(), start);
          !path.isEmpty()) {
        binding_.assign(fileValue(binding_.session.level(), path));
      }
    });
  }
};

}  // namespace

ValueEditor* makeFlagEditor(const Binding& binding) {
  return new FlagEditor(binding);
}

ValueEditor* makeTextEditor(const Binding& binding) {
  return new TextEditor(binding);
}

ValueEditor* makeColorEditor(const Binding& binding) {
  return new ColorEditor(binding);
}

ValueEditor* makeFileEditor(const Binding& binding) {
  return new FileEditor(binding);
}

QStringList askForImages(QWidget* parent, const QString& start) {
  return QFileDialog::getOpenFileNames(
      parent, "Choose images", start,
      "Images (*.png *.jpg *.jpeg *.webp *.tga *.bmp *.tif *.tiff);;All files (*)");
}

QString askForModel(QWidget* parent, const QString& start) {
  return QFileDialog::getOpenFileName(parent, "Choose a model", start,
                                      "Models (*.gltf *.glb *.vrm *.fbx *.obj *.dae *.stl *.ply "
                                      "*.3ds *.blend *.bvh);;All files (*)");
}

}  // namespace throng::inline editor
