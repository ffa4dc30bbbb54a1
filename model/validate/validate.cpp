#include "model/validate/validate.h"

#include "model/validate/validators.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

std::string sentenceAbout(const ValidationContext& context, const Id& id, const std::string& text) {
  const RecordPtr record = context.level.record(id);
  std::string sentence = record->type != nullptr ? record->typeName : "Object";
  if (id != settingsId) {
    sentence.append(" ").append(context.quote(id));
  }
  return sentence + (text.starts_with(':') ? "" : " ") + text + (text.ends_with('?') ? "" : ".");
}

}  // namespace

Problem& ValidationContext::error(const char* code, const Id& id, const std::string& text,
                                  Fix fix) {
  return problems.emplace_back(
      Problem{Severity::Error, code, id, sentenceAbout(*this, id, text), std::move(fix)});
}

Problem& ValidationContext::warn(const char* code, const Id& id, const std::string& text, Fix fix) {
  return problems.emplace_back(
      Problem{Severity::Warning, code, id, sentenceAbout(*this, id, text), std::move(fix)});
}

std::string ValidationContext::quote(const Id& id) const {
  return inQuotes(level.nameOf(id));
}

Problems validate(const Level& level, const Imports& imports, const CharacterSet& characterSet,
                  const Result<BakedNavMesh>& bake, const LazyBake& bakeWithoutRadius) {
  // With a mesh missing, every marker on it would be reported too, and bury the cause.
  const bool isWhole = std::ranges::all_of(
      imports, [](const auto& import) { return static_cast<bool>(import.second); });
  ValidationContext context{level,
                            imports,
                            characterSet,
                            bake && isWhole ? bake->navMesh.get() : nullptr,
                            bakeWithoutRadius,
                            bake ? bake->crop : std::nullopt};
  if (!bake) {
    context.problems.push_back({Severity::Error, "bake-failed", settingsId,
                                "There is no navmesh, because " + bake.error().message + "."});
  }
  for (const auto check : {checkTypes,          checkLibraries,
                           checkPrefabs,        checkProperties,
                           checkFiles,          checkMeshes,
                           checkInheritance,    checkQueues,
                           checkBehaviors,      checkCharacterSet,
                           checkAnimationNames, checkClipsOfArchetypes,
                           checkGraphs,         checkCloseUps,
                           checkSpawners,       checkManagers,
                           checkScript,         checkConditions,
                           checkSequences,      checkScenes,
                           checkStimuli,        checkMarkersOnNavMesh,
                           checkFloorsFaceUp,   checkReachability,
                           checkShutGates,      checkGroupSizes,
                           checkAdmission,      checkEndlessVisits,
                           checkWaysInAndOut,   checkUnused,
                           checkLinks,          checkSlots,
                           checkAreas,          checkPaths,
                           checkPersons,        checkDutiesAreOpen,
                           checkVehicles,       checkCrop,
                           checkHeadcount}) {
    check(context);
  }
  std::ranges::stable_sort(context.problems, {}, &Problem::severity);
  return std::move(context.problems);
}

}  // namespace throng::inline model
