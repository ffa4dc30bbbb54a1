#include "model/analysis/checks.h"

#include <atomic>

#include "model/analysis/sentences.h"
#include "model/document/analysis_types.h"
#include "model/document/resolve.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Follows one check through one run.
class Judge {
 public:
  Judge(Check check, const Pack& pack, std::uint64_t seed)
      : check_(std::move(check)),
        destination_(findById(pack.destinations, check_.destination.id)),
        first_(pack.settings.ticksIn(check_.from)),
        last_(pack.settings.ticksIn(check_.seconds)),
        verdict_{check_.id, seed, true, "Passed."} {
    if (const Index volume = findById(pack.volumes, check_.volume.id); volume != noIndex) {
      box_ = pack.volumes[volume].box();
      place_ = titleOf(pack.volumes[volume]);
    }
    if (first_ > last_) {
      fail(0, {}, "It starts after it ends, so it checks nothing.");
    }
  }

  Tick last() const { return last_; }
  const Verdict& verdict() const { return verdict_; }

  void judge(const World& world, const Watch& watch, std::span<const Finding> findings) {
    if (!verdict_.hasPassed || world.tick() < first_ || world.tick() > last_) {
      return;
    }
    if (check_.kind == Check::Kind::NoFindings) {
      const auto found = std::ranges::find_if(
          findings, [&](const Finding& finding) { return holds(finding.position); });
      if (found != findings.end()) {
        fail(found->time, found->position, found->message);
      }
    } else if (check_.kind == Check::Kind::WaitUnder) {
      judgeWaits(world, watch);
    } else if (check_.kind == Check::Kind::AlwaysAtLeast || world.tick() == last_) {
      judgeHeadcount(world);
    }
  }

 private:
  bool holds(Vec3 position) const { return !box_ || box_->holdsPersonAt(position); }

  void judgeWaits(const World& world, const Watch& watch) {
    const WorldState& state = world.state();
    for (Index index = 0; index < std::ssize(state.queues); ++index) {
      for (const Slot slot : state.queues[index]) {
        if ((destination_ == noIndex || destination_ == index) &&
            watch.waitOf(world, slot) > check_.wait && holds(state.agents.position(slot))) {
          fail(world.seconds(), state.agents.position(slot),
               "Someone has queued for " + titleOf(world.pack().destinations[index]) +
                   " for over " + formatNumber(widen(check_.wait)) + " s.");
          return;
        }
      }
    }
  }

  void judgeHeadcount(const World& world) {
    const Agents& agents = world.state().agents;
    std::optional<Vec3> someone;
    int count = 0;
    for (const Slot slot : agents.living) {
      if (holds(agents.position(slot))) {
        someone = agents.position(slot);
        ++count;
      }
    }
    const std::string people = std::to_string(count) + (count == 1 ? " person is" : " people are");
    if (check_.kind == Check::Kind::EmptyBy && count > 0) {
      fail(world.seconds(), someone, people + " still in " + place_ + ".");
    } else if (check_.kind == Check::Kind::AlwaysAtLeast && count < check_.people) {
      fail(world.seconds(), box_ ? box_->bounds().centre() : someone,
           people + " in " + place_ + ", and there should be " + std::to_string(check_.people) +
               ".");
    }
  }

  void fail(double time, std::optional<Vec3> position, const std::string& message) {
    verdict_ = {check_.id, verdict_.seed, false, "At " + clockOf(time) + ": " + message,
                time,      position};
  }

  Check check_;
  Index destination_;
  Tick first_;
  Tick last_;
  Verdict verdict_;
  std::optional<Box> box_;
  std::string place_ = "the level";
};

Trial runTrial(const Level& level, const PackPtr& pack, std::uint64_t seed, const Job& job) {
  std::vector<Judge> judges;
  for (const Id& id : level.ofType(Check::typeName)) {
    judges.emplace_back(resolve<Check>(level, id), *pack, seed);
  }
  const Tick end = judges.empty() ? pack->settings.ticksIn(Check().seconds)
                                  : std::ranges::max_element(judges, {}, &Judge::last)->last();
  World world(pack, {.seed = seed, .defersPreRoll = true});
  Watch watch;
  Trial trial{seed};
  for (Sightings seen; !job.isCancelled(); seen = watch.observe(world, {})) {
    trial.findings.insert(trial.findings.end(), seen.raised.begin(), seen.raised.end());
    seen.raised.insert(seen.raised.end(), seen.ongoing.begin(), seen.ongoing.end());
    for (Judge& judge : judges) {
      judge.judge(world, watch, seen.raised);
    }
    if (world.tick() == end) {
      break;
    }
    world.step();
  }
  std::ranges::transform(judges, std::back_inserter(trial.verdicts), &Judge::verdict);
  return trial;
}

}  // namespace

std::vector<Trial> runChecks(const Level& level, const PackPtr& pack, std::uint64_t firstSeed,
                             std::size_t seeds, const Job& job) {
  std::vector<Trial> trials(seeds);
  std::atomic<std::size_t> done = 0;
  runTasks(job.parallelFor, seeds, [&](std::size_t index) {
    trials[index] = runTrial(level, pack, firstSeed + index, job);
    job.report("Checking", static_cast<float>(++done) / static_cast<float>(seeds));
  });
  return trials;
}

}  // namespace throng
