#include "model/edit/prefab_edits.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "model/document/editor_types.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/edit/transforms.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

QString freePathFor(const Level& level, const QString& folder, const std::string& name) {
  static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*]|^\.)");
  const QString stem = QString::fromStdString(name).replace(unsafe, "_").left(60);
  for (int number = 1;; ++number) {
    const QString numbered = number == 1 ? stem : stem + " " + QString::number(number);
    QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(numbered + "." + prefabSuffix));
    if (!QFileInfo::exists(path) && !prefabFilesOf(level).contains(path)) {
      return path;
    }
  }
}

/// A game sees the ids of members, so they are made from their names.
NewIds memberIdsFor(const Level& level, const Ids& ids, const Id& copy) {
  static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
  NewIds newIds;
  std::set<Id> taken;
  for (const Id& id : ids) {
    const QStringList words =
        QString::fromStdString(level.nameOf(id)).toLower().split(separators, Qt::SkipEmptyParts);
    const Id stem = words.empty() ? "member" : words.join('-').toStdString();
    Id own = stem;
    for (int number = 2; (own != id && level.object(own)) || !taken.insert(own).second; ++number) {
      own = stem + "-" + std::to_string(number);
    }
    newIds[id] = Id(copy).append("/").append(own);
  }
  return newIds;
}

Ids withOwnBehaviors(const Level& level, Ids ids) {
  Ids users = ids;
  for (const Id& id : ids) {
    std::ranges::move(membersOf(level, id), std::back_inserter(users));
  }
  std::set<Id> inside(users.begin(), users.end());
  std::set<Id> candidates;
  for (const Id& id : withDependencies(level, users)) {
    const Record& record = *level.object(id);
    if (!inside.contains(id) && record.library.empty() &&
        (record.hasRole(role::behavior) || record.hasRole(role::stimulus))) {
      candidates.insert(id);
    }
  }
  for (std::size_t count = 0; std::exchange(count, candidates.size()) != candidates.size();) {
    for (const auto& [id, record] : level.objects) {
      for (const Id& used :
           inside.contains(id) || candidates.contains(id) ? Ids() : referencesOf(*record)) {
        candidates.erase(used);
      }
    }
  }
  ids.insert(ids.end(), candidates.begin(), candidates.end());
  return ids;
}

/// Edits the members of `copy` to be as those of `original` are in `before`.
void restoreMembers(Transaction& edit, const Id& copy, const Level& before, const Id& original,
                    const NewIds& newIds = {}) {
  for (const Id& member : membersOf(edit.level(), copy)) {
    const RecordPtr old = before.object(original + member.substr(copy.size()));
    if (!old) {
      edit.remove(member);
      continue;
    }
    auto record = std::make_shared<Record>(*edit.level().object(member));
    const Value nested = record->own("overrides");
    record->values = withNewIds(*old, newIds)->values;
    record->values.erase("overrides");
    if (!nested.isNull()) {
      record->values.emplace("overrides", nested);
    }
    edit.put(member, std::move(record));
  }
}

/// Whether a key of an outermost copy's overrides is for `id` or for something within it.
bool isFor(const Id& id, const Id& copy, const std::string& path) {
  const Id member = Id(copy).append("/").append(path);
  return member == id || member.starts_with(id + "/");
}

/// Whether a member has as many connections within its outermost copy as its prefab gives it.
bool onlyJoinsLevel(const Level& level, const Id& member) {
  const RecordPtr record = level.object(member);
  const Level* content = record && !record->copy.empty()
                             ? contentOfPrefab(level, pathOfPrefab(level, record->copy))
                             : nullptr;
  if (content == nullptr) {
    return false;
  }
  const Id copy = outermostCopyOf(level, member);
  return std::ranges::count_if(targetsOf(level, member, "nextDestinations"),
                               [&](const Id& next) { return isWithin(level, next, copy); }) ==
         std::ssize(
             targetsOf(*content, member.substr(record->copy.size() + 1), "nextDestinations"));
}

void setOverrides(Transaction& edit, const Id& copy, Value::Map overrides) {
  std::erase_if(overrides, [](const auto& entry) { return entry.second == Value::Map(); });
  setOnEach(edit, {copy}, "overrides", overrides.empty() ? Value() : Value(overrides));
  edit.settleInto({});
}

}  // namespace

Result<Id> makePrefab(Transaction& edit, const Ids& ids, const std::string& name,
                      std::optional<Vec3> spot, float yaw) {
  edit.settle();
  const Level before = edit.level();
  Ids parts = withFollowers(before, ids);
  std::erase_if(parts, [&](const Id& id) {
    return before.object(id)->isShareable() || before.hasRole(id, role::library);
  });
  if (!edit.openCopy().empty()) {
    return Error{"Finish editing the open prefab first."};
  }
  if (std::ranges::any_of(parts, [&](const Id& id) { return !before.object(id)->copy.empty(); })) {
    return Error{
        "Part of a copy cannot go into another prefab. Select the whole copy, or unpack it."};
  }
  const Bounds base = footingOf(before, parts);
  if (base.isEmpty()) {
    return Error{"A prefab needs an object that has a position."};
  }
  const QString path = freePathFor(before, before.folder, name);
  edit.put(
      settingsId,
      withPrefabFile(before, path,
                     std::make_shared<PrefabFile>(PrefabFile{Level{.folder = before.folder}})));
  const Vec3 middle = atHeight(glm::round(flat(base.centre()) * 4.0F) / 4.0F, base.low.y);
  const Id copy = placePrefab(edit, path, spot.value_or(middle), yaw);
  parts = withOwnBehaviors(before, parts);
  const NewIds newIds = memberIdsFor(before, parts, copy);
  for (const auto& [id, member] : newIds) {
    const std::shared_ptr<Record> record = withNewIds(*before.object(id), newIds);
    record->values["name"] = before.nameOf(id);
    record->values.erase("folder");
    record->values.erase("overrides");
    edit.put(member, record);
  }
  edit.settleInto(copy);
  for (const auto& [id, member] : newIds) {
    restoreMembers(edit, member, before, id, newIds);
    edit.remove(id);
  }
  for (const auto& [id, record] : before.objects) {
    if (const RecordPtr changed = withNewIds(*record, newIds);
        newIdOf(newIds, id) == id && *changed != *record) {
      edit.put(id, changed);
    }
  }
  edit.settleInto(copy);
  edit.unset(copy, "name");
  edit.set(copy, "name", Namer(edit.level()).numbered(name));
  edit.settle();
  return copy;
}

Id placePrefab(Transaction& edit, const QString& path, Vec3 spot, float yaw) {
  const std::string stem = QFileInfo(path).completeBaseName().toStdString();
  Value::Map values = {{"name", Namer(edit.level()).numbered(stem)},
                       {"file", fileValue(edit.level(), path)},
                       {"position", positionValue(spot)}};
  if (yaw != 0) {
    values["rotation"] = Value(Vec3(0, yaw, 0));
  }
  Id copy = edit.add(Prefab::typeName, std::move(values));
  edit.settle();
  addSharedObjects(edit, copy);
  return copy;
}

void addSharedObjects(Transaction& edit, const Id& copy) {
  const Level& level = edit.level();
  Ids copies = membersOf(level, copy);
  copies.push_back(copy);
  for (const Id& id : copies) {
    const Level* content =
        level.hasRole(id, role::prefab) ? contentOfPrefab(level, pathOfPrefab(level, id)) : nullptr;
    if (content == nullptr) {
      continue;
    }
    for (const auto& [shared, record] : content->objects) {
      if (record->isShareable() && !isMemberOf(*content, shared) && !level.object(shared)) {
        edit.put(shared, record);
      }
    }
  }
}

void unpackPrefab(Transaction& edit, const Id& copy) {
  const Level before = edit.level();
  Ids own = membersOf(before, copy);
  std::erase_if(own, [&](const Id& id) { return before.object(id)->copy != copy; });
  edit.remove(copy);
  for (const Id& id : own) {
    auto record = std::make_shared<Record>(*before.object(id));
    record->copy.clear();
    if (!record->isShareable()) {
      record->values.try_emplace("folder", before.nameOf(copy));
    }
    edit.put(id, std::move(record));
  }
  edit.settleInto({});
  for (const Id& id : own) {
    restoreMembers(edit, id, before, id);
  }
  edit.settleInto({});
  removeObjects(edit, {copy});
}

const Value::Map& overridesOf(const Level& level, const Id& member) {
  static const Value::Map none;
  const Id copy = outermostCopyOf(level, member);
  const Value* changes =
      copy != member ? level.object(copy)->own("overrides").find(member.substr(copy.size() + 1))
                     : nullptr;
  return changes != nullptr ? changes->map() : none;
}

std::vector<Override> listOverrides(const Level& level, const Id& id) {
  const Id copy = outermostCopyOf(level, id);
  std::vector<Override> overrides;
  for (const auto& [path, changes] : level.object(copy)->own("overrides").map()) {
    const Id member = Id(copy).append("/").append(path);
    for (const auto& [key, value] : changes.map()) {
      if (isFor(id, copy, path) && !(key == "nextDestinations" && onlyJoinsLevel(level, member))) {
        overrides.push_back({member, key});
      }
    }
  }
  return overrides;
}

void revertOverride(Transaction& edit, const Id& member, const std::string& key) {
  const Id copy = outermostCopyOf(edit.level(), member);
  Value::Map overrides = edit.level().object(copy)->own("overrides").map();
  overrides[member.substr(copy.size() + 1)].editMap().erase(key);
  setOverrides(edit, copy, std::move(overrides));
}

void revertOverrides(Transaction& edit, const Id& id) {
  const Level before = edit.level();
  const Id copy = outermostCopyOf(before, id);
  Value::Map overrides = before.object(copy)->own("overrides").map();
  std::erase_if(overrides, [&](const auto& entry) { return isFor(id, copy, entry.first); });
  setOverrides(edit, copy, std::move(overrides));
  for (const Id& member : membersOf(edit.level(), copy)) {
    Value ways = effectiveValue(edit.level(), member, "nextDestinations");
    for (const Id& next :
         before.object(member) ? targetsOf(before, member, "nextDestinations") : Ids()) {
      if (!isWithin(before, next, copy) &&
          std::ranges::count(ways.list(), next, &Value::text) == 0) {
        ways.editList().emplace_back(next);
        edit.set(member, "nextDestinations", ways);
      }
    }
  }
  edit.settleInto({});
}

void applyOverrides(Transaction& edit, const Id& copy) {
  const Level before = edit.level();
  setOverrides(edit, copy, {});
  // Those for members that the prefab lacks have nowhere to go.
  Value::Map strays = before.object(copy)->own("overrides").map();
  std::erase_if(strays, [&](const auto& entry) {
    return edit.level().object(copy + "/" + entry.first) != nullptr;
  });
  setOverrides(edit, copy, std::move(strays));
  Ids removed = membersOf(edit.level(), copy);
  std::erase_if(removed, [&](const Id& member) { return before.object(member) != nullptr; });
  restoreMembers(edit, copy, before, copy);
  removeFromPrefab(edit, removed, copy);
  edit.settleInto(copy);
}

void redirectLostCopies(Transaction& edit, const Id& copy) {
  const Level& before = edit.original();
  const QString lost = pathOfPrefab(before, copy);
  if (prefabFilesOf(before).contains(lost) && contentOfPrefab(before, lost) == nullptr) {
    const Value file = edit.level().object(copy)->own("file");
    for (const Id& other : copiesOf(before, lost)) {
      edit.set(other, "file", file);
    }
  }
}

void moveNewPrefabs(Transaction& edit, const QString& folder) {
  const Level& level = edit.level();
  std::map<QString, Value> moves;
  for (const auto& [path, file] : PrefabFiles(prefabFilesOf(level))) {
    if (file->content && !*file->filed && QFileInfo(path).dir() != QDir(folder)) {
      const QString moved =
          freePathFor(level, folder, QFileInfo(path).completeBaseName().toStdString());
      edit.put(settingsId, withPrefabFile(level, moved, file));
      edit.put(settingsId, withPrefabFile(level, path, nullptr));
      moves.emplace(path, fileValue(level, moved));
    }
  }
  const auto redirect = [&](const Level& source, auto& target) {
    for (const auto& [path, value] : moves) {
      for (const Id& copy : copiesOf(source, path)) {
        if (auto record = std::make_shared<Record>(*source.object(copy)); record->copy.empty()) {
          record->values["file"] = value;
          target.put(copy, std::move(record));
        }
      }
    }
  };
  for (const auto& [path, file] : moves.empty() ? PrefabFiles() : prefabFilesOf(level)) {
    if (auto changed = std::make_shared<PrefabFile>(*file); changed->content) {
      redirect(*changed->content, *changed->content);
      edit.put(settingsId, withPrefabFile(level, path, changed));
    }
  }
  redirect(level, edit);
}

}  // namespace throng::inline model
