#include <rapidcheck.h>

#include "tests/support/checks.h"
#include "tests/support/crowd_rules.h"
#include "tests/support/random_commands.h"
#include "tests/support/random_crowd.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// Each start must be followed by its end, before the agent starts anything else or is removed.
bool isBracketed(const Run& run, EventKind start, EventKind end) {
  std::map<std::uint32_t, bool> isOpen;
  return std::ranges::all_of(run.happenings, [&](const Happening& happening) {
    if (happening.kind == EventKind::Removed) {
      return !isOpen[happening.agent] ||
             (start == EventKind::Reached && happening.cause == Removal::Reached);
    }
    const bool isEither = happening.kind == start || happening.kind == end;
    // A sequence's own events enclose those of its steps.
    return !isEither || happening.behavior == "quarrel" ||
           std::exchange(isOpen[happening.agent], happening.kind == start) ==
               (happening.kind == end);
  });
}

void meddleFor(Run& run, double seconds, std::uint64_t key) {
  Random random(key);
  const double end = run.world.seconds() + seconds;
  while (run.world.seconds() < end - 1e-6) {
    meddle(run, random);
    run.step();
  }
}

}  // namespace

class ChaosTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { setCaseCount(byTier(32, 80)); }

  void theRulesHoldOnEveryTickWhateverHappens() {
    // Saving is most of the time, so only the long run saves on every tick.
    const Tick savePeriod = seedCount() >= 10 ? 1 : 7;
    std::map<EventKind, int> seen;
    std::map<RideStage, int> stages;
    std::map<Id, int> played;
    QVERIFY(rc::check([&] {
      const auto key =
          *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
      Run run(randomLevel(key), {key});
      World twin(randomLevel(key).pack(), {key});
      Random random(key);
      while (run.world.seconds() < 90) {
        meddle(run, random);
        run.step();
        RC_ASSERT(findBrokenRule(run) == "");
        if (run.world.tick() % savePeriod == 0) {
          const auto loaded = twin.load(run.world.save());
          RC_ASSERT((loaded ? "" : loaded.error().message) == "");
          RC_ASSERT(loaded->empty() && twin.hash() == run.world.hash());
        }
        for (const AgentView& agent : run.agents) {
          ++stages[agent.ride.stage];
        }
      }
      RC_ASSERT(isBracketed(run, EventKind::Reached, EventKind::Left));
      RC_ASSERT(isBracketed(run, EventKind::BehaviorStarted, EventKind::BehaviorEnded));
      for (const Happening& happening : run.happenings) {
        ++seen[happening.kind];
        ++played[happening.behavior];
      }
    }));
    for (const char* behavior : {"chat", "hello", "push", "sale", "trio", "quarrel", "stare",
                                 "retreat", "gather", "errand", "tail", "pause", "busk"}) {
      QVERIFY2(played[behavior] > 0, behavior);
    }
    QCOMPARE(stages.size(), static_cast<std::size_t>(RideStage::Alighting) + 1);
    for (const EventKind kind :
         {EventKind::QueueJoined, EventKind::Left, EventKind::Died, EventKind::BehaviorEnded}) {
      VERIFY_BETWEEN(seen[kind], 100, 1e9);
    }
  }

  void theRulesHoldWhateverAGameCommands() {
    std::map<std::string, int, std::less<>> commanded;
    for (std::uint64_t key = 1; key <= byTier(10U, 20U * seedCount()); ++key) {
      const PackPtr pack = randomLevel(key).pack();
      Run run(randomLevel(key), {.seed = key, .isRecorded = true});
      World twin(pack, {key});
      Random random(key);
      RandomGame game(key);
      while (run.world.seconds() < 90) {
        game.meddle(run.world);
        meddle(run, random);
        // Now and then a restored twin takes the same step.
        const bool isCompared = run.world.tick() % 23 == 0;
        if (isCompared) {
          const auto loaded = twin.load(run.world.save());
          QVERIFY2(loaded && loaded->empty() && twin.hash() == run.world.hash(),
                   std::to_string(key).c_str());
          twin.step();
        }
        run.step();
        const std::string when =
            "level " + std::to_string(key) + ", tick " + std::to_string(run.world.tick()) + ": ";
        QCOMPARE(when + findBrokenRule(run) + game.checkEvents(run.world), when);
        QVERIFY2(!isCompared || twin.hash() == run.world.hash(), when.c_str());
      }
      game.letGo(run.world);
      run.step();
      QCOMPARE(game.checkEvents(run.world), "");
      QCOMPARE(game.openCommands(), 0);
      QVERIFY(isBracketed(run, EventKind::Reached, EventKind::Left));
      QVERIFY(isBracketed(run, EventKind::BehaviorStarted, EventKind::BehaviorEnded));

      World replay(pack, {.parallelFor = plainThreads(3),
                          .replay = *decodeRecording(encodeRecording(*run.world.recording()))});
      while (replay.tick() < run.world.tick()) {
        replay.step();
      }
      QCOMPARE(replay.hash(), run.world.hash());
      for (const auto& [state, count] : game.commanded) {
        commanded[state] += count;
      }
    }
    for (const char* state : {"dead", "seated", "riding", "taken", "queueing", "panicking"}) {
      QVERIFY2(commanded[state] > 0, state);
    }
  }

  void aSavedWorldRunsTheSameAgain() {
    for (std::uint64_t key = 1; key <= byTier(8U, 20U); ++key) {
      Run run(randomLevel(key));
      meddleFor(run, 25, key);
      const Snapshot saved = run.world.snapshot();
      meddleFor(run, 20, key + 1);
      const std::uint64_t expected = run.world.hash();

      // Once in the same world, and once in a new one on other threads, with everyone traced.
      Run other(randomLevel(key), {.parallelFor = plainThreads(3)});
      for (std::uint32_t agent = 1; agent <= run.world.spawnedCount(); ++agent) {
        other.world.trace(agent);
      }
      for (Run* again : {&run, &other}) {
        again->world.restore(saved);
        again->world.viewAgents(again->agents);
        QVERIFY(again->world.hash() != expected);
        meddleFor(*again, 20, key + 1);
        QCOMPARE(again->world.hash(), expected);
      }
    }
  }
};

THRONG_SUITE(ChaosTest);

}  // namespace throng::test

#include "chaos_test.moc"
