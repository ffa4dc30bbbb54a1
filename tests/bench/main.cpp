#include <QApplication>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "tests/bench/reports.h"
#include "tests/support/editor_driver.h"

int main(int argc, char** argv) {
  using namespace throng::bench;
  const std::map<std::string, void (*)(const Options&)> reports = {
      {"realism", reportRealism},     {"speed", reportSpeed},
      {"scale", reportScale},         {"routes", reportRoutes},
      {"animation", reportAnimation}, {"scrubbing", reportScrubbing},
      {"close-ups", reportCloseUps},  {"editor", reportEditor},
      {"frames", reportFrameRate},    {"growth", reportGrowth},
      {"endurance", reportEndurance}, {"models", reportModels},
      {"ground", reportDrawnGround},  {"stimuli", reportStimuli},
      {"directing", reportDirecting}};
  std::vector<std::string> wanted = {"realism",   "speed",     "scale",  "routes",    "animation",
                                     "close-ups", "scrubbing", "growth", "endurance", "models"};
  Options options;

  CLI::App app("Measures Throng's runtime beside DetourCrowd.", "throng-bench");
  app.add_option("REPORT", wanted, "All but the editor's two, if none is named")
      ->check(CLI::IsMember(reports));
  app.add_option("--seeds", options.seeds, "How many to run each scene with (10)")
      ->check(CLI::Range(1, 1000));
  app.add_flag("--alone", options.isAlone, "Leave DetourCrowd out");
  CLI11_PARSE(app, argc, argv);

  // Imports need to know where the program is. The options are not Qt's.
  int qtArgumentCount = 1;
  std::unique_ptr<QCoreApplication> application;
  if (std::ranges::count(wanted, "editor") + std::ranges::count(wanted, "frames") > 0) {
    throng::test::EditorDriver::prepare();
    application = std::make_unique<QApplication>(qtArgumentCount, argv);
  } else {
    application = std::make_unique<QCoreApplication>(qtArgumentCount, argv);
  }
  for (const std::string& name : wanted) {
    reports.at(name)(options);
    std::fflush(stdout);
  }
  return 0;
}
