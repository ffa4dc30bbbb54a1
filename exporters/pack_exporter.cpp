#include "exporters/pack_exporter.h"

#include <set>

#include "exporters/gltf/picture.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/rewrite.h"
#include "simcore/types/runtime_types.h"

namespace throng {
namespace {

void keepOnlyWhatCounts(const Field& entry, Value::Map& values) {
  std::erase_if(values, [&](const auto& member) {
    const Field* field = entry.child(member.first);
    return field == nullptr || member.second == field->defaultValue;
  });
}

/// With inheritance worked out, and without defaults or keys that `type` does not have.
Value::Map packedValues(const Level& level, const Id& id, const ObjectType& type) {
  Value::Map values = assignedValues(level, id);
  keepOnlyWhatCounts(*type.fields, values);
  rewriteMembers(*type.fields, values, [](const Field& field, Value& value) {
    if (field.kind == FieldKind::Entry) {
      keepOnlyWhatCounts(field, value.editMap());
    }
    return true;
  });
  return values;
}

PackedMesh meshOf(const std::string& name, const Skin& skin) {
  PackedMesh mesh{name};
  std::map<QByteArray, Index> images;
  for (std::size_t level = 0; level < Skin::levelCount; ++level) {
    for (const Patch& patch : skin.levels[level]) {
      const auto [image, isNew] = images.emplace(patch.image, noIndex);
      if (const auto picture = isNew ? portablePicture(patch.image) : std::nullopt) {
        image->second = static_cast<Index>(mesh.images.size());
        mesh.images.push_back(picture->content);
      }
      if (!patch.indices.empty()) {
        mesh.parts.push_back(
            {patch.vertices, patch.indices, static_cast<std::uint8_t>(level), image->second});
      }
    }
  }
  return mesh;
}

Section meshSectionOf(const Cast& cast) {
  std::vector<PackedMesh> meshes;
  meshes.reserve(cast.actors.size() + cast.props.size());
  for (const auto& [id, actor] : cast.actors) {
    meshes.push_back(meshOf({}, *actor->skin));
  }
  for (const auto& [name, skin] : cast.props) {
    meshes.push_back(meshOf(name, *skin));
  }
  return {SectionKind::Meshes, encodeMeshSection(meshes)};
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

Result<Bytes> exportPack(const ExportTarget& target, const Compilation& build) {
  auto sections = splitSections(build.packBytes);
  if (!sections) {
    return sections.error();
  }
  if (!target.hasClipData) {
    sections->at(SectionKind::Rigs) = {SectionKind::Rigs,
                                       encodeRigSection(build.cast->rigs(), false)};
  }
  if (target.hasMeshes) {
    sections->emplace(SectionKind::Meshes, meshSectionOf(*build.cast));
  }
  std::vector<SectionPtr> parts;
  for (auto& [kind, section] : *sections) {
    parts.push_back(std::make_shared<Section>(std::move(section)));
  }
  Bytes bytes = joinSections(parts);
  if (const auto pack = loadPack(bytes, *build.pack); !pack) {
    return Error{"the runtime would refuse it: " + pack.error().message};
  }
  return bytes;
}

}  // namespace throng
