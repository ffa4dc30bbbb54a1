#include <QCoreApplication>
#include <charconv>
#include <iostream>

#include <CLI/CLI.hpp>

#include "editor/cli/commands.h"
#include "exporters/export.h"
#include "model/document/samples.h"
#include "simcore/base/text.h"
#include "simcore/types/limits.h"

namespace throng::inline editor::cli {
namespace {

/// Returns a range check that, unlike `CLI::Range`, refuses "nan" and states its limits plainly.
CLI::Validator numberFrom(double low, double high) {
  const auto check = [=](const std::string& text) -> std::string {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && *end == 0 && number >= low && number <= high) {
      return {};
    }
    return "must be a number from " + formatNumber(low) + " to " + formatNumber(high) + ", not " +
           inQuotes(text);
  };
  return {check, ""};
}

void addSeedAndInputs(CLI::App& command, std::optional<std::uint64_t>& seed, std::string& inputs) {
  CLI::Option* seedOption = command.add_option("--seed", seed, "In place of the level's")
                                ->check(numberFrom(0, 2147483647));
  command.add_option("--inputs", inputs, "Replay a game's .throngrec file")->excludes(seedOption);
}

template <class Item>
CLI::IsMember nameOfOneIn(std::span<const Item> items) {
  std::vector<std::string> names;
  for (const Item& item : items) {
    names.emplace_back(item.name);
  }
  return CLI::IsMember(names);
}

void addNew(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<NewOptions>();
  CLI::App* command = app.add_subcommand("new", "Write a starter level, or a copy of a sample");
  command->add_option("LEVEL", options->level, "The file to make")->required();
  command->add_option("--sample", options->sample, "One of " + listAlternatives(sampleNames()));
  command->callback([&exit, options] { exit = newLevel(*options); });
}

void addValidate(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<ValidateOptions>();
  CLI::App* command = app.add_subcommand("validate", "List a level's problems");
  command->add_option("LEVEL", options->level, "A .throng file")->required();
  command->add_flag("--json", options->json, "Print JSON");
  command->callback([&exit, options] { exit = validateLevel(*options); });
}

void addPopulate(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<PopulateOptions>();
  CLI::App* command = app.add_subcommand("populate", "Add a crowd to a level that has geometry");
  command->add_option("LEVEL", options->level, "A .throng file, which is rewritten")->required();
  command->add_option("--people", options->people, "How many; by default, enough to look lived in")
      ->check(numberFrom(1, mostAgents));
  command->add_option("--seed", options->seed, "Another divides the ground another way (1)")
      ->check(numberFrom(0, 2147483647));
  command->callback([&exit, options] { exit = populateLevel(*options); });
}

void addRun(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<RunOptions>();
  CLI::App* command = app.add_subcommand("run", "Simulate without a window");
  command->add_option("LEVEL", options->input, "A .throng or .throngpack file")->required();
  command->add_option("--seconds", options->seconds, "How long to simulate")
      ->check(numberFrom(0, 1e6));
  addSeedAndInputs(*command, options->seed, options->inputs);
  command->add_option("--threads", options->threads, "At most this many; 0 is one for each core")
      ->check(numberFrom(0, 1024));
  command->add_option("--trajectories", options->trajectories, "Write positions to this CSV file");
  command->add_option("--vehicles", options->vehicles, "The same, for vehicles");
  command->add_option("--sample-rate", options->sampleRate, "Trajectory samples a second (5)")
      ->check(numberFrom(0.001, 1000));
  command->add_option("--events", options->events, "Write events to this JSON Lines file");
  CLI::Option* trace =
      command
          ->add_option("--trace", options->traced, "The agents to explain, by number, such as 1,5")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->check(numberFrom(1, 4294967295));
  trace->needs(command
                   ->add_option("--decisions", options->decisions,
                                "Write their choices to this JSON Lines file")
                   ->needs(trace));
  command->add_flag("--json", options->json, "Print JSON");
  command->callback([&exit, options] { exit = run(*options); });
}

void addExport(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App* command = app.add_subcommand("export", "Write a pack for a game, or an open format");
  command->add_option("LEVEL", options->level, "A .throng file")->required();
  command->add_option("-o,--output", options->output, "The file to write")->required();
  command->add_option("--format", options->format, "When the extension does not say")
      ->check(nameOfOneIn(exportKinds()));
  command->add_flag("--no-meshes", options->noMeshes, "Leave meshes out of a pack");
  command->add_flag("--no-clip-data", options->noClipData, "Leave clips' keys out of a pack");
  command->add_option("--axes", options->axes, "For json and textures (gltf)")
      ->check(nameOfOneIn(axesPresets()));
  command->add_option("--detail", options->lod, "Meshes' LOD, from 0 (finest) to 2")
      ->check(numberFrom(0, Skin::lodCount - 1));
  command->add_flag("--with-level", options->withLevel, "Put the level in a gltf, with the crowd");
  command->add_option("--start", options->start, "When a gltf's stretch starts (0)")
      ->check(numberFrom(0, 1e6));
  command->add_option("--seconds", options->seconds, "How long it lasts (10)")
      ->check(numberFrom(0, 1e6));
  addSeedAndInputs(*command, options->seed, options->inputs);
  command->callback([&exit, options] { exit = exportLevel(*options); });
}

void addInspect(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<InspectOptions>();
  CLI::App* command =
      app.add_subcommand("inspect", "Describe a model, a motion or a pack as Throng reads it");
  command->add_option("FILE", options->file, "A model, a BVH file or a .throngpack")->required();
  command->add_flag("--json", options->json, "Print JSON");
  command->callback([&exit, options] { exit = inspect(*options); });
}

void addCheck(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App* command = app.add_subcommand("check", "Run a level's checks, and list its findings");
  command->add_option("LEVEL", options->level, "A .throng file")->required();
  command->add_option("--seeds", options->seeds, "A range such as 1-20, in place of the level's");
  command->add_option("--junit", options->junit, "Write a JUnit XML report to this file");
  command->add_flag("--json", options->json, "Print JSON");
  command->callback([&exit, options] { exit = check(*options); });
}

void addMerge(CLI::App& app, Exit& exit) {
  const auto options = std::make_shared<MergeOptions>();
  CLI::App* command = app.add_subcommand("merge", "Join two people's changes to a level");
  command->add_option("BASE", options->base, "What both started from")->required();
  command->add_option("OURS", options->ours, "One version, which the result replaces")->required();
  command->add_option("THEIRS", options->theirs, "The other version")->required();
  command->add_option("PATH", options->path, "Where the level belongs, if not beside OURS");
  command->callback([&exit, options] { exit = merge(*options); });
}

void addSchema(CLI::App& app, Exit& exit) {
  const auto subject = std::make_shared<std::string>("level");
  CLI::App* command = app.add_subcommand("schema", "Print the level file's JSON Schema");
  CLI::Option* of = command->add_option("--of", *subject, "Or that of an export")
                        ->check(CLI::IsMember({"level", "network", "textures"}));
  const CLI::Option* markdown = command->add_flag("--markdown")
                                    ->description("Or the reference to every property")
                                    ->excludes(of);
  command->callback([&exit, subject, markdown] {
    exit = *markdown ? printPropertyManual() : printSchema(*subject);
  });
}

Exit dispatch(int argc, char** argv) {
  Exit exit = Exit::Success;
  CLI::App app("Checks, runs and exports Throng's crowd levels.", "throng");
  app.set_version_flag("--version", "throng " THRONG_VERSION);
  app.require_subcommand(0, 1);
  addNew(app, exit);
  addValidate(app, exit);
  addPopulate(app, exit);
  addRun(app, exit);
  addExport(app, exit);
  addInspect(app, exit);
  addCheck(app, exit);
  addMerge(app, exit);
  addSchema(app, exit);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::Success : Exit::CannotProceed;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Exit::CannotProceed;
  }
  if (!std::cout.flush()) {
    std::cerr << "throng: the results could not be written\n";
    return Exit::CannotProceed;
  }
  return exit;
}

}  // namespace
}  // namespace throng::inline editor::cli

int main(int argc, char** argv) {
  // This program parses its own options, so Qt is given only the program's name.
  int qtArgumentCount = 1;
  const QCoreApplication application(qtArgumentCount, argv);
  return static_cast<int>(throng::cli::dispatch(argc, argv));
}
