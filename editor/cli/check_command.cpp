#include <QFileInfo>
#include <QRegularExpression>
#include <iostream>

#include "editor/cli/commands.h"
#include "editor/cli/console.h"
#include "model/analysis/checks.h"
#include "model/analysis/sentences.h"
#include "model/document/protected_files.h"
#include "model/edit/objects.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng::inline editor::cli {
namespace {

using SeedRange = std::pair<std::uint64_t, std::uint64_t>;

Result<SeedRange> parseSeeds(const std::string& text) {
  constexpr std::uint64_t mostSeeds = 10000;
  const auto match = QRegularExpression(R"(\A([0-9]{1,10})(?:-([0-9]{1,10}))?\z)")
                         .match(QString::fromStdString(text));
  const SeedRange range(match.captured(1).toULongLong(),
                        match.captured(std::max(match.lastCapturedIndex(), 1)).toULongLong());
  if (!match.hasMatch() || range.second - range.first >= mostSeeds || range.second > 2147483647) {
    return Error{
        "--seeds must be a range such as 1-20, of at most 10000 seeds up to 2147483647, not " +
        inQuotes(text)};
  }
  return range;
}

void printJson(std::ostream& out, std::span<const CheckRun> runs) {
  Value::List checks;
  Value::List findings;
  for (const CheckRun& run : runs) {
    const auto seed = static_cast<double>(run.seed);
    for (const Verdict& verdict : run.verdicts) {
      checks.emplace_back(Value::Map{{"object", verdict.object},
                                     {"seed", seed},
                                     {"passed", verdict.hasPassed},
                                     {"message", verdict.message}});
    }
    for (const Finding& finding : run.findings) {
      findings.emplace_back(Value::Map{{"kind", nameOf(finding.kind)},
                                       {"seed", seed},
                                       {"time", std::round(finding.time * 1000) / 1000},
                                       {"position", positionValue(finding.position)},
                                       {"message", finding.message}});
    }
  }
  out << toIndentedJson(Value::Map{{"checks", checks}, {"findings", findings}});
}

void printText(std::ostream& out, const Level& level, std::span<const CheckRun> runs) {
  for (const CheckRun& run : runs) {
    for (const Verdict& verdict : run.verdicts) {
      out << "seed " << run.seed << ": " << (verdict.hasPassed ? "passed " : "FAILED ")
          << inQuotes(level.nameOf(verdict.object))
          << (verdict.hasPassed ? "" : ". " + verdict.message) << '\n';
    }
    for (const Finding& finding : run.findings) {
      out << "seed " << run.seed << ": at " << formatClock(finding.time) << ", near "
          << toJson(positionValue(glm::round(finding.position))) << ": " << finding.message << " ["
          << nameOf(finding.kind) << "]\n";
    }
  }
  if (runs.front().verdicts.empty()) {
    out << "The level has no checks.\n";
  }
}

}  // namespace

Exit check(const CheckOptions& options) {
  const auto given = options.seeds.empty() ? SeedRange() : parseSeeds(options.seeds);
  if (!given) {
    return fail(given.error());
  }
  const auto build = compileFile(options.level);
  if (!build) {
    return fail(build.error());
  }
  printProblems(std::cerr, options.level, *build);
  if (!build->pack) {
    return Exit::LevelHasErrors;
  }
  const QString junit = QString::fromStdString(options.junit);
  if (const Status allowed = checkOutputPath(junit, build->sources); !allowed) {
    return fail(allowed.error());
  }
  const std::vector<CheckRun> runs = runChecks(
      *build->level, build->pack, options.seeds.empty() ? build->pack->settings.seed : given->first,
      given->second - given->first + 1, {.onProgress = showProgress, .parallelFor = threadPool()});
  clearProgress();
  std::ostream& report = reportStreamBeside({options.junit});
  if (options.json) {
    printJson(report, runs);
  } else {
    printText(report, *build->level, runs);
  }
  if (!options.junit.empty()) {
    const QString title = QFileInfo(QString::fromStdString(options.level)).completeBaseName();
    if (const Status written = writeFile(junit, viewOf(junitOf(*build->level, title, runs)));
        !written) {
      return fail(written.error());
    }
  }
  const auto hasPassed = [](const CheckRun& run) {
    return std::ranges::all_of(run.verdicts, &Verdict::hasPassed);
  };
  return std::ranges::all_of(runs, hasPassed) ? Exit::Success : Exit::LevelHasErrors;
}

}  // namespace throng::inline editor::cli
