#include "model/compile/fix_trial.h"

#include "model/document/transaction.h"
#include "model/validate/validate.h"

namespace throng::inline model {

bool isFixSound(Compiler& compiler, const Compilation& build, const Problem& problem,
                const Job& job) {
  Document trial;
  trial.replace(*build.given);
  Transaction edit(trial, problem.fix.label);
  problem.fix.apply(edit);
  edit.commit();
  const Compilation fixed = compiler.compile(trial.snapshot(), job);

  std::map<std::pair<std::string, Id>, int> growth;
  const auto count = [&](const Problems& problems, int sign) {
    for (const Problem& each : problems) {
      growth[{each.code, each.object}] += sign;
    }
  };
  count(build.problems, -1);
  count(fixed.problems, 1);
  // Loads are worked out only for a level without errors. Fixing the last error shows the overloads
  // that were there all along.
  if (!build.pack && fixed.pack) {
    count(findOverloads(*fixed.level, fixed.forecast), -1);
  }
  return growth[{problem.code, problem.object}] < 0 &&
         std::ranges::none_of(growth, [](const auto& kind) { return kind.second > 0; });
}

}  // namespace throng::inline model
