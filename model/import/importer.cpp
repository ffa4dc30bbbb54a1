#include "model/import/importer.h"

#include <QDir>
#include <QFileInfo>

#include "model/document/resolve.h"
#include "model/import/import_process.h"
#include "model/io/files.h"

namespace throng::inline model {
namespace {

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
    return fingerprintOf(modelFolder.filePath(companion.path)) == companion.fingerprint;
  };
  return model && std::ranges::all_of(model->companions, isUnchanged) ? model : std::nullopt;
}

Result<ImportedModel> importThroughCache(const QString& path, ImportAs as, const Job& job,
                                         QDeadlineTimer& deadline) {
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
    // A failed write is ignored, since it costs only another import.
    std::ignore = writeFile(cacheFile, viewOf(model->encode()));
  }
  return model;
}

}  // namespace

Result<ShapePtr> Importer::import(const QString& path, const Job& job) {
  const Entry entry = find(path, ImportAs::Geometry, job);
  return entry.failure ? Result<ShapePtr>(*entry.failure) : entry.shape;
}

Result<ImportedCharacterPtr> Importer::importCharacter(const QString& path, const Job& job) {
  const Entry entry = find(path, ImportAs::ImportedCharacter, job);
  return entry.failure ? Result<ImportedCharacterPtr>(*entry.failure) : entry.imported;
}

Result<TexturePtr> Importer::importImage(const QString& path, const Job& job) {
  const Entry entry = find(path, ImportAs::Image, job);
  return entry.failure ? Result<TexturePtr>(*entry.failure)
                       : entry.imported->submeshes.at(0).texture;
}

Imports Importer::importAll(const Level& level, const Job& job) {
  Imports imports;
  for (const Id& id : level.withRole(role::geometry)) {
    const std::string file = effectiveValue(level, id, "file").text();
    if (!file.empty() && !imports.contains(level.pathOf(file))) {
      imports.emplace(level.pathOf(file), import(level.pathOf(file), job));
    }
  }
  return imports;
}

QStringList Importer::finishLevel() {
  std::erase_if(known_, [](const auto& known) { return !known.second.isWanted; });
  QStringList paths;
  for (auto& [key, entry] : known_) {
    entry.isWanted = false;
    for (const auto& [path, stamp] : entry.stamps) {
      paths << path;
    }
  }
  // Retry failed imports: the cause may have been another file, which the stamps do not cover.
  std::erase_if(known_,
                [](const auto& known) { return known.second.failure && !known.second.hasHung; });
  return paths;
}

Importer::Entry Importer::find(const QString& path, ImportAs as, const Job& job) {
  const auto isFresh = [](const auto& stamp) { return stampOf(stamp.first) == stamp.second; };
  const auto known = known_.find({path, as});
  if (known != known_.end() && std::ranges::all_of(known->second.stamps, isFresh)) {
    known->second.isWanted = true;
    return known->second;
  }
  Entry entry = read(path, as, job);
  if (!entry.failure || !job.isCancelled()) {
    known_[{path, as}] = entry;
  }
  return entry;
}

Importer::Entry Importer::read(const QString& path, ImportAs as, const Job& job) const {
  job.report("Importing " + QFileInfo(path).fileName().toStdString(), 0);
  Entry entry{.stamps = {{path, stampOf(path)}}};
  QDeadlineTimer deadline(patience_ + std::chrono::seconds(2 * (QFileInfo(path).size() >> 20)));
  auto model = importThroughCache(path, as, job, deadline);
  if (!model) {
    entry.failure = model.error();
    entry.hasHung = deadline.hasExpired();
    return entry;
  }
  for (const auto& companion : model->companions) {
    const QString companionPath = QFileInfo(path).dir().filePath(companion.path);
    // Folders are not stamped, since their time changes whenever anything is saved in them.
    if (!QFileInfo(companionPath).isDir()) {
      entry.stamps[companionPath] = stampOf(companionPath);
    }
  }
  entry.shape = std::make_shared<Shape>(std::move(model->shape));
  entry.imported = std::make_shared<ImportedCharacter>(std::move(model->imported));
  return entry;
}

}  // namespace throng::inline model
