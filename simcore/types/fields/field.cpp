#include "simcore/types/fields/field.h"

#include <algorithm>

namespace throng {
namespace {

void visitValue(const Field* field, const Value& value, const std::string& path,
                const ValueVisitor& visit) {
  visit(field, value, path);
  if (field != nullptr && field->kind == FieldKind::List) {
    int index = 0;
    for (const Value& item : value.list()) {
      visitValue(&field->item(), item, path + "[" + std::to_string(index++) + "]", visit);
    }
  } else if (field != nullptr && field->kind == FieldKind::Entry) {
    const std::string prefix = path + ".";
    for (const auto& [key, member] : value.map()) {
      visitValue(field->child(key), member, prefix + key, visit);
    }
  }
}

}  // namespace

const Field* Field::child(std::string_view childKey) const {
  const auto found = std::ranges::find(children, childKey, &Field::key);
  return found != children.end() ? &*found : nullptr;
}

void storeMembers(void* object, const Field& entry, const Value::Map& values,
                  const IndexFinder& findIndex) {
  for (const auto& [key, value] : values) {
    if (const Field* field = entry.child(key); field != nullptr && field->store != nullptr) {
      field->store(static_cast<char*>(object) + field->offset, *field, value, findIndex);
    }
  }
}

void visitMembers(const Field& entry, const Value::Map& values, const ValueVisitor& visit) {
  for (const auto& [key, value] : values) {
    visitValue(entry.child(key), value, key, visit);
  }
}

}  // namespace throng
