#include "editor/panels/grid/number_editors.h"

#include "editor/panels/grid/number_box.h"
#include "simcore/base/text.h"

namespace throng::inline editor {
namespace {

QString unitOf(const Field& field) {
  return QString::fromStdString(field.unit).replace("deg", "°").replace("1/s", "/s");
}

class NumberEditor : public ValueEditor {
 public:
  explicit NumberEditor(const Binding& binding)
      : ValueEditor(binding), box_(new NumberBox(binding, [this](const NumberBox::Change& change) {
          binding_.apply(
              [&](Transaction& /*edit*/, Value& value) { value = change(value.number()); });
        })) {
    box_->setAffixes({}, unitOf(binding.field));
    makeRow()->addWidget(box_);
  }

  void showValues(const Value::List& values) override { box_->showValues(values); }

 private:
  NumberBox* box_;
};

QStringList componentNamesOf(FieldKind kind) {
  if (kind == FieldKind::Interval) {
    return {"from", "to"};
  }
  return kind == FieldKind::Corner ? QStringList{"X", "Z"} : QStringList{"X", "Y", "Z"};
}

class NumbersEditor : public ValueEditor {
 public:
  explicit NumbersEditor(const Binding& binding) : ValueEditor(binding) {
    QHBoxLayout* row = makeRow();
    for (const QString& name : componentNamesOf(binding.field.kind)) {
      auto* box =
          new NumberBox(binding, [this, index = boxes_.size()](const NumberBox::Change& change) {
            changeComponent(index, change);
          });
      box->setAffixes(name, unitOf(binding.field));
      row->addWidget(box);
      boxes_.push_back(box);
    }
  }

  void showValues(const Value::List& values) override {
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      boxes_[index]->showValues(
          partsOf(values, [&](const Value& value) { return value.list().at(index); }));
    }
  }

 private:
  /// Changes one component. If an interval's ends would cross, the other end moves too.
  void changeComponent(std::size_t index, const NumberBox::Change& change) {
    binding_.apply([&](Transaction& /*edit*/, Value& value) {
      Value::List& numbers = value.editList();
      const double number = change(numbers.at(index).number());
      numbers[index] = number;
      if (binding_.field.kind == FieldKind::Interval && numbers[0].number() > numbers[1].number()) {
        numbers = {number, number};
      }
    });
  }

  std::vector<NumberBox*> boxes_;
};

}  // namespace

ValueEditor* makeNumberEditor(const Binding& binding) {
  return new NumberEditor(binding);
}

ValueEditor* makeNumbersEditor(const Binding& binding) {
  return new NumbersEditor(binding);
}

}  // namespace throng::inline editor
