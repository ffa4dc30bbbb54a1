#include "model/import/importer.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "model/document/resolve.h"
#include "model/import/import_process.h"
#include "model/io/files.h"

namespace throng {
namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path) {
  const QFileInfo info(path);
  return {info.lastModified(), info.size()};
}

QString cacheFileFor(const QString& path, const QByteArray& content) {
  Hasher hasher;
  hasher.add(ImportedModel::revision).addText(QFileInfo(path).suffix().toStdString());
  hasher.addBytes(content.constData(), content.size());
  return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
         "/throng/imports/" + QString::fromStdString(toHex(hasher.value()));
}

std::optional<ImportedModel> readCached(const QString& cacheFile, const QDir& modelFolder) {
  const auto bytes = readFile(cacheFile);
  auto model = bytes ? ImportedModel::decode(*bytes) : std::nullopt;
  const auto isUnchanged = [&](const auto& companion) {
    return fingerprintOf(modelFolder.filePath(companion.first)) == companion.second;
  };
  return model && std::ranges::all_of(model->companions, isUnchanged) ? model : std::nullopt;
}

Result<ImportedModel> importThroughCache(const QString& path, const Job& job) {
  const auto content = readFile(path);
  if (!content) {
    return content.error();
  }
  const QString cacheFile = cacheFileFor(path, *content);
  if (auto cached = readCached(cacheFile, QFileInfo(path).dir())) {
    return std::move(*cached);
  }
  auto model = importInChildProcess(path, job);
  if (model && QDir().mkpath(QFileInfo(cacheFile).path())) {
    // A cache that cannot be written costs only time.
    std::ignore = writeFile(cacheFile, viewOf(model->encode()));
  }
  return model;
}

}  // namespace

Result<ShapePtr> Importer::import(const QString& path, const Job& job) {
  const auto isFresh = [](const auto& stamp) { return stampOf(stamp.first) == stamp.second; };
  const auto known = known_.find(path);
  if (known != known_.end() && std::ranges::all_of(known->second.stamps, isFresh)) {
    return known->second.shape;
  }
  job.report("Importing " + QFileInfo(path).fileName().toStdString(), 0);
  Stamps stamps = {{path, stampOf(path)}};
  auto model = importThroughCache(path, job);
  if (!model) {
    return model.error();
  }
  for (const auto& companion : model->companions) {
    const QString companionPath = QFileInfo(path).dir().filePath(companion.first);
    stamps[companionPath] = stampOf(companionPath);
  }
  const ShapePtr shape = std::make_shared<Shape>(std::move(model->surfaces), model->isZUp);
  known_[path] = {shape, std::move(stamps)};
  return shape;
}

Imports Importer::importAll(const Level& level, const Job& job) {
  Imports imports;
  for (const Id& id : level.withRole(role::geometry)) {
    const std::string file = effectiveValue(level, id, "file").text();
    if (!file.empty() && !imports.contains(level.pathOf(file))) {
      imports.emplace(level.pathOf(file), import(level.pathOf(file), job));
    }
  }
  std::erase_if(known_, [&](const auto& entry) { return !imports.contains(entry.first); });
  return imports;
}

}  // namespace throng
