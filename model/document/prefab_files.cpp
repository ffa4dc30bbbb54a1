#include "model/document/prefab_files.h"

#include <QFileInfo>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/merge.h"

namespace throng::inline model {
namespace {

bool haveSameContent(const Level& a, const Level& b) {
  return haveSameObjects(a, b) && *a.settings == *b.settings && a.unknownKeys == b.unknownKeys;
}

}  // namespace

QString pathOfPrefab(const Level& level, const Id& copy) {
  return level.pathOf(level.object(copy)->own("file").text());
}

Ids copiesOf(const Level& level, const QString& path) {
  // Many copies have the same text, and a path is slow to work out.
  std::map<std::string_view, bool> leadsThere;
  Ids copies = level.withRole(role::prefab);
  std::erase_if(copies, [&](const Id& copy) {
    const auto [entry, isNew] = leadsThere.try_emplace(level.object(copy)->own("file").text());
    if (isNew) {
      entry->second = pathOfPrefab(level, copy) == path;
    }
    return !entry->second;
  });
  return copies;
}

const PrefabFiles& prefabFilesOf(const Level& level) {
  static const PrefabFiles none;
  return level.settings->prefabs ? *level.settings->prefabs : none;
}

const Level* contentOfPrefab(const Level& level, const QString& path) {
  const PrefabFiles& files = prefabFilesOf(level);
  const auto found = files.find(path);
  return found != files.end() && found->second->content ? &*found->second->content : nullptr;
}

RecordPtr withPrefabFile(const Level& level, const QString& path,
                         std::shared_ptr<const PrefabFile> file) {
  auto files = std::make_shared<PrefabFiles>(prefabFilesOf(level));
  files->erase(path);
  if (file) {
    files->emplace(path, std::move(file));
  }
  auto settings = std::make_shared<Record>(*level.settings);
  settings->prefabs = std::move(files);
  return settings;
}

std::shared_ptr<PrefabFile> readPrefab(const Level& level, const QString& path) {
  auto file = std::make_shared<PrefabFile>();
  if (const auto loaded = readLevel(path)) {
    *file->filed = movedTo(loaded->level, level.folder);
    file->content = **file->filed;
  } else {
    file->content = loaded.error();
  }
  return file;
}

bool isOrHoldsPrefab(const Level& level, const QString& path, const QString& inner) {
  std::vector<QString> paths = {path};
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (paths[index] == inner) {
      return true;
    }
    const auto known = prefabFilesOf(level).find(paths[index]);
    const std::shared_ptr<const PrefabFile> file =
        known != prefabFilesOf(level).end() ? known->second : readPrefab(level, paths[index]);
    for (const Id& copy : file->content ? file->content->withRole(role::prefab) : Ids()) {
      QString held = level.pathOf(file->content->object(copy)->own("file").text());
      if (std::ranges::count(paths, held) == 0) {
        paths.push_back(std::move(held));
      }
    }
  }
  return false;
}

bool isMemberOf(const Level& content, const Id& id) {
  const RecordPtr record = content.object(id);
  const auto shared = content.unknownKeys.find(sharedKey);
  return record && !record->hasRole(role::library) &&
         (shared == content.unknownKeys.end() ||
          std::ranges::count(shared->second.list(), id, &Value::text) == 0);
}

std::vector<std::string> refreshPrefabs(Transaction& edit) {
  std::vector<std::string> conflicts;
  const PrefabFiles files = prefabFilesOf(edit.level());
  for (const auto& [path, ours] : files) {
    const std::shared_ptr<PrefabFile> theirs = readPrefab(edit.level(), path);
    const std::optional<Level>& base = *ours->filed;
    const bool isNewHere = ours->content && !base;
    if (!theirs->content || isNewHere || (base && haveSameContent(*base, *theirs->content))) {
      continue;
    }
    if (base) {
      MergeResult merged = mergeLevels(*base, *ours->content, *theirs->content);
      theirs->content = std::move(merged.level);
      std::ranges::move(merged.conflicts, std::back_inserter(conflicts));
    }
    edit.put(settingsId, withPrefabFile(edit.level(), path, theirs));
  }
  return conflicts;
}

Result<std::vector<FileSave>> planPrefabSaves(const Level& level) {
  std::set<QString> placed;
  for (const Id& copy : level.withRole(role::prefab)) {
    placed.insert(pathOfPrefab(level, copy));
  }
  std::vector<FileSave> saves;
  for (const auto& [path, file] : prefabFilesOf(level)) {
    const std::optional<Level>& base = *file->filed;
    const bool exists = QFileInfo::exists(path);
    const bool isChanged = file->content && base && !haveSameContent(*base, *file->content);
    if (!isChanged && !(file->content && placed.contains(path) && (!base || !exists))) {
      continue;
    }
    FileSave save{path, *file->content};
    if (exists && base) {
      const auto theirs = readLevel(path);
      if (!theirs) {
        return theirs.error();
      }
      MergeResult merged = mergeLevels(*base, save.content, movedTo(theirs->level, level.folder));
      save = {path, std::move(merged.level), std::move(merged.conflicts)};
      if (theirs->hadComments) {
        save.losses.emplace_back("It has comments.");
      }
    } else if (exists) {
      save.losses.emplace_back("Another prefab has taken its name.");
    }
    save.markSaved = [written = file] { *written->filed = *written->content; };
    saves.push_back(std::move(save));
  }
  return saves;
}

}  // namespace throng::inline model
