#include "tests/support/checks.h"
#include "tests/support/jam_meter.h"
#include "tests/support/random_commands.h"
#include "tests/support/random_town.h"
#include "tests/support/seeds.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

bool hasOnlyIdlers(const World& world) {
  return std::ranges::all_of(world.livingAgents(), [&](const AgentPlace& agent) {
    const Id& archetype = world.pack().archetypes[agent.archetype].id;
    return archetype == "idler" || archetype == "guard";
  });
}

struct TownRun {
  bool hasFinished = false;
  JamMeter meter;
};

TownRun runTown(std::uint64_t seed, Town kind) {
  World world(TestLevel(randomTownObjects(seed, kind)).pack(), {.seed = seed});
  TownRun run;
  // The slowest towns have hundreds of people waiting for three seats.
  while (world.seconds() < 3600 && !run.hasFinished) {
    world.step();
    run.meter.take(world);
    run.hasFinished = world.seconds() > 61 && world.tick() % 30 == 0 && hasOnlyIdlers(world);
  }
  return run;
}

}  // namespace

class ProgressTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyoneInARandomTownFinishes_data() {
    QTest::addColumn<int>("seed");
    QTest::addColumn<Town>("kind");
    for (int seed = 1; seed <= 2 * seedCount(); ++seed) {
      QTest::addRow("%d", seed) << seed << Town::Plain;
    }
    for (int seed = 1; seed <= seedCount(); ++seed) {
      QTest::addRow("lived-in %d", seed) << seed << Town::LivedIn;
      QTest::addRow("eventful %d", seed) << seed << Town::Eventful;
    }
    QTest::newRow("a cart turns beside a seat") << 152 << Town::LivedIn;
    QTest::newRow("people back into a crush") << 56 << Town::Eventful;
    QTest::newRow("people talk beside a seat") << 107 << Town::Eventful;
    QTest::newRow("someone waits where the lift arrives") << 247 << Town::Eventful;
    QTest::newRow("a runner overshoots an alley") << 99 << Town::Eventful;
  }

  void everyoneInARandomTownFinishes() {
    QFETCH(int, seed);
    QFETCH(Town, kind);
    const auto [hasFinished, meter] = runTown(seed, kind);
    if (meter.longestStay() >= 60) {
      qInfo("Someone stayed within 3 m for %.0f s.", meter.longestStay());
    }
    QVERIFY(hasFinished);
    VERIFY_BETWEEN(meter.longestStayUnqueued(), 0, 60);
    VERIFY_BETWEEN(meter.longestStay(), 0, 150);
    VERIFY_BETWEEN(meter.closestOnFoot(), 0.2, 1);
    // A sitter draws in its legs, and so is passed more closely.
    VERIFY_BETWEEN(meter.closest(), 0.15, 1);
    VERIFY_BETWEEN(meter.percentClose(), 0, 3);
  }

  void aTownFinishesAfterAGameHasMeddledWithIt() {
    for (std::uint64_t seed = 1; std::cmp_less_equal(seed, seedCount()); ++seed) {
      World world(
          TestLevel(randomTownObjects(seed, seed % 2 == 0 ? Town::LivedIn : Town::Eventful)).pack(),
          {.seed = seed});
      RandomGame game(seed);
      game.editsLevel = false;
      while (world.seconds() < 90) {
        game.meddle(world);
        world.step();
      }
      game.letGo(world);
      while (world.seconds() < 3600 && !(world.tick() % 30 == 0 && hasOnlyIdlers(world))) {
        world.step();
      }
      QVERIFY2(hasOnlyIdlers(world), std::to_string(seed).c_str());
    }
  }
};

THRONG_SUITE(ProgressTest);

}  // namespace throng::test

#include "progress_test.moc"
