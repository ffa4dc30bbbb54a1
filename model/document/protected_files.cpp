#include "model/document/protected_files.h"

#include <QFileInfo>

#include "model/document/built_in_files.h"
#include "model/document/level_file.h"
#include "model/io/files.h"
#include "model/io/safe_file.h"

namespace throng::inline model {
namespace {

/// A level that is damaged or half merged is known by its extension, and any other by its content.
bool holdsALevel(const QString& path) {
  const QFileInfo file(QFileInfo(path).canonicalFilePath());
  const QString suffix = file.suffix().toLower();
  if (!file.isFile() || file.size() == 0) {
    return false;
  }
  return suffix == "throng" || suffix == "thronglib" || suffix == "throngprefab" || readLevel(path);
}

}  // namespace

QStringList filesNamedBy(const Level& level) {
  QStringList paths;
  const auto collect = [&](const Field* field, const Value& value, const std::string& /*path*/) {
    if (field != nullptr && field->kind == FieldKind::File && !value.text().empty() &&
        !isBuiltIn(value.text())) {
      paths << level.pathOf(value.text());
    }
  };
  for (const auto& [id, record] : level.objects) {
    if (record->type != nullptr) {
      visitMembers(*record->type->fields, record->values, collect);
    }
  }
  paths.removeDuplicates();
  return paths;
}

Status checkNotASource(const QString& path, const QStringList& sources) {
  if (std::ranges::any_of(sources, [&](const QString& own) { return isSameFile(path, own); })) {
    return fileError(path, "writing here would overwrite a file that the level uses");
  }
  return {};
}

Status checkOutputPath(const QString& path, const QStringList& sources) {
  if (!isStream(path) && holdsALevel(path)) {
    return fileError(path, "writing here would overwrite a level, a library or a prefab");
  }
  return checkNotASource(path, sources);
}

}  // namespace throng::inline model
