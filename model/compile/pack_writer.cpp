#include "model/compile/pack_writer.h"

#include <set>

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/rewrite.h"
#include "simcore/types/objects/marker.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {
namespace {

void keepOnlyWhatCounts(const Field& entry, Value::Map& values) {
  std::erase_if(values, [&](const auto& member) {
    const Field* field = entry.child(member.first);
    return field == nullptr || member.second == field->defaultValue;
  });
}

/// Returns an object's own and inherited values, without defaults or keys that `type` lacks.
Value::Map packedValues(const Level& level, const Id& id, const ObjectType& type) {
  Value::Map values = assignedValues(level, id);
  if (!level.record(id)->copy.empty()) {
    values["name"] = level.nameOf(id);
  }
  keepOnlyWhatCounts(*type.fields, values);
  rewriteMembers(*type.fields, values, [](const Field& field, Value& value) {
    if (field.kind == FieldKind::Entry) {
      keepOnlyWhatCounts(field, value.editMap());
    }
    return true;
  });
  return values;
}

}  // namespace

ObjectSection objectsOf(const Level& level) {
  ObjectSection section{.settings = packedValues(level, settingsId, settingsType())};
  const std::set<Id> referenced = referencedIn(level);
  for (const auto& [id, record] : level.objects) {
    // To the runtime, a block that serves as a spawn point is only a point.
    const bool servesAsMarker = record->hasRole(role::placed) && referenced.contains(id) &&
                                findType(runtimeTypes(), record->typeName) == nullptr;
    const std::string_view typeName = servesAsMarker ? Marker::typeName : record->typeName;
    if (const ObjectType* type = findType(runtimeTypes(), typeName)) {
      section.objects.push_back({id, type, packedValues(level, id, *type)});
    }
  }
  return section;
}

Bytes writePack(const Level& level, std::vector<SectionPtr> baked) {
  const auto objects =
      std::make_shared<Section>(SectionKind::Objects, encodeObjectSection(objectsOf(level)));
  baked.insert(baked.begin(), objects);
  return joinSections(baked);
}

}  // namespace throng::inline model
