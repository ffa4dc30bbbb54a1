#include "exporters/export.h"

#include "exporters/crowd_exporter.h"
#include "exporters/network_exporter.h"
#include "exporters/pack_exporter.h"
#include "exporters/texture_exporter.h"
#include "model/document/editor_types.h"
#include "model/document/libraries.h"
#include "model/io/files.h"

namespace throng {
namespace {

Result<ExportedFiles> makeFiles(const ExportTarget& target, const Compilation& build,
                                const Scenario& run, const Job& job) {
  if (target.format == ExportFormat::Textures) {
    return exportTextures(target, build, job);
  }
  Result<Bytes> content = target.format == ExportFormat::Pack ? exportPack(target, build)
                          : target.format == ExportFormat::Json
                              ? exportNetwork(target, build, job)
                              : exportCrowd(target, build, run, job);
  if (!content) {
    return fileError(target.path, content.error().message);
  }
  ExportedFiles files;
  files.push_back({target.path, std::move(*content)});
  return files;
}

Status checkSpared(const QString& path, const Compilation& build, const QString& levelPath) {
  if (isSameFile(path, levelPath)) {
    return fileError(path, "exporting here would overwrite the level");
  }
  QStringList sources = build.sources;
  for (const Id& library : build.level->ofType(Library::typeName)) {
    sources << pathOfLibrary(*build.level, library);
  }
  if (std::ranges::any_of(sources, [&](const QString& own) { return isSameFile(path, own); })) {
    return fileError(path, "exporting here would overwrite a file that the level uses");
  }
  return {};
}

}  // namespace

std::span<const ExportKind> exportKinds() {
  static const auto kinds = std::to_array<ExportKind>({
      {ExportFormat::Pack, "pack", ".throngpack"},
      {.format = ExportFormat::Json, .name = "json", .extension = ".json", .hasAxes = true},
      {.format = ExportFormat::Gltf, .name = "gltf", .extension = ".glb", .hasDetail = true},
      {ExportFormat::Textures, "textures", ".json", true, true},
  });
  return kinds;
}

Result<std::size_t> exportTo(const ExportTarget& target, const Compilation& build,
                             const Scenario& run, const QString& levelPath, const Job& job) {
  const auto files = makeFiles(target, build, run, job);
  if (job.isCancelled()) {
    return fileError(target.path, "the export was cancelled");
  }
  if (!files) {
    return files.error();
  }
  for (const ExportedFile& file : *files) {
    if (const Status spared = checkSpared(file.path, build, levelPath); !spared) {
      return spared.error();
    }
  }
  std::size_t size = 0;
  for (const ExportedFile& file : *files) {
    if (const Status written = writeFile(file.path, file.content); !written) {
      return written.error();
    }
    size += file.content.size();
  }
  return size;
}

}  // namespace throng
