#include "model/document/level_types.h"

#include <deque>

#include "model/document/editor_only_types.h"
#include "simcore/types/fields/describe.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {

namespace {

/// Appends extra fields. The type's struct has no members for them, so they store nothing.
void append(Field& entry, const Field& extras) {
  for (const Field& extra : extras.children) {
    entry.children.emplace_back(extra).store = nullptr;
  }
}

void addEditorFields(ObjectType& type) {
  static std::deque<Field> entries;
  Field& entry = entries.emplace_back(*type.fields);
  if (type.name == Area::typeName) {
    // What makes it an area comes before all that it has as a destination.
    std::ranges::stable_partition(entry.children, [](const Field& field) {
      return field.key == "name" || field.group == "Placement" || field.group == "Area";
    });
  }
  append(entry, fieldsOf<FolderFields>());
  if (type.hasRole(role::placed) || type.hasRole(role::path)) {
    append(entry, fieldsOf<AttachmentFields>());
  }
  if (hasPlace(type) || type.hasRole(role::spawner)) {
    append(entry, fieldsOf<VisibilityFields>());
  }
  if (type.hasRole(role::node)) {
    append(entry, fieldsOf<GraphPosition>());
  }
  type.fields = &entry;
}

}  // namespace

const std::vector<ObjectType>& levelTypes() {
  static const std::vector<ObjectType> types = [] {
    std::vector<ObjectType> all = runtimeTypes();
    EditorOnlyTypes::forEach([&]<class T> { all.push_back(describeType<T>()); });
    std::ranges::for_each(all, addEditorFields);
    return all;
  }();
  return types;
}

const Field& fieldsOfAnyType() {
  static const Field entry = [] {
    Field all;
    for (const ObjectType& type : levelTypes()) {
      for (const Field& field : type.fields->children) {
        if (all.child(field.key) == nullptr) {
          all.children.push_back(field);
        }
      }
    }
    return all;
  }();
  return entry;
}

}  // namespace throng::inline model
