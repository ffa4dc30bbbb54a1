#include <QCoreApplication>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "tests/bench/reports.h"

int main(int argc, char** argv) {
  using namespace throng::bench;
  // Imports need to know where the program is. The options are not Qt's.
  int qtArgumentCount = 1;
  const QCoreApplication application(qtArgumentCount, argv);
  const std::map<std::string, void (*)(const Options&)> reports = {{"realism", reportRealism},
                                                                   {"speed", reportSpeed},
                                                                   {"scale", reportScale},
                                                                   {"routes", reportRoutes},
                                                                   {"animation", reportAnimation}};
  std::vector<std::string> wanted = {"realism", "speed", "scale", "routes", "animation"};
  Options options;

  CLI::App app("Measures Throng's runtime beside DetourCrowd.", "throng-bench");
  app.add_option("REPORT", wanted, "All of them, if none is named")->check(CLI::IsMember(reports));
  app.add_option("--seeds", options.seeds, "How many to run each scene with (10)")
      ->check(CLI::Range(1, 1000));
  app.add_flag("--alone", options.isAlone, "Leave DetourCrowd out");
  CLI11_PARSE(app, argc, argv);

  for (const std::string& name : wanted) {
    reports.at(name)(options);
    std::fflush(stdout);
  }
  return 0;
}
