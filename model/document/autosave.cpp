#include "model/document/autosave.h"

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/prefab_expansion.h"

namespace throng::inline model {
namespace {

constexpr const char* autosaveKey = "rescue";

template <class Change>
void changeRecord(Level& level, const Id& id, Change change) {
  if (const RecordPtr old = level.object(id)) {
    auto record = std::make_shared<Record>(*old);
    change(*record);
    level.put(id, record);
  }
}

Value describePrefabs(const Level& level) {
  Value::Map prefabs;
  for (const auto& [path, file] : prefabFilesOf(level)) {
    if (const std::optional<Level>& filed = *file->filed; file->content) {
      prefabs[path.toStdString()] =
          Value::Map{{"content", formatLevel(*file->content, level.folder)},
                     {"filed", filed ? formatLevel(*filed, level.folder) : ""}};
    }
  }
  return prefabs;
}

void restorePrefabs(Level& level, const Value& prefabs, const QString& path) {
  const auto parse = [&](const Value& text) -> std::optional<Level> {
    auto parsed = parseLevel(QByteArray::fromStdString(text.text()), path);
    if (!parsed) {
      return std::nullopt;
    }
    parsed->level.folder = level.folder;
    return parsed->level;
  };
  for (const auto& [prefab, about] : prefabs.map()) {
    Value::Map texts = about.map();
    if (const std::optional<Level> content = parse(texts["content"])) {
      auto file = std::make_shared<PrefabFile>(PrefabFile{*content});
      *file->filed = parse(texts["filed"]);
      level.settings = withPrefabFile(level, QString::fromStdString(prefab), file);
    }
  }
  expandPrefabs(level);
}

}  // namespace

Level detached(Level level) {
  for (const Id& id : level.withRole(role::library)) {
    changeRecord(level, id, [](Record& record) {
      record.filed = std::make_shared<Level>(record.filed ? *record.filed : Level());
    });
  }
  const PrefabFiles files = prefabFilesOf(level);
  for (const auto& [path, file] : files) {
    const PrefabFile own{file->content, std::make_shared<std::optional<Level>>(*file->filed)};
    level.settings = withPrefabFile(level, path, std::make_shared<PrefabFile>(own));
  }
  return level;
}

Status writeAutosave(const Autosave& autosave, const QString& path) {
  Level level = autosave.level;
  Value::Map homes;
  Value::Map filed;
  for (const auto& [id, record] : autosave.level.objects) {
    if (!record->library.empty()) {
      homes[id] = record->library;
      changeRecord(level, id, [](Record& own) { own.library.clear(); });
    }
    if (record->filed) {
      filed[id] = formatLevel(*record->filed, record->filed->folder);
    }
  }
  level.unknownKeys[autosaveKey] =
      Value::Map{{"path", autosave.path.toStdString()},
                 {"title", autosave.title.toStdString()},
                 {"timeOnDisk", static_cast<double>(autosave.timeOnDisk.toMSecsSinceEpoch())},
                 {"folder", level.folder.toStdString()},
                 {"homes", homes},
                 {"prefabs", describePrefabs(level)},
                 {"filed", filed}};
  return saveLevel(level, path, level.folder);
}

Result<Autosave> loadAutosave(const QString& path) {
  auto loaded = readLevel(path);
  if (!loaded) {
    return loaded.error();
  }
  Level& level = loaded->level;
  Value::Map about = level.unknownKeys[autosaveKey].map();
  level.unknownKeys.erase(autosaveKey);
  level.folder = QString::fromStdString(about["folder"].text());
  for (const auto& home : about["homes"].map()) {
    changeRecord(level, home.first, [&](Record& record) { record.library = home.second.text(); });
  }
  for (const auto& [id, text] : about["filed"].map()) {
    const auto filed = parseLevel(QByteArray::fromStdString(text.text()), path);
    changeRecord(level, id, [&](Record& record) {
      record.filed = std::make_shared<Level>(filed ? filed->level : Level());
    });
  }
  restorePrefabs(level, about["prefabs"], path);
  return Autosave{level, QString::fromStdString(about["path"].text()),
                  QString::fromStdString(about["title"].text()),
                  QDateTime::fromMSecsSinceEpoch(std::llround(about["timeOnDisk"].number()))};
}

}  // namespace throng::inline model
