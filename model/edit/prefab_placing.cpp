#include "model/edit/prefab_placing.h"

#include <QDir>
#include <QFileInfo>

#include "model/document/editor_types.h"
#include "model/document/resolve.h"
#include "model/edit/connections.h"
#include "model/edit/grounding.h"
#include "model/edit/life_setups.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/queue_bending.h"
#include "simcore/types/objects/on_game_event.h"

namespace throng::inline model {
namespace {

/// The top-level key that names the set-up that a prefab began as.
constexpr const char* setupKey = "setup";

/// A copy that is dropped into an open prefab appears in each copy of that.
Ids twinsOf(const Transaction& edit, const Id& copy) {
  const Level& level = edit.level();
  const Id& open = edit.openCopy();
  if (!isWithin(level, copy, open)) {
    return {copy};
  }
  Ids twins = copiesOf(level, pathOfPrefab(level, open));
  for (Id& twin : twins) {
    twin += copy.substr(open.size());
  }
  std::erase_if(twins, [&](const Id& id) { return !level.object(id); });
  return twins;
}

/// Two bells are rung one at a time, so each gets an event of its own.
void renameTakenEvents(Transaction& edit, const Id& copy) {
  const Level& level = edit.level();
  const Ids listeners = level.ofType(OnGameEvent::typeName);
  const auto eventOf = [&](const Id& id) { return effectiveValue(level, id, "event").text(); };
  for (const Id& id : listeners) {
    if (isWithin(level, id, copy) && std::ranges::count(listeners, eventOf(id), eventOf) > 1) {
      edit.set(id, "event", freeEventName(level, eventOf(id)));
    }
  }
}

}  // namespace

std::set<QString> prefabsAtHand(const Level& level) {
  std::set<QString> paths;
  for (const auto& [path, file] : prefabFilesOf(level)) {
    if (file->content) {
      paths.insert(path);
    }
  }
  for (const QFileInfo& file : QDir(level.folder).entryInfoList({QString("*.") + prefabSuffix})) {
    paths.insert(file.absoluteFilePath());
  }
  return paths;
}

QString pathOfSetup(const Level& level, const Setup& setup) {
  const auto isMadeFromIt = [&](const PrefabFile& file) {
    return file.content && file.content->unknownKeys.contains(setupKey) &&
           file.content->unknownKeys.at(setupKey).text() == setup.name;
  };
  const PrefabFiles& files = prefabFilesOf(level);
  for (const auto& [path, file] : files) {
    if (isMadeFromIt(*file)) {
      return path;
    }
  }
  // A prefab of the designer's own keeps its name, even while its file is missing.
  for (std::string stem = setup.name;; stem.insert(0, "Ready-made ")) {
    QString path = level.pathOf(stem + "." + prefabSuffix);
    if (!files.contains(path) &&
        (!QFileInfo::exists(path) || isMadeFromIt(*readPrefab(level, path)))) {
      return path;
    }
  }
}

std::shared_ptr<const PrefabFile> prefabOfSetup(const Level& level, const Setup& setup) {
  // It is built in a copy of the level, to use the archetypes and lists that are there. That copy's
  // layout has no names, which leaves the plain ones for the members.
  Level nameless = level;
  for (const auto& [id, record] : level.objects) {
    if (!record->isShareable() && record->values.contains("name")) {
      auto changed = std::make_shared<Record>(*record);
      changed->values.erase("name");
      nameless.put(id, changed);
    }
  }
  Document workshop;
  workshop.replace(std::move(nameless));
  Transaction edit(workshop, {});
  const Id copy = *makePrefab(edit, setup.add(edit, Vec3(0), 0), setup.name, Vec3(0));
  auto file = std::make_shared<PrefabFile>(
      *prefabFilesOf(edit.level()).at(pathOfPrefab(edit.level(), copy)));
  file->content->unknownKeys[setupKey] = setup.name;
  return file;
}

Id dropPrefab(Transaction& edit, const QString& path, const PrefabDrop& drop) {
  Id copy = placePrefab(edit, path, drop.spot, drop.yaw);
  for (const Id& twin : twinsOf(edit, copy)) {
    if (drop.joins) {
      joinNetwork(edit, twin);
    }
    for (const Id& member : membersOf(edit.level(), twin)) {
      bendQueue(edit, member, drop.walls);
    }
    edit.settleInto({});
    restOnGround(edit, {twin}, drop.walls);
  }
  return copy;
}

Id dropSetup(Transaction& edit, const Setup& setup, const PrefabDrop& drop) {
  const QString path = pathOfSetup(edit.level(), setup);
  if (contentOfPrefab(edit.level(), path) == nullptr && !QFileInfo::exists(path)) {
    edit.put(settingsId, withPrefabFile(edit.level(), path, prefabOfSetup(edit.level(), setup)));
  }
  PrefabDrop own = drop;
  own.joins = setup.joins;
  Id copy = dropPrefab(edit, path, own);
  renameTakenEvents(edit, copy);
  edit.settleInto({});
  return copy;
}

}  // namespace throng::inline model
