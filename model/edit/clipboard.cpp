#include "model/edit/clipboard.h"

#include <QDir>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/rewrite.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/edit/points.h"
#include "model/edit/transforms.h"

namespace throng::inline model {
namespace {

/// The top-level key that lists the copied objects, to tell them from their dependencies.
constexpr const char* copiedKey = "copied";

Vec3 shiftFor(const Level& source, const Ids& ids, std::optional<Vec3> spot) {
  const Bounds base = footingOf(source, ids);
  if (!spot || base.isEmpty()) {
    return {1, 0, 1};
  }
  return *spot - atHeight(glm::round(flat(base.centre())), base.low.y);
}

RecordPtr adapt(const Level& level, const Record& original, const std::map<Id, Id>& copies) {
  auto record = std::make_shared<Record>(original);
  if (record->type == nullptr) {
    return record;
  }
  rewriteMembers(*record->type->fields, record->values, [&](const Field& field, Value& value) {
    if (field.kind != FieldKind::Reference || value.text().empty()) {
      return true;
    }
    if (const auto copy = copies.find(value.text()); copy != copies.end()) {
      value = copy->second;
      return true;
    }
    return field.target != role::queuePoint && level.hasRole(value.text(), field.target);
  });
  return record;
}

void shiftCopy(Transaction& edit, const Id& id, Vec3 shift) {
  for (const char* key : {"graphX", "graphY", "isHidden", "isLocked"}) {
    edit.unset(id, key);
  }
  const auto shifted = [&](Vec3 point) { return positionValue(point + shift); };
  for (auto& [key, value] : movedPoints(edit.level(), id, shifted)) {
    if (!value.list().empty()) {
      edit.set(id, key, std::move(value));
    }
  }
}

}  // namespace

std::string copyObjects(const Level& level, const Ids& ids) {
  Level part{.unknownKeys = {{copiedKey, Value::List(ids.begin(), ids.end())}},
             .folder = level.folder};
  for (const Id& id : withDependencies(level, ids)) {
    part.put(id, std::make_shared<Record>(level.object(id)->typeName, level.object(id)->values));
  }
  return formatLevel(part, QDir::rootPath());
}

Result<Ids> pasteObjects(Transaction& edit, const std::string& text, std::optional<Vec3> spot) {
  const auto loaded = parseLevel(QByteArray::fromStdString(text), QDir::rootPath() + "clipboard");
  if (!loaded || !loaded->level.unknownKeys.contains(copiedKey)) {
    return Error{"The clipboard holds no objects."};
  }
  const Level source = movedTo(loaded->level, edit.level().folder);
  Ids originals;
  Ids pasted;
  std::map<Id, Id> copies;
  for (const Value& id : source.unknownKeys.at(copiedKey).list()) {
    if (const RecordPtr record = source.object(id.text())) {
      originals.push_back(id.text());
      pasted.push_back(copies[id.text()] = edit.add(record->typeName, {}));
    }
  }
  Namer namer(edit.original());
  for (const auto& [id, record] : source.objects) {
    if (!edit.level().object(id)) {
      copies.emplace(id, id);
    }
  }
  for (const auto& [id, copy] : copies) {
    edit.put(copy, adapt(edit.level(), *source.object(id), copies));
    edit.set(copy, "name", namer.like(source.nameOf(id)));
  }
  const Vec3 shift = shiftFor(source, originals, spot);
  for (const Id& id : pasted) {
    shiftCopy(edit, id, shift);
    if (edit.level().hasRole(id, role::library)) {
      reloadLibrary(edit, id);
    }
  }
  return pasted;
}

}  // namespace throng::inline model
