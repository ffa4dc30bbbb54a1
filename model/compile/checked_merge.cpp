#include "model/compile/checked_merge.h"

#include "model/compile/compiler.h"
#include "model/document/libraries.h"
#include "model/document/prefab_expansion.h"

namespace throng::inline model {

MergeResult mergeAndCheck(const Level& base, const Level& ours, const Level& theirs,
                          const Job& job) {
  Compiler compiler;
  const auto errorsOf = [&](Level level) {
    includeLibraries(level);
    expandPrefabs(level);
    Problems problems = compiler.compile(std::make_shared<Level>(std::move(level)), job).problems;
    std::erase_if(problems, [](const Problem& own) { return own.severity != Severity::Error; });
    return problems;
  };
  // A merge can rename objects and shift the items of a list, so messages cannot be compared.
  const auto signatureOf = [](const Problem& error) {
    return std::tuple(error.code, error.object, error.key.substr(0, error.key.find('[')));
  };
  MergeResult merged = mergeLevels(base, ours, theirs);
  Problems errors = errorsOf(merged.level);
  for (const Level* side : {&ours, &theirs}) {
    for (const Problem& old : errors.empty() ? Problems() : errorsOf(*side)) {
      std::erase_if(errors,
                    [&](const Problem& error) { return signatureOf(error) == signatureOf(old); });
    }
  }
  for (const Problem& error : errors) {
    merged.conflicts.push_back("Together, the changes make an error: " + error.message);
  }
  return merged;
}

}  // namespace throng::inline model
