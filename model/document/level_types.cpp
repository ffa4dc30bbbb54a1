#include "model/document/level_types.h"

#include <deque>

#include "model/document/analysis_types.h"
#include "model/document/editor_types.h"
#include "model/document/geometry_types.h"
#include "simcore/fields/describe.h"
#include "simcore/types/runtime_types.h"

namespace throng {

namespace {

/// The type's own struct has no members for these, so they store nothing.
void append(Field& entry, const Field& extras) {
  for (const Field& extra : extras.children) {
    entry.children.emplace_back(extra).store = nullptr;
  }
}

void addEditorFields(ObjectType& type) {
  static std::deque<Field> entries;
  Field& entry = entries.emplace_back(*type.fields);
  append(entry, fieldsOf<Filing>());
  if (type.hasRole(role::placed) || type.hasRole(role::spawner)) {
    append(entry, fieldsOf<Showing>());
  }
  if (type.hasRole(role::node)) {
    append(entry, fieldsOf<GraphPlace>());
  }
  type.fields = &entry;
}

}  // namespace

const std::vector<ObjectType>& levelTypes() {
  static const std::vector<ObjectType> types = [] {
    std::vector<ObjectType> all = runtimeTypes();
    all.push_back(describeType<Block>("A simple solid, for blocking out a level.",
                                      {role::placed, role::geometry}));
    all.push_back(
        describeType<Mesh>("Level geometry from a model file.", {role::placed, role::geometry}));
    all.push_back(describeType<Library>(
        "A file of archetypes, behaviours and the like, which several levels share.",
        {role::library}));
    all.push_back(
        describeType<FlowLine>("Counts the people who cross it, for the plots.", {role::placed}));
    all.push_back(
        describeType<Check>("Something that must be true of the crowd, with any seed.", {}));
    std::ranges::for_each(all, addEditorFields);
    return all;
  }();
  return types;
}

}  // namespace throng
