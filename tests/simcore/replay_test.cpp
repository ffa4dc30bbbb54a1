#include <set>

#include <hwy/targets.h>

#include "simcore/movement/steering_batch.h"
#include "tests/support/checks.h"
#include "tests/support/random_crowd.h"
#include "tests/support/seeds.h"
#include "tests/support/walk_scenes.h"

namespace throng::test {
namespace {

/// 500 people wander between five places, with a queue and a way out.
TestLevel busySquare() {
  return TestLevel::plaza(R"(
    "pillar": {"type": "Block", "shape": "cylinder", "position": [0, 2, 0], "size": [4, 4, 4]},
    "look": {"type": "PlayAnimation", "animationList": ["point"]},
    "a": {"type": "Destination", "position": [-20, 0, -10], "radius": 6, "spawnRadius": 8,
          "nextDestinations": ["b", "c", "stall"]},
    "b": {"type": "Destination", "position": [20, 0, -10], "radius": 6, "dwellTime": [0, 4],
          "nextDestinations": ["a", "c", "exit"]},
    "c": {"type": "Destination", "position": [0, 0, 12], "radius": 6, "nextDestinations": ["a", "b"]},
    "stall": {"type": "InteractionDestination", "position": [-20, 0, 14], "nextDestinations": ["c"],
              "reachedBehaviors": [{"behavior": "look"}]},
    "exit": {"type": "Destination", "position": [26, 0, 14], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["a"], "spawnNum": 500})")
      .addQueue("stall", 6, {-21.5F, 0, 14}, {-0.8F, 0, 0});
}

void stepTo(World& world, Tick tick) {
  while (world.tick() < tick) {
    world.step();
  }
}

}  // namespace

class ReplayTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theHashIsTheSameOnAnyNumberOfThreads() {
    const PackPtr pack = busySquare().pack();
    std::set<std::uint64_t> hashes;
    for (const int threads : {1, 2, 8}) {
      World world(pack, {.parallelFor = threads > 1 ? plainThreads(threads) : ParallelFor()});
      stepTo(world, byTier(2000, 10000));
      VERIFY_BETWEEN(world.livingCount(), 490, 500);
      hashes.insert(world.hash());
    }
    QCOMPARE(hashes.size(), 1U);
  }

  void theHashIsTheSameOnEveryInstructionSet() {
    const std::vector<PackPtr> packs = {busySquare().pack(),         staircaseScene(40, 40).pack(),
                                        doorScene(1, 60, 40).pack(), randomLevel(1).pack(),
                                        randomLevel(2).pack(),       randomLevel(3).pack()};
    std::set<std::string> used;
    std::set<std::uint64_t> hashes;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      used.insert(steeringInstructionSet());
      qInfo("%s", steeringInstructionSet());
      Hasher hasher;
      for (const PackPtr& pack : packs) {
        World world(pack);
        stepTo(world, 900);
        hasher.add(world.hash());
      }
      hashes.insert(hasher.value());
    }
    hwy::SetSupportedTargetsForTest(0);
    QCOMPARE(used.size(), hwy::SupportedAndGeneratedTargets().size());
    QCOMPARE(hashes.size(), 1U);
  }

  void anotherSeedIsAnotherCrowd() {
    Run first(busySquare(), {1});
    Run second(busySquare(), {2});
    QVERIFY(first.until(1).agents[0].position != second.until(1).agents[0].position);
  }

  void aDistantSpawnerLeavesTheFirstCrowdAlone() {
    const TestLevel level = busySquare().add(R"(
      "island": {"type": "Block", "position": [200, -0.1, 0], "size": [30, 0.2, 30]},
      "0 here": {"type": "Destination", "position": [190, 0, 0], "nextDestinations": ["0 there"]},
      "0 there": {"type": "Destination", "position": [210, 0, 0], "killWhenReached": true})");
    Run alone(level);
    Run together(TestLevel(level).add(
        R"("0 spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["0 here"]})"));
    while (alone.world.tick() < byTier(3000, 10000)) {
      alone.step();
      together.step();
      std::erase_if(together.agents, [](const AgentView& agent) { return agent.position.x > 100; });
      QVERIFY(std::ranges::equal(alone.agents, together.agents, {}, &AgentView::position,
                                 &AgentView::position));
    }
    QVERIFY(together.world.spawnedCount() > alone.world.spawnedCount() + byTier(30, 100));
  }

  void aRestoredWorldRunsTheSameAgain() {
    const PackPtr pack = busySquare().pack();
    World world(pack);
    stepTo(world, 1500);
    const Snapshot saved = world.snapshot();
    stepTo(world, 2500);
    World other(pack);
    other.restore(saved);
    QVERIFY(other.hash() != world.hash());
    stepTo(other, 2500);
    QCOMPARE(other.hash(), world.hash());
  }

  void aHandleGoesStaleWithItsAgent() {
    Run run(busySquare()
                .set("a", R"("nextDestinations": ["exit"])")
                .set("spawner", R"("spawnNum": 1)"));
    const AgentHandle handle = run.until(1).agents.at(0).handle;
    QCOMPARE(run.world.viewAgent(handle)->number, 1U);
    run.until(70);
    QCOMPARE(run.agents.at(0).handle.index, handle.index);
    QVERIFY(!run.world.viewAgent(handle));
    QVERIFY(!run.world.viewAgent({1000, 1}));
  }
};

THRONG_SUITE(ReplayTest);

}  // namespace throng::test

#include "replay_test.moc"
