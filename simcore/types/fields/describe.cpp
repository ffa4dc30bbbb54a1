#include "simcore/types/fields/describe.h"

namespace throng {

FieldOptions& FieldOptions::unit(const char* unit) {
  field_.unit = unit;
  return *this;
}

FieldOptions& FieldOptions::range(double minimum, double maximum) {
  field_.minimum = minimum;
  field_.maximum = maximum;
  return *this;
}

FieldOptions& FieldOptions::refersTo(std::string_view role) {
  field_.target = role;
  return *this;
}

FieldOptions& FieldOptions::choices(std::vector<std::string> names) {
  field_.choices = std::move(names);
  field_.defaultValue = field_.choices.at(static_cast<std::size_t>(field_.defaultValue.number()));
  return *this;
}

FieldOptions& FieldOptions::holds(FieldKind kind) {
  field_.kind = kind;
  return *this;
}

FieldOptions& FieldOptions::listKind(ListKind kind) {
  whole_.listKind = kind;
  return *this;
}

FieldOptions& FieldOptions::hasFallback() {
  whole_.hasFallback = true;
  return *this;
}

FieldOptions& FieldOptions::isIdentity() {
  whole_.isIdentity = true;
  return *this;
}

FieldOptions& FieldOptions::isRare() {
  whole_.isRare = true;
  return *this;
}

FieldTable::FieldTable() : entry_{.kind = FieldKind::Entry, .defaultValue = Value::Map{}} {}

FieldTable::~FieldTable() = default;

FieldOptions FieldTable::append(Field& field, const char* key, const char* tooltip) {
  field.key = key;
  field.group = group_;
  field.tooltip = tooltip;
  return FieldOptions(entry_.children.emplace_back(std::move(field)));
}

Field FieldTable::finish() {
  return std::move(entry_);
}

}  // namespace throng
