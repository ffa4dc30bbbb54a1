#include <iostream>

#include "editor/cli/console.h"
#include "exporters/export.h"
#include "model/io/files.h"

namespace throng::inline editor::cli {
namespace {

Result<ExportKind> kindOf(const ExportOptions& options) {
  const QString output = QString::fromStdString(options.output);
  for (const ExportKind& kind : exportKinds()) {
    if (options.format.empty() ? output.endsWith(kind.extension, Qt::CaseInsensitive)
                               : options.format == kind.name) {
      return kind;
    }
  }
  return fileError(output,
                   "its extension names no format; use .throngpack, .json or .glb, or --format");
}

Result<ExportTarget> targetOf(const ExportOptions& options) {
  const auto kind = kindOf(options);
  if (!kind) {
    return kind.error();
  }
  const bool isPack = kind->format == ExportFormat::Pack;
  const bool isStretch = kind->format == ExportFormat::Gltf;
  const std::map<std::string, bool> misplaced = {
      {"--axes", !options.axes.empty() && !kind->hasAxes},
      {"--detail", options.lod && !kind->hasLod},
      {"--no-meshes", options.noMeshes && !isPack},
      {"--no-clip-data", options.noClipData && !isPack},
      {"--with-level", options.withLevel && !isStretch},
      {"--start", options.start && !isStretch},
      {"--seconds", options.seconds && !isStretch},
      {"--seed", options.seed && !isStretch},
      {"--inputs", !options.inputs.empty() && !isStretch}};
  for (const auto& [option, isMisplaced] : misplaced) {
    if (isMisplaced) {
      std::cerr << "throng: warning: " << option << " does nothing for the format " << kind->name
                << '\n';
    }
  }
  ExportTarget target{kind->format, QString::fromStdString(options.output)};
  target.axes = axesNamed(options.axes);
  target.lod = options.lod.value_or(target.lod);
  target.hasMeshes = !options.noMeshes;
  target.hasClipData = !options.noClipData;
  target.hasLevel = options.withLevel;
  target.start = options.start.value_or(target.start);
  target.seconds = options.seconds.value_or(target.seconds);
  return target;
}

}  // namespace

Exit exportLevel(const ExportOptions& options) {
  const auto target = targetOf(options);
  if (!target) {
    return fail(target.error());
  }
  if (isSameFile(target->path, QString::fromStdString(options.inputs))) {
    return fail(fileError(target->path, "exporting here would overwrite the recording"));
  }
  const auto build = compileFile(options.level);
  if (!build) {
    return fail(build.error());
  }
  printProblems(std::cerr, options.level, *build);
  if (!build->pack) {
    return Exit::LevelHasErrors;
  }
  const auto replay = loadInputs(options.inputs, *build->pack);
  if (!replay) {
    return fail(replay.error());
  }
  const auto size =
      exportTo(*target, *build, {.pack = build->pack, .seed = options.seed, .replay = *replay},
               QString::fromStdString(options.level),
               {.onProgress = showProgress, .parallelFor = threadPool()});
  clearProgress();
  return size ? Exit::Success : fail(size.error());
}

}  // namespace throng::inline editor::cli
