#include "model/analysis/checks.h"

#include <atomic>

#include "model/analysis/sentences.h"
#include "model/document/analysis_types.h"
#include "model/document/resolve.h"
#include "simcore/base/prism.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Evaluates one check over one run.
class CheckEvaluator {
 public:
  CheckEvaluator(Check check, const Pack& pack, std::uint64_t seed)
      : check_(std::move(check)),
        destination_(findById(pack.destinations, check_.destination.id)),
        first_(pack.settings.ticksIn(check_.from)),
        last_(pack.settings.ticksIn(check_.seconds)),
        verdict_{check_.id, seed, true, "Passed."} {
    if (const Index volume = findById(pack.volumes, check_.volume.id); volume != noIndex) {
      prism_ = pack.volumes[volume].prism();
      place_ = titleOf(pack.volumes[volume]);
    }
    if (first_ > last_) {
      fail(0, {}, "It starts after it ends, so it checks nothing.");
    }
  }

  Tick last() const { return last_; }
  const Verdict& verdict() const { return verdict_; }

  void judge(const World& world, const RunStats& stats, std::span<const Finding> findings) {
    if (!verdict_.hasPassed || world.tick() < first_ || world.tick() > last_) {
      return;
    }
    if (check_.kind == Check::Kind::NoFindings) {
      const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return !finding.isAboutLooks() && holds(finding.position);
      });
      if (found != findings.end()) {
        fail(found->time, found->position, found->message);
      }
    } else if (check_.kind == Check::Kind::WaitUnder) {
      judgeWaits(world, stats);
    } else if (check_.kind == Check::Kind::AlwaysAtLeast || world.tick() == last_) {
      judgeHeadcount(world);
    }
  }

 private:
  bool holds(Vec3 position) const { return !prism_ || prism_->holdsPersonAt(position); }

  /// Returns the destination of this check's that an agent waits for, in its queue or for room.
  Index awaitedBy(const World& world, AgentHandle agent) const {
    const AgentPlan plan = *world.viewPlan(agent);
    const auto counts = [&](Index index) {
      return index != noIndex && (destination_ == noIndex || destination_ == index) &&
             world.pack().destinations[index].capacity > 0;
    };
    if (plan.waitForRoom) {
      const auto option = std::ranges::find_if(plan.options, counts, &Reference::index);
      return option != plan.options.end() ? option->index : noIndex;
    }
    return plan.placeInQueue != noIndex && counts(plan.destination) ? plan.destination : noIndex;
  }

  void judgeWaits(const World& world, const RunStats& stats) {
    for (const AgentPlace& agent :
         stats.agentStats.empty() ? std::vector<AgentPlace>() : world.livingAgents()) {
      if (stats.waitOf(world, agent.handle) <= check_.wait || !holds(agent.position)) {
        continue;
      }
      if (const Index index = awaitedBy(world, agent.handle); index != noIndex) {
        fail(world.seconds(), agent.position,
             "Someone has waited for " + titleOf(world.pack().destinations[index]) + " for over " +
                 formatNumber(widen(check_.wait)) + " s.");
        return;
      }
    }
  }

  void judgeHeadcount(const World& world) {
    std::optional<Vec3> someone;
    int count = 0;
    for (const AgentPlace& agent : world.livingAgents()) {
      if (holds(agent.position)) {
        someone = agent.position;
        ++count;
      }
    }
    const std::string people = std::to_string(count) + (count == 1 ? " person is" : " people are");
    if (check_.kind == Check::Kind::EmptyBy && count > 0) {
      fail(world.seconds(), someone, people + " still in " + place_ + ".");
    } else if (check_.kind == Check::Kind::AlwaysAtLeast && count < check_.people) {
      fail(world.seconds(), prism_ ? prism_->bounds().centre() : someone,
           people + " in " + place_ + ", and there should be " + std::to_string(check_.people) +
               ".");
    }
  }

  void fail(double time, std::optional<Vec3> position, const std::string& message) {
    verdict_ = {check_.id, verdict_.seed, false, "At " + formatClock(time) + ": " + message,
                time,      position};
  }

  Check check_;
  Index destination_;
  Tick first_;
  Tick last_;
  Verdict verdict_;
  std::optional<Prism> prism_;
  std::string place_ = "the level";
};

CheckRun runChecksWithSeed(const Level& level, const PackPtr& pack, std::uint64_t seed,
                           const Job& job) {
  std::vector<CheckEvaluator> evaluators;
  for (const Id& id : level.ofType(Check::typeName)) {
    evaluators.emplace_back(resolve<Check>(level, id), *pack, seed);
  }
  const Tick end = evaluators.empty()
                       ? pack->settings.ticksIn(Check().seconds)
                       : std::ranges::max_element(evaluators, {}, &CheckEvaluator::last)->last();
  World world(pack, {.seed = seed, .defersPreRoll = true});
  RunStats stats;
  CheckRun run{seed};
  for (StepFindings seen; !job.isCancelled(); seen = stats.observe(world, {})) {
    run.findings.insert(run.findings.end(), seen.raised.begin(), seen.raised.end());
    seen.raised.insert(seen.raised.end(), seen.ongoing.begin(), seen.ongoing.end());
    for (CheckEvaluator& evaluator : evaluators) {
      evaluator.judge(world, stats, seen.raised);
    }
    if (world.tick() == end) {
      break;
    }
    world.step();
  }
  std::ranges::transform(evaluators, std::back_inserter(run.verdicts), &CheckEvaluator::verdict);
  return run;
}

}  // namespace

std::vector<CheckRun> runChecks(const Level& level, const PackPtr& pack, std::uint64_t firstSeed,
                                std::size_t seeds, const Job& job) {
  std::vector<CheckRun> runs(seeds);
  std::atomic<std::size_t> done = 0;
  runTasks(job.parallelFor, seeds, [&](std::size_t index) {
    runs[index] = runChecksWithSeed(level, pack, firstSeed + index, job);
    job.report("Checking", static_cast<float>(++done) / static_cast<float>(seeds));
  });
  return runs;
}

}  // namespace throng::inline model
