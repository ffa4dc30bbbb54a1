#include "exporters/compiler.h"

#include "exporters/pack_exporter.h"
#include "model/document/resolve.h"
#include "model/validate/validate.h"

namespace throng {

Compilation Compiler::compile(LevelPtr level, const Job& job) {
  Compilation result{.level = level, .imports = importer_.importAll(*level, job)};
  if (job.isCancelled()) {
    return result;
  }
  const auto bake = baker_.bake(collectPieces(*level, result.imports),
                                resolve<Settings>(*level, settingsId), job);
  result.navMesh = bake ? bake->navMesh : nullptr;
  result.problems = validate(*level, result.imports, bake);
  if (countOf(result.problems, Severity::Error) > 0) {
    return result;
  }

  Bytes bytes = writePack(*level, bake->section);
  if (const auto pack = loadPack(bytes, result.navMesh)) {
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
