#include <QFile>
#include <iostream>

#include "editor/cli/commands.h"
#include "editor/cli/console.h"
#include "model/document/document.h"
#include "model/document/level_file.h"
#include "model/io/files.h"
#include "model/populate/populate.h"

namespace throng::inline editor::cli {

Exit populateLevel(const PopulateOptions& options) {
  const QString path = QString::fromStdString(options.level);
  const auto build = compileFile(options.level);
  if (!build) {
    return fail(build.error());
  }
  if (countOf(build->problems, Severity::Error) > 0) {
    printProblems(std::cerr, options.level, *build);
    return Exit::LevelHasErrors;
  }
  const auto survey = surveyGround(*build, options.seed);
  if (!survey) {
    return fail(fileError(path, "cannot be populated: " + survey.error().message));
  }
  if (const int most = greatestHeadcount(*survey); options.people > most) {
    return fail(fileError(
        path, "has room on its main ground for " + std::to_string(most) + " people at most"));
  }
  Document document;
  document.replace(*build->given);
  Transaction edit(document, "Populate");
  const std::string added =
      populate(edit, *survey, options.people.value_or(suggestedHeadcount(*survey)));
  edit.commit();
  if (const auto stored = readLevel(path); stored && stored->hadComments) {
    const QString copy = path + ".orig";
    if (!QFile::copy(path, copy)) {
      return fail(fileError(copy, "cannot be made, and is needed to keep the level's comments"));
    }
    std::cerr << "throng: the level's comments are now only in " << copy.toStdString() << '\n';
  }
  if (const Status saved = saveLevel(document.level(), path); !saved) {
    return fail(saved.error());
  }
  std::cout << added << '\n';
  return Exit::Success;
}

}  // namespace throng::inline editor::cli
