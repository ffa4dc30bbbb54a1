#include "model/document/rescue.h"

#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/resolve.h"
#include "model/io/files.h"

namespace throng {
namespace {

constexpr const char* rescueKey = "rescue";

}  // namespace

Status saveRescue(const Rescue& rescue, const QString& path) {
  Level level = rescue.level;
  Value::Map libraries;
  for (auto& [id, record] : level.objects) {
    if (!record->library.empty()) {
      libraries[id] = record->library;
      record = std::make_shared<Record>(record->typeName, record->values);
    }
  }
  level.unknownKeys[rescueKey] = Value::Map{{"path", rescue.path.toStdString()},
                                            {"title", rescue.title.toStdString()},
                                            {"folder", level.folder.toStdString()},
                                            {"libraries", libraries}};
  return writeFile(path, viewOf(formatLevel(level, level.folder)));
}

Result<Rescue> loadRescue(const QString& path) {
  const auto bytes = readFile(path);
  auto loaded = bytes ? parseLevel(*bytes, path) : bytes.error();
  if (!loaded) {
    return loaded.error();
  }
  Level& level = loaded->level;
  Value about = level.unknownKeys[rescueKey];
  level.unknownKeys.erase(rescueKey);
  const auto text = [&](const char* key) { return QString::fromStdString(textOf(about, key)); };
  level.folder = text("folder");
  // Whatever others have added to the libraries since comes in too.
  includeLibraries(level);
  for (const auto& [id, library] : about.editMap()["libraries"].map()) {
    if (const RecordPtr record = level.object(id)) {
      auto shared = std::make_shared<Record>(*record);
      shared->library = library.text();
      level.put(id, shared);
    }
  }
  return Rescue{level, text("path"), text("title")};
}

}  // namespace throng
