#include "model/document/autosave.h"

#include "model/document/editor_types.h"
#include "model/document/level_file.h"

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

}  // namespace

Level detached(Level level) {
  for (const Id& id : level.withRole(role::library)) {
    changeRecord(level, id, [](Record& record) {
      record.filed = std::make_shared<Level>(record.filed ? *record.filed : Level());
    });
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
  return Autosave{level, QString::fromStdString(about["path"].text()),
                  QString::fromStdString(about["title"].text()),
                  QDateTime::fromMSecsSinceEpoch(std::llround(about["timeOnDisk"].number()))};
}

}  // namespace throng::inline model
