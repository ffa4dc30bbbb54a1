#include "exporters/compiler.h"

#include "exporters/pack_exporter.h"
#include "model/document/resolve.h"
#include "model/validate/validate.h"

namespace throng {

Compilation Compiler::compile(const LevelPtr& level, const Job& job) {
  Compilation result{.level = level, .imports = importer_.importAll(*level, job)};
  result.cast = castBaker_.bake(*level, importer_, job);
  if (job.isCancelled()) {
    return result;
  }
  const std::vector<Piece> pieces = collectPieces(*level, result.imports);
  const auto bake = navBaker_.bake(pieces, collectBakeVolumes(*level),
                                   resolve<Settings>(*level, settingsId), job);
  result.navMesh = bake ? bake->navMesh : nullptr;
  result.problems = validate(*level, result.imports, *result.cast, bake);
  if (countOf(result.problems, Severity::Error) > 0) {
    return result;
  }

  Bytes bytes =
      writePack(*level, {bake->section, sceneryBaker_.bake(pieces), result.cast->section});
  if (const auto pack = loadPack(bytes, {result.navMesh, loaded_.scenery, loaded_.rigs})) {
    loaded_ = static_cast<const Baked&>(**pack);
    result.packBytes = std::move(bytes);
    result.pack = *pack;
  } else {
    result.problems.insert(result.problems.begin(),
                           {Severity::Error, "pack-failed", settingsId,
                            "The runtime refuses this level: " + pack.error().message + "."});
  }
  return result;
}

}  // namespace throng
