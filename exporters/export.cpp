#include "exporters/export.h"

#include "exporters/crowd_exporter.h"
#include "exporters/gltf/gltf_level.h"
#include "exporters/network_exporter.h"
#include "exporters/pack_exporter.h"
#include "exporters/texture_exporter.h"
#include "model/document/protected_files.h"
#include "model/io/files.h"

namespace throng::inline exporters {
namespace {

Result<ExportedFiles> oneFile(const QString& path, Result<Bytes> content) {
  if (!content) {
    return fileError(path, content.error().message);
  }
  ExportedFiles files;
  files.push_back({path, std::move(*content)});
  return files;
}

Result<Bytes> exportGeometry(const Compilation& build) {
  GltfFile file;
  return addLevel(file, build) ? file.write() : Error{"the level has no blocks or meshes"};
}

Result<ExportedFiles> makeFiles(const ExportTarget& target, const Compilation& build,
                                const Scenario& run, const Job& job) {
  switch (target.format) {
    case ExportFormat::Pack:
      return oneFile(target.path, exportPack(target, build));
    case ExportFormat::Json:
      return oneFile(target.path, exportNetwork(target, build, job));
    case ExportFormat::Gltf:
      return oneFile(target.path, exportCrowd(target, build, run, job));
    case ExportFormat::Textures:
      return exportTextures(target, build, job);
    case ExportFormat::Level:
      return oneFile(target.path, exportGeometry(build));
  }
  return fileError(target.path, "there is no such format");
}

}  // namespace

std::span<const ExportKind> exportKinds() {
  static const auto kinds = std::to_array<ExportKind>({
      {.format = ExportFormat::Pack,
       .name = "pack",
       .title = "Pack",
       .purpose = "For a game that links the runtime.",
       .extension = ".throngpack"},
      {.format = ExportFormat::Json,
       .name = "json",
       .title = "Network",
       .purpose = "Places, connections, queues and the navmesh, as JSON.",
       .tag = ".network",
       .extension = ".json",
       .hasAxes = true},
      {.format = ExportFormat::Gltf,
       .name = "gltf",
       .title = "Animated crowd",
       .purpose = "A stretch of the preview's run, as skinned glTF.",
       .tag = ".crowd",
       .extension = ".glb",
       .hasLod = true},
      {.format = ExportFormat::Textures,
       .name = "textures",
       .title = "Bone textures",
       .purpose = "Each character's clips and mesh, for a GPU crowd.",
       .tag = ".bones",
       .extension = ".json",
       .hasAxes = true,
       .hasLod = true},
      {.format = ExportFormat::Level,
       .name = "level",
       .title = "Level",
       .purpose = "The blocks and meshes as glTF, for an engine or Blender.",
       .tag = ".level",
       .extension = ".glb"},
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
    if (const Status spared = checkOutputPath(file.path, build.sources + QStringList{levelPath});
        !spared) {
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

}  // namespace throng::inline exporters
