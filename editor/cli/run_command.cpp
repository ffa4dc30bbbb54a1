#include <QProcess>
#include <chrono>
#include <iostream>
#include <numeric>
#include <set>

#include "editor/cli/console.h"
#include "editor/cli/recorders.h"
#include "model/document/protected_files.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng::inline editor::cli {
namespace {

using Recorders = std::vector<std::unique_ptr<Recorder>>;

struct RunInput {
  PackPtr pack;  ///< Null for a level with errors.
  QStringList sources;
};

/// Loads a pack, or compiles a level to one and prints its problems.
Result<RunInput> loadInput(const RunOptions& options) {
  const QString path = QString::fromStdString(options.input);
  const auto bytes = readFile(path);
  if (!bytes) {
    return bytes.error();
  }
  if (startsLikePack(viewOf(*bytes)) || path.endsWith(".throngpack", Qt::CaseInsensitive)) {
    const auto pack = loadPack(viewOf(*bytes));
    return pack ? Result<RunInput>(RunInput{*pack}) : fileError(path, pack.error().message);
  }
  const auto compilation = compileFile(options.input, options.threads);
  if (!compilation) {
    return compilation.error();
  }
  printProblems(std::cerr, options.input, *compilation);
  return RunInput{compilation->pack, compilation->sources};
}

Status checkOutputs(const RunOptions& options, const QStringList& sources) {
  QStringList taken = {QString::fromStdString(options.input),
                       QString::fromStdString(options.inputs)};
  for (const std::string& output :
       {options.trajectories, options.vehicles, options.events, options.decisions}) {
    const QString path = QString::fromStdString(output);
    if (path != QProcess::nullDevice() &&
        std::ranges::any_of(taken, [&](const QString& other) { return isSameFile(path, other); })) {
      return Error{
          "the input, --inputs, --trajectories, --vehicles, --events and --decisions must be "
          "different files"};
    }
    if (Status allowed = checkOutputPath(path, sources); !allowed) {
      return allowed;
    }
    taken << path;
  }
  return {};
}

Result<Recorders> startRecorders(const RunOptions& options) {
  Recorders recorders;
  if (!options.trajectories.empty()) {
    recorders.push_back(
        std::make_unique<TrajectoryRecorder>(options.trajectories, options.sampleRate));
  }
  if (!options.vehicles.empty()) {
    recorders.push_back(std::make_unique<VehicleRecorder>(options.vehicles, options.sampleRate));
  }
  if (!options.events.empty()) {
    recorders.push_back(std::make_unique<EventRecorder>(options.events));
  }
  if (!options.decisions.empty()) {
    recorders.push_back(std::make_unique<DecisionRecorder>(options.decisions));
  }
  for (const auto& recorder : recorders) {
    if (const Status started = recorder->start(); !started) {
      return started.error();
    }
  }
  return recorders;
}

/// Steps the world to `end`, and returns the milliseconds that each step took.
std::vector<double> simulate(World& world, Tick end, const Recorders& recorders) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> costs;
  while (world.tick() < end) {
    const Clock::time_point start = Clock::now();
    world.step();
    costs.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    for (const auto& recorder : recorders) {
      recorder->record(world);
    }
    showProgress("Simulating", static_cast<float>(world.tick()) / static_cast<float>(end));
  }
  clearProgress();
  return costs;
}

void printSummary(std::ostream& out, const World& world, std::vector<double> costs, bool asJson) {
  costs.resize(std::max<std::size_t>(costs.size(), 1));
  std::ranges::sort(costs);
  const auto toMicroseconds = [](double cost) { return std::round(cost * 1000) / 1000; };
  const double total = std::accumulate(costs.begin(), costs.end(), 0.0);
  const double mean = toMicroseconds(total / static_cast<double>(costs.size()));
  const double p99 = toMicroseconds(costs[costs.size() * 99 / 100]);
  if (asJson) {
    out << toIndentedJson(Value::Map{{"ticks", world.tick()},
                                     {"spawned", static_cast<double>(world.spawnedCount())},
                                     {"alive", world.livingCount()},
                                     {"hash", toHex(world.hash())},
                                     {"stepMs", Value::Map{{"mean", mean}, {"p99", p99}}}});
    return;
  }
  out << "ticks    " << world.tick() << "\nspawned  " << world.spawnedCount() << "\nalive    "
      << world.livingCount() << "\nhash     " << toHex(world.hash()) << "\nstep     "
      << formatNumber(mean) << " ms mean, " << formatNumber(p99) << " ms p99\n";
}

}  // namespace

Exit run(const RunOptions& options) {
  if (!options.seconds && options.inputs.empty()) {
    return fail({"--seconds is required, unless there are --inputs"});
  }
  const auto input = loadInput(options);
  if (const Status ready = input ? checkOutputs(options, input->sources) : input.error(); !ready) {
    return fail(ready.error());
  }
  if (!input->pack) {
    return Exit::LevelHasErrors;
  }
  const auto replay = loadInputs(options.inputs, *input->pack);
  if (!replay) {
    return fail(replay.error());
  }
  const auto recorders = startRecorders(options);
  if (!recorders) {
    return fail(recorders.error());
  }
  World world(
      input->pack,
      {.seed = options.seed, .parallelFor = threadPool(options.threads), .replay = *replay});
  for (const std::uint32_t agent : options.traced) {
    world.trace(agent);
  }
  const Tick end = options.seconds ? world.pack().settings.ticksIn(*options.seconds)
                                   : (*replay)->endIn(world.pack());
  std::vector<double> costs = simulate(world, end, *recorders);
  for (const auto& recorder : *recorders) {
    if (const Status finished = recorder->finish(); !finished) {
      return fail(finished.error());
    }
  }
  printSummary(reportStreamBeside(
                   {options.trajectories, options.vehicles, options.events, options.decisions}),
               world, std::move(costs), options.json);
  if (const auto parted = world.partedAt()) {
    std::cerr << options.inputs << ": by tick " << *parted << ", the run is not the game's\n";
    return Exit::LevelHasErrors;
  }
  if (*replay && !(*replay)->canBeCompared()) {
    std::cerr << options.inputs
              << ": it is from Throng 0.1, so this run cannot be compared with the game's\n";
  }
  return Exit::Success;
}

}  // namespace throng::inline editor::cli
