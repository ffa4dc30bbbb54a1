#include <QFileInfo>
#include <iostream>

#include "editor/cli/console.h"
#include "model/compile/checked_merge.h"
#include "model/document/level_file.h"
#include "model/document/property_manual.h"
#include "model/document/samples.h"
#include "model/document/schema.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "model/validate/locator.h"

namespace throng::inline editor::cli {

Exit newLevel(const NewOptions& options) {
  const QString path = QString::fromStdString(options.level);
  if (QFileInfo::exists(path)) {
    return fail(fileError(path, "already exists"));
  }
  const auto level = loadSample(options.sample);
  const Status saved = level ? saveLevel(*level, path) : level.error();
  return saved ? Exit::Success : fail(saved.error());
}

Exit validateLevel(const ValidateOptions& options) {
  const auto compilation = compileFile(options.level);
  if (!compilation) {
    return fail(compilation.error());
  }
  const Problems& problems = compilation->problems;
  if (options.json) {
    Value::List list;
    ProblemLocator locator;
    for (const Problem& problem : problems) {
      const FilePlace place =
          locator.find(*compilation->level, QString::fromStdString(options.level), problem);
      list.emplace_back(Value::Map{{"severity", nameOf(problem.severity)},
                                   {"code", problem.code},
                                   {"object", problem.object},
                                   {"key", problem.key},
                                   {"file", place.path.toStdString()},
                                   {"line", place.line},
                                   {"message", problem.message}});
    }
    std::cout << toIndentedJson(Value::Map{{"problems", list}});
  } else if (problems.empty()) {
    std::cout << options.level << ": no problems\n";
  } else {
    printProblems(std::cout, options.level, *compilation);
  }
  return countOf(problems, Severity::Error) > 0 ? Exit::LevelHasErrors : Exit::Success;
}

Exit merge(const MergeOptions& options) {
  const QString output = QString::fromStdString(options.ours);
  const QString folder =
      QFileInfo(options.path.empty() ? output : QString::fromStdString(options.path))
          .absolutePath();
  std::vector<Level> levels;
  bool hadComments = false;
  for (const std::string& name : {options.base, options.ours, options.theirs}) {
    const QString path = QString::fromStdString(name);
    // Git gives an empty base for a file that both branches have added.
    const bool isEmpty = levels.empty() && QFileInfo(path).isFile() && QFileInfo(path).size() == 0;
    const auto loaded = isEmpty ? LoadedLevel() : readLevel(path);
    if (!loaded) {
      return fail(loaded.error());
    }
    hadComments |= loaded->hadComments && !levels.empty();
    levels.emplace_back(loaded->level).folder = folder;
  }
  MergeResult merger = mergeAndCheck(levels[0], levels[1], levels[2],
                                     {.onProgress = showProgress, .parallelFor = threadPool()});
  clearProgress();
  if (hadComments) {
    merger.conflicts.emplace_back("The result has none of the comments.");
  }
  if (const Status saved = saveLevel(merger.level, output, folder); !saved) {
    return fail(saved.error());
  }
  for (const std::string& conflict : merger.conflicts) {
    std::cerr << "throng: " << conflict << '\n';
  }
  return merger.conflicts.empty() ? Exit::Success : Exit::LevelHasErrors;
}

Exit printPropertyManual() {
  std::cout << propertyManual();
  return Exit::Success;
}

Exit printSchema(const std::string& subject) {
  if (subject == "level") {
    std::cout << toIndentedJson(levelSchema());
    return Exit::Success;
  }
  const auto text = readFile(":/schemas/" + QString::fromStdString(subject) + ".schema.json");
  if (!text) {
    return fail(text.error());
  }
  std::cout << text->toStdString();
  return Exit::Success;
}

}  // namespace throng::inline editor::cli
