#include "model/document/letter_case.h"

#include <QString>
#include <algorithm>

#include "model/document/level_types.h"

namespace throng::inline model {
namespace {

QString folded(const std::string& name) {
  return QString::fromStdString(name).simplified().remove(' ').toCaseFolded();
}

std::vector<std::string> portNames(Ports ObjectType::*side) {
  std::vector<std::string> names;
  for (const ObjectType& type : levelTypes()) {
    names.insert(names.end(), (type.*side).begin(), (type.*side).end());
  }
  return names;
}

void mendValue(const Field& field, Value& value) {
  static const std::vector<std::string> inputs = portNames(&ObjectType::inputs);
  static const std::vector<std::string> outputs = portNames(&ObjectType::outputs);
  if (field.kind == FieldKind::List && value.isList()) {
    for (Value& item : value.editList()) {
      mendValue(field.item(), item);
    }
  } else if (field.kind == FieldKind::Entry && value.isMap()) {
    mendNames(field, value.editMap());
  } else if (field.kind == FieldKind::Choice && value.isText()) {
    value = realName(value.text(), field.choices);
  } else if ((field.kind == FieldKind::Input || field.kind == FieldKind::Output) &&
             value.isText()) {
    value = realName(value.text(), field.kind == FieldKind::Input ? inputs : outputs);
  }
}

}  // namespace

std::string realName(const std::string& typed, std::span<const std::string> names) {
  if (std::ranges::count(names, typed) > 0) {
    return typed;
  }
  const auto found = std::ranges::find(names, folded(typed), folded);
  return found != names.end() ? *found : typed;
}

void mendKeys(Value::Map& members, std::span<const std::string> keys) {
  for (auto next = members.begin(); next != members.end();) {
    const auto member = next++;
    if (const std::string real = realName(member->first, keys); !members.contains(real)) {
      members[real] = std::move(members.extract(member).mapped());
    }
  }
}

void mendNames(const Field& entry, Value::Map& values) {
  const auto isUnknown = [&](const auto& member) { return entry.child(member.first) == nullptr; };
  if (std::ranges::any_of(values, isUnknown)) {
    std::vector<std::string> keys(entry.children.size());
    std::ranges::transform(entry.children, keys.begin(), &Field::key);
    mendKeys(values, keys);
  }
  for (auto& [key, value] : values) {
    if (const Field* field = entry.child(key)) {
      mendValue(*field, value);
    }
  }
}

}  // namespace throng::inline model
