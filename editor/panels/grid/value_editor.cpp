#include "editor/panels/grid/value_editor.h"

#include "editor/panels/grid/choice_editors.h"
#include "editor/panels/grid/list_editors.h"
#include "editor/panels/grid/number_editors.h"
#include "editor/panels/grid/plain_editors.h"

namespace throng::inline editor {

Binding Binding::inside(const Field& partField, const std::function<Value&(Value&)>& part) const {
  return {session, partField,
          [outer = apply, part](const Mutation& mutation) {
            outer([&](Transaction& edit, Value& whole) { mutation(edit, part(whole)); });
          },
          scrub};
}

ValueEditor::ValueEditor(Binding binding) : binding_(std::move(binding)) {
  setObjectName(QString::fromStdString(binding_.field.key));
}

QHBoxLayout* ValueEditor::makeRow() {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(3);
  return row;
}

ValueEditor* makeEditor(const Binding& binding) {
  switch (binding.field.kind) {
    case FieldKind::Flag:
      return makeFlagEditor(binding);
    case FieldKind::Integer:
    case FieldKind::Number:
      return makeNumberEditor(binding);
    case FieldKind::Vector:
    case FieldKind::Point:
    case FieldKind::Corner:
    case FieldKind::Interval:
      return makeNumbersEditor(binding);
    case FieldKind::Text:
      return makeTextEditor(binding);
    case FieldKind::Color:
      return makeColorEditor(binding);
    case FieldKind::File:
      return makeFileEditor(binding);
    case FieldKind::Choice:
    case FieldKind::Clip:
    case FieldKind::Bone:
    case FieldKind::Socket:
    case FieldKind::Material:
    case FieldKind::Part:
    case FieldKind::Build:
    case FieldKind::Output:
    case FieldKind::Input:
    case FieldKind::Reference:
      return makeChoiceEditor(binding);
    case FieldKind::List:
      return makeListEditor(binding);
    case FieldKind::Entry:
      return makeEntryEditor(binding);
  }
  return nullptr;
}

Value commonValue(const Value::List& values) {
  const bool agree = std::ranges::count(values, values.front()) == std::ssize(values);
  return agree ? values.front() : Value();
}

Value::List partsOf(const Value::List& values, const std::function<Value(const Value&)>& part) {
  Value::List parts;
  std::ranges::transform(values, std::back_inserter(parts), part);
  return parts;
}

}  // namespace throng::inline editor
