#include "model/import/importer.h"

#include <QDir>
#include <QFileInfo>

#include "model/document/resolve.h"
#include "model/import/import_process.h"
#include "model/io/files.h"

namespace throng {
namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path) {
  const QFileInfo info(path);
  return {info.lastModified(), info.size()};
}

QString cacheFileFor(const QString& path, ImportAs as, const QByteArray& content) {
  Hasher hasher;
  hasher.add(ImportedModel::revision).add(as).addText(QFileInfo(path).suffix().toStdString());
  hasher.addBytes(content.constData(), content.size());
  return cacheFolder("imports") + "/" + QString::fromStdString(toHex(hasher.value()));
}

std::optional<ImportedModel> readCached(const QString& cacheFile, const QDir& modelFolder) {
  const auto bytes = readFile(cacheFile);
  auto model = bytes ? ImportedModel::decode(*bytes) : std::nullopt;
  const auto isUnchanged = [&](const auto& companion) {
    return fingerprintOf(modelFolder.filePath(companion.first)) == companion.second;
  };
  return model && std::ranges::all_of(model->companions, isUnchanged) ? model : std::nullopt;
}

Result<ImportedModel> importThroughCache(const QString& path, ImportAs as, const Job& job,
                                         QDeadlineTimer deadline) {
  const auto content = readFile(path);
  if (!content) {
    return content.error();
  }
  const QString cacheFile = cacheFileFor(path, as, *content);
  if (auto cached = readCached(cacheFile, QFileInfo(path).dir())) {
    return std::move(*cached);
  }
  auto model = importInChildProcess(path, as, job, deadline);
  if (model && QDir().mkpath(QFileInfo(cacheFile).path())) {
    // A cache that cannot be written costs only time.
    std::ignore = writeFile(cacheFile, viewOf(model->encode()));
  }
  return model;
}

}  // namespace

Result<ShapePtr> Importer::import(const QString& path, const Job& job) {
  const auto entry = find(path, ImportAs::Geometry, job);
  return entry ? Result<ShapePtr>(entry->shape) : entry.error();
}

Result<PuppetPtr> Importer::importPuppet(const QString& path, const Job& job) {
  const auto entry = find(path, ImportAs::Puppet, job);
  return entry ? Result<PuppetPtr>(entry->puppet) : entry.error();
}

Result<Importer::Entry> Importer::find(const QString& path, ImportAs as, const Job& job) {
  const auto isFresh = [](const auto& stamp) { return stampOf(stamp.first) == stamp.second; };
  const auto known = known_.find({path, as});
  if (known != known_.end() && std::ranges::all_of(known->second.stamps, isFresh)) {
    return known->second;
  }
  const auto hang = hangs_.find({path, as});
  if (hang != hangs_.end() && std::ranges::all_of(hang->second.first, isFresh)) {
    return hang->second.second;
  }
  job.report("Importing " + QFileInfo(path).fileName().toStdString(), 0);
  Stamps stamps = {{path, stampOf(path)}};
  const QDeadlineTimer deadline(patience_ +
                                std::chrono::seconds(2 * (QFileInfo(path).size() >> 20)));
  auto model = importThroughCache(path, as, job, deadline);
  if (!model) {
    if (deadline.hasExpired() && !job.isCancelled()) {
      hangs_[{path, as}] = {stamps, model.error()};
    }
    return model.error();
  }
  for (const auto& companion : model->companions) {
    const QString companionPath = QFileInfo(path).dir().filePath(companion.first);
    // A folder's time changes whenever anything is saved in it.
    if (!QFileInfo(companionPath).isDir()) {
      stamps[companionPath] = stampOf(companionPath);
    }
  }
  return known_[{path, as}] = {std::make_shared<Shape>(std::move(model->surfaces), model->isZUp,
                                                       std::move(model->textures)),
                               std::make_shared<Puppet>(std::move(model->puppet)),
                               std::move(stamps)};
}

QStringList Importer::sources() const {
  QStringList paths;
  for (const auto& [key, entry] : known_) {
    for (const auto& [path, stamp] : entry.stamps) {
      paths << path;
    }
  }
  return paths;
}

Imports Importer::importAll(const Level& level, const Job& job) {
  Imports imports;
  for (const Id& id : level.withRole(role::geometry)) {
    const std::string file = effectiveValue(level, id, "file").text();
    if (!file.empty() && !imports.contains(level.pathOf(file))) {
      imports.emplace(level.pathOf(file), import(level.pathOf(file), job));
    }
  }
  std::erase_if(known_, [&](const auto& entry) {
    return entry.first.second == ImportAs::Geometry && !imports.contains(entry.first.first);
  });
  return imports;
}

}  // namespace throng
