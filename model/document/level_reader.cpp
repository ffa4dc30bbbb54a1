#include <QFileInfo>

#include "model/document/letter_case.h"
#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "model/document/libraries.h"
#include "model/document/prefab_expansion.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "model/io/limits.h"
#include "simcore/base/text.h"
#include "simcore/pack/container.h"

namespace throng::inline model {
namespace {

/// Removes a member, and returns its value or null.
Value take(Value::Map& members, const std::string& key) {
  auto member = members.extract(key);
  return member ? std::move(member.mapped()) : Value();
}

Status checkFormat(const Value& format, const Value& version) {
  if (realName(format.text(), std::array{std::string(levelFormat)}) != levelFormat) {
    return Error{"this is not a Throng level: \"format\" must be " + inQuotes(levelFormat)};
  }
  if (version.number() > levelVersion) {
    return Error{"the level has format version " + toJson(version) +
                 ", from a newer Throng; this one reads version " + std::to_string(levelVersion)};
  }
  if (version.number() != levelVersion) {
    return Error{"\"version\" must be the number " + std::to_string(levelVersion)};
  }
  return {};
}

/// Returns an error with the line that `keys` lead to. It parses the source again, since only
/// errors need line numbers.
Error errorAt(const JsonSource& source, const std::vector<std::string>& keys,
              const std::string& reason) {
  JsonLines root;
  std::ignore = parseJson(source, &root);
  const JsonLines* lines = &root;
  for (const std::string& key : keys) {
    lines = &lines->nearest(key);
  }
  return {"line " + std::to_string(lines->line) + ": " + reason};
}

std::string realTypeName(const std::string& typed) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const ObjectType& type : levelTypes()) {
      all.emplace_back(type.name);
    }
    return all;
  }();
  return realName(typed, names);
}

RecordPtr withRealNames(Record record) {
  if (record.type != nullptr) {
    mendNames(*record.type->fields, record.values);
  }
  return std::make_shared<Record>(std::move(record));
}

Status addObject(Level& level, const Id& id, Value object) {
  if (id.empty()) {
    return Error{"an object has an empty id"};
  }
  if (!object.isMap()) {
    return Error{"the object " + inQuotes(id) + " must be written as {\"type\": ...}"};
  }
  if (object.find("type") == nullptr) {
    mendKeys(object.editMap(), std::array<std::string, 1>{"type"});
  }
  const Value type = take(object.editMap(), "type");
  if (!type.isText() && !type.isNull()) {
    return Error{"the \"type\" of " + inQuotes(id) + " must be text"};
  }
  level.put(id, withRealNames({realTypeName(type.text()), std::move(object.editMap())}));
  return {};
}

Status fillLevel(Level& level, Value::Map root, const JsonSource& source) {
  mendKeys(root, std::array<std::string, 4>{"format", "version", "settings", "objects"});
  const Value format = take(root, "format");
  if (Status checked = checkFormat(format, take(root, "version")); !checked) {
    return checked;
  }
  for (const char* key : {"settings", "objects"}) {
    if (root.contains(key) && !root[key].isMap()) {
      return errorAt(source, {key}, inQuotes(key) + " must be written as {...}");
    }
  }
  level.settings = withRealNames(Record(take(root, "settings").map()));
  Value objects = take(root, "objects");
  if (objects.map().size() > limit::objects) {
    return Error{"it has " + std::to_string(objects.map().size()) + " objects, and the limit is " +
                 std::to_string(limit::objects)};
  }
  for (auto& [id, object] : objects.editMap()) {
    if (const Status added = addObject(level, id, std::move(object)); !added) {
      return errorAt(source, {"objects", id, "type"}, added.error().message);
    }
  }
  level.unknownKeys = std::move(root);
  return {};
}

}  // namespace

Result<LoadedLevel> parseLevel(const QByteArray& bytes, const QString& path) {
  if (startsLikePack(viewOf(bytes))) {
    return fileError(path, "this is an exported pack, not a level");
  }
  const auto source = cleanJsonSource(bytes);
  auto root = source ? parseJson(*source) : source.error();
  if (!root) {
    return fileError(path, root.error().message);
  }
  LoadedLevel loaded{{.folder = QFileInfo(path).absolutePath()}, source->hadComments};
  if (const Status filled = fillLevel(loaded.level, std::move(root->editMap()), *source); !filled) {
    return fileError(path, filled.error().message);
  }
  return loaded;
}

Result<LoadedLevel> readLevel(const QString& path) {
  const auto bytes = readFile(path, limit::levelMebibytes);
  return bytes ? parseLevel(*bytes, path) : bytes.error();
}

Result<LoadedLevel> loadLevel(const QString& path) {
  auto loaded = readLevel(path);
  if (loaded) {
    includeLibraries(loaded->level);
    expandPrefabs(loaded->level);
  }
  return loaded;
}

}  // namespace throng::inline model
