#include "model/edit/clipboard.h"

#include <QDir>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/prefab_expansion.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/transforms.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

/// The top-level key that lists the copied objects, to tell them from their dependencies.
constexpr const char* copiedKey = "copied";

Vec3 shiftFor(const Level& source, const Ids& ids, std::optional<Vec3> spot) {
  const Bounds base = footingOf(source, ids);
  if (!spot || base.isEmpty()) {
    return besideOriginal;
  }
  return *spot - atHeight(glm::round(flat(base.centre())), base.low.y);
}

RecordPtr adapt(const Level& level, const Record& original, const NewIds& copies) {
  auto record = std::make_shared<Record>(original);
  if (record->type == nullptr) {
    return record;
  }
  rewriteMembers(*record->type->fields, record->values, [&](const Field& field, Value& value) {
    if (field.kind != FieldKind::Reference || value.text().empty()) {
      return true;
    }
    if (Id copy = newIdOf(copies, value.text()); copy != value.text() || copies.contains(copy)) {
      value = std::move(copy);
      return true;
    }
    return field.target != role::queuePoint && level.hasRole(value.text(), field.target);
  });
  return record;
}

/// Returns the overrides of a copy within a copy, with references that still hold outside of that.
Value::Map portableOverridesOf(const Level& level, const Id& copy) {
  Value::Map overrides = level.object(copy)->own("overrides").map();
  for (auto& [path, changes] : overrides) {
    const RecordPtr member = level.object(Id(copy).append("/").append(path));
    for (auto& [key, value] : changes.editMap()) {
      const Field* field = member ? member->field(key) : nullptr;
      if (field != nullptr && !RigidTransform::affects(*field)) {
        value = PrefabScope(level, member->copy, copy).fromLevel(*field, member->own(key));
      }
    }
  }
  return overrides;
}

Level partOf(const Level& level, const Ids& ids) {
  Level part{.folder = level.folder};
  for (const Id& id : withDependencies(level, ids)) {
    const RecordPtr record = level.object(id);
    auto own = std::make_shared<Record>(record->typeName, record->values);
    own->values.try_emplace("name", level.nameOf(id));
    if (!record->copy.empty() && record->values.contains("overrides")) {
      own->values["overrides"] = portableOverridesOf(level, id);
    }
    part.put(id, std::move(own));
  }
  return part;
}

Ids withoutMembers(const Level& level, Ids ids) {
  const std::set<Id> all(ids.begin(), ids.end());
  std::erase_if(ids, [&](const Id& id) {
    Id holder = level.object(id)->copy;
    while (!holder.empty() && !all.contains(holder)) {
      holder = level.object(holder)->copy;
    }
    return !holder.empty();
  });
  return ids;
}

/// The overrides of a copy may refer to other objects that were copied with it.
void adaptMembers(Transaction& edit, const Id& copy, NewIds copies) {
  copies.emplace(copy, copy);
  for (const Id& member : membersOf(edit.level(), copy)) {
    const RecordPtr record = edit.level().object(member);
    if (const RecordPtr adapted = withNewIds(*record, copies); *adapted != *record) {
      edit.put(member, adapted);
    }
  }
}

/// Adds copies of `originals`, and whatever else of `source` the level lacks.
NewIds addCopies(Transaction& edit, const Level& source, const Ids& originals,
                 const RigidTransform& placement) {
  Namer namer(edit.level());
  NewIds copies;
  for (const Id& id : originals) {
    copies[id] = edit.add(source.object(id)->typeName, source.object(id)->values);
  }
  for (const auto& [id, record] : source.objects) {
    if (!edit.level().object(id)) {
      copies.emplace(id, id);
    }
  }
  // Copies are numbered in the order of their originals' numbers.
  std::vector<std::pair<Id, Id>> pairs(copies.begin(), copies.end());
  std::ranges::sort(pairs, {}, [&](const auto& pair) {
    const std::string name = source.nameOf(pair.first);
    return std::tuple(name.size(), name, pair.first);
  });
  for (const auto& [id, copy] : pairs) {
    auto record = std::make_shared<Record>(*adapt(edit.level(), *source.object(id), copies));
    record->values["name"] = namer.like(source.nameOf(id));
    for (const char* key : {"graphX", "graphY", "isHidden", "isLocked"}) {
      record->values.erase(key);
    }
    placement.applyTo(*record);
    edit.put(copy, std::move(record));
  }
  edit.settle();
  for (const auto& [id, copy] : copies) {
    if (edit.level().hasRole(copy, role::library)) {
      reloadLibrary(edit, copy);
    } else if (edit.level().hasRole(copy, role::prefab)) {
      addSharedObjects(edit, copy);
      adaptMembers(edit, copy, copies);
    }
  }
  return copies;
}

/// Whatever leads to an original from outside then leads to its copy too.
void copyLinksInto(Transaction& edit, const NewIds& copies) {
  const Level before = edit.level();
  for (const auto& [id, record] : before.objects) {
    for (const char* key : {"nextDestinations", "destinations"}) {
      Value::List links = record->own(key).list();
      for (const Value& link :
           newIdOf(copies, id) == id ? record->own(key).list() : Value::List()) {
        if (const Id copy = newIdOf(copies, link.text()); copy != link.text()) {
          links.emplace_back(copy);
          edit.set(id, key, links);
        }
      }
    }
  }
}

Ids copiesInOrder(const Ids& originals, const NewIds& copies) {
  Ids ids;
  std::ranges::transform(originals, std::back_inserter(ids),
                         [&](const Id& id) { return copies.at(id); });
  return ids;
}

}  // namespace

std::string copyObjects(const Level& level, const Ids& ids) {
  const Ids own = withoutMembers(level, ids);
  Level part = partOf(level, own);
  part.unknownKeys[copiedKey] = Value::List(own.begin(), own.end());
  return formatLevel(part, QDir::rootPath());
}

Result<Ids> pasteObjects(Transaction& edit, const std::string& text, std::optional<Vec3> spot) {
  const auto loaded = parseLevel(QByteArray::fromStdString(text), QDir::rootPath() + "clipboard");
  if (!loaded || !loaded->level.unknownKeys.contains(copiedKey)) {
    return Error{"The clipboard holds no objects."};
  }
  const Level source = movedTo(loaded->level, edit.level().folder);
  Ids originals;
  for (const Value& id : source.unknownKeys.at(copiedKey).list()) {
    if (source.object(id.text())) {
      originals.push_back(id.text());
    }
  }
  const RigidTransform shift(shiftFor(source, originals, spot));
  return copiesInOrder(originals, addCopies(edit, source, originals, shift));
}

Ids duplicateObjects(Transaction& edit, const Ids& ids, const RigidTransform& placement,
                     bool keepsLinksIn) {
  const Ids originals = withoutMembers(edit.level(), ids);
  const NewIds copies = addCopies(edit, partOf(edit.level(), originals), originals, placement);
  if (keepsLinksIn) {
    copyLinksInto(edit, copies);
  }
  edit.settle();
  return copiesInOrder(originals, copies);
}

}  // namespace throng::inline model
