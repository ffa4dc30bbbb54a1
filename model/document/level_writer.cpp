#include <QDir>
#include <QFileInfo>
#include <utility>

#include "model/document/built_in_files.h"
#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "model/io/limits.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

using Lines = std::vector<std::string>;

std::string member(const std::string& key, const std::string& json) {
  return toJson(key) + ": " + json;
}

/// Returns the members between braces, one per line. `depth` is the braces' nesting depth.
std::string braces(const Lines& members, std::size_t depth) {
  const std::string margin = "\n" + std::string(2 * depth, ' ');
  std::string text = "{";
  for (const std::string& line : members) {
    text.append(text.size() > 1 ? "," : "").append(margin).append("  ").append(line);
  }
  return text + (members.empty() ? "" : margin) + "}";
}

Value::Map withPathsFrom(const QString& folder, const Level& level, const Record& record) {
  if (record.type == nullptr || QDir(folder) == QDir(level.folder)) {
    return record.values;
  }
  Value::Map values = record.values;
  const Rewriter rebase = [&](const Field& field, Value& value) {
    if (holdsOverrides(field) && value.isMap()) {
      for (auto& [member, changes] : value.editMap()) {
        rewriteValue(fieldsOfAnyType(), changes, rebase);
      }
    }
    if (field.kind == FieldKind::File && !value.text().empty() && !isBuiltIn(value.text()) &&
        QDir::isRelativePath(QString::fromStdString(value.text()))) {
      value = QDir(folder).relativeFilePath(level.pathOf(value.text())).toStdString();
    }
    return true;
  };
  rewriteMembers(*record.type->fields, values, rebase);
  return values;
}

/// Each member gets a line, so that branches merge.
std::string formatOverrides(const Value::Map& overrides) {
  Lines lines;
  for (const auto& [id, changes] : overrides) {
    lines.push_back(member(id, toJson(changes)));
  }
  return braces(lines, 3);
}

/// Adds the declared properties in the order of their field table, then the others.
void addProperties(Lines& lines, const Record& record, Value::Map values) {
  if (record.type != nullptr) {
    for (const Field& field : record.type->fields->children) {
      if (const auto property = values.extract(field.key)) {
        const Value& value = property.mapped();
        lines.push_back(member(field.key, holdsOverrides(field) && value.isMap()
                                              ? formatOverrides(value.map())
                                              : toJson(value)));
      }
    }
  }
  for (const auto& [key, value] : values) {
    lines.push_back(member(key, toJson(value)));
  }
}

}  // namespace

Level movedTo(const Level& level, const QString& folder) {
  Level moved = level;
  moved.folder = folder;
  for (const auto& [id, record] : level.objects) {
    if (Value::Map values = withPathsFrom(folder, level, *record); values != record->values) {
      auto copy = std::make_shared<Record>(*record);
      copy->values = std::move(values);
      moved.put(id, copy);
    }
  }
  return moved;
}

std::string formatLevel(const Level& level, const QString& folder) {
  Lines settings;
  addProperties(settings, *level.settings, level.settings->values);
  Lines objects;
  for (const auto& [id, record] : level.objects) {
    if (!record->library.empty() || !record->copy.empty()) {
      continue;
    }
    Lines properties;
    if (!record->typeName.empty()) {
      properties.push_back(member("type", toJson(record->typeName)));
    }
    addProperties(properties, *record, withPathsFrom(folder, level, *record));
    objects.push_back(member(id, braces(properties, 2)));
  }
  Lines root = {member("format", toJson(std::string(levelFormat))),
                member("version", toJson(levelVersion))};
  for (const auto& [key, value] : level.unknownKeys) {
    root.push_back(member(key, toJson(value)));
  }
  root.push_back(member("settings", braces(settings, 1)));
  root.push_back(member("objects", braces(objects, 1)));
  return braces(root, 0) + "\n";
}

Status saveLevel(const Level& level, const QString& path, const std::optional<QString>& folder) {
  const std::string text = formatLevel(level, folder.value_or(QFileInfo(path).absolutePath()));
  const auto isSaved = [](const auto& object) { return object.second->copy.empty(); };
  if (std::cmp_greater(std::ranges::count_if(level.objects, isSaved), limit::objects) ||
      text.size() > std::size_t{limit::levelMebibytes} << 20U) {
    return fileError(path, "is not written, because a level can have at most " +
                               std::to_string(limit::objects) + " objects and " +
                               std::to_string(limit::levelMebibytes) + " MiB");
  }
  return writeFile(path, viewOf(text));
}

}  // namespace throng::inline model
