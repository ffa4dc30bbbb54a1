#include "editor/panels/grid/number_editors.h"

#include "editor/panels/grid/text_box.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// A comma and a point both mark the decimals, in any locale.
TextBox* makeNumberBox(Session& session, const std::function<void(double)>& take) {
  return new TextBox([&session, take](const QString& text) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    if (isNumber && std::isfinite(number)) {
      take(number);
    } else {
      session.say(inQuotes(text.toStdString()) + " is not a number.");
    }
  });
}

void showNumber(TextBox& box, const Value::List& values) {
  const Value common = commonValue(values);
  box.showText(common.isNull() ? "" : QString::fromStdString(formatNumber(common.number())),
               mixedText);
}

QString unitOf(const Field& field) {
  return QString::fromStdString(field.unit).replace("deg", "°").replace("1/s", "/s");
}

class NumberEditor : public ValueEditor {
 public:
  explicit NumberEditor(const Binding& binding)
      : ValueEditor(binding),
        box_(makeNumberBox(binding.session, [this](double number) { binding_.assign(number); })) {
    box_->setAffixes({}, unitOf(binding.field));
    makeRow()->addWidget(box_);
  }

  void showValues(const Value::List& values) override { showNumber(*box_, values); }

 private:
  TextBox* box_;
};

class NumbersEditor : public ValueEditor {
 public:
  explicit NumbersEditor(const Binding& binding) : ValueEditor(binding) {
    const bool isInterval = binding.field.kind == FieldKind::Interval;
    QHBoxLayout* row = makeRow();
    for (const QString& name :
         isInterval ? QStringList{"from", "to"} : QStringList{"X", "Y", "Z"}) {
      TextBox* box = makeNumberBox(binding.session, [this, index = boxes_.size()](double number) {
        setComponent(index, number);
      });
      box->setAffixes(name, unitOf(binding.field));
      row->addWidget(box);
      boxes_.push_back(box);
    }
  }

  void showValues(const Value::List& values) override {
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      showNumber(*boxes_[index],
                 partsOf(values, [&](const Value& value) { return value.list().at(index); }));
    }
  }

 private:
  /// One end of an interval pushes the other along.
  void setComponent(std::size_t index, double number) {
    binding_.apply([&](Transaction& /*edit*/, Value& value) {
      Value::List& numbers = value.editList();
      numbers.at(index) = number;
      if (binding_.field.kind == FieldKind::Interval && numbers[0].number() > numbers[1].number()) {
        numbers = {number, number};
      }
    });
  }

  std::vector<TextBox*> boxes_;
};

}  // namespace

ValueEditor* makeNumberEditor(const Binding& binding) {
  return new NumberEditor(binding);
}

ValueEditor* makeNumbersEditor(const Binding& binding) {
  return new NumbersEditor(binding);
}

}  // namespace throng
