#include "model/compile/pack_writer.h"

#include <QFileInfo>
#include <set>

#include "model/document/editor_types.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "simcore/base/axes.h"
#include "simcore/types/fields/rewrite.h"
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

/// Returns the least upright box, turned as the geometry is, that holds it.
PrefabCopy::Solid solidOf(const GeometryInstance& instance) {
  const float yaw = yawOfDirection(flat(Vec3(instance.transform[2])));
  const glm::mat4 turn = glm::mat4_cast(throng::rotationOf({0, yaw, 0}));
  const Bounds own = instance.shape->bounds.transformed(glm::transpose(turn) * instance.transform);
  return {Vec3(turn * glm::vec4(atHeight(flat(own.centre()), own.low.y), 1)), yaw, own.size()};
}

std::vector<PrefabCopy> packedCopiesOf(const Level& level,
                                       std::span<const GeometryInstance> geometry) {
  std::vector<PrefabCopy> copies;
  for (const Id& id : level.withRole(role::prefab)) {
    const std::string file = effectiveValue(level, id, "file").text();
    copies.push_back({id, QFileInfo(QString::fromStdString(file)).completeBaseName().toStdString(),
                      effectiveValue(level, id, "position").vector(),
                      effectiveValue(level, id, "rotation").vector().y});
  }
  std::ranges::sort(copies, {}, &PrefabCopy::id);
  for (const GeometryInstance& instance : geometry) {
    if (copies.empty() || instance.shape->bounds.isEmpty()) {
      continue;
    }
    for (Id copy = level.record(instance.id)->copy; !copy.empty();
         copy = level.record(copy)->copy) {
      std::ranges::lower_bound(copies, copy, {}, &PrefabCopy::id)
          ->solids.push_back(solidOf(instance));
    }
  }
  return copies;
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

Bytes writePack(const Level& level, std::vector<SectionPtr> baked,
                std::span<const GeometryInstance> geometry) {
  ObjectSection objects = objectsOf(level);
  objects.copies = packedCopiesOf(level, geometry);
  baked.insert(baked.begin(),
               std::make_shared<Section>(SectionKind::Objects, encodeObjectSection(objects)));
  return joinSections(baked);
}

}  // namespace throng::inline model
