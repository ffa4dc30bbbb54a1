#include "simcore/crowd/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/place_scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

/// Who came to a link's line, set off along it, and got off it, and when.
struct Logbook {
  void note(const Run& run) {
    for (const AgentView& agent : run.agents) {
      const Vec3 before = last.try_emplace(agent.number, agent.position).first->second;
      leap = std::max(leap, glm::distance(before, agent.position));
      last[agent.number] = agent.position;
      if (agent.ride.link != noIndex) {
        joined.try_emplace(agent.number, run.world.seconds());
      }
      if (agent.ride.stage == RideStage::Along) {
        departed.try_emplace(agent.number, run.world.seconds());
        const Link& link = run.world.pack().links[agent.ride.link];
        wrongWay += glm::dot(agent.position - before, link.end - link.position) < 0 ? 1 : 0;
      }
    }
  }

  int departuresIn(double from, double to) const {
    return static_cast<int>(std::ranges::count_if(
        departed, [&](const auto& one) { return one.second >= from && one.second < to; }));
  }

  std::map<std::uint32_t, Vec3> last;
  std::map<std::uint32_t, double> joined, departed;
  int wrongWay = 0;
  float leap = 0;
};

TestLevel withReturnTrips(TestLevel level, const std::string& rate) {
  return level
      .add(R"(
    "back in": {"type": "Marker", "position": [2, 4, -5]},
    "back out": {"type": "Destination", "position": [8, 0, 12], "killWhenReached": true},
    "returners": {"type": "Spawner", "agentList": "people", "spawnPoints": ["back in"],
                  "spawnRadius": 1, "destinations": ["back out"], "spawnNum": 10000})")
      .set("returners", R"("spawnRate": )" + rate);
}

}  // namespace

class LinkTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anEscalatorsFlowMatchesItsSpeedAndSpacing_data() {
    QTest::addColumn<double>("speed");
    QTest::addColumn<double>("spacing");
    QTest::addRow("usual") << 0.65 << 0.8;
    QTest::addRow("slow") << 0.5 << 1.2;
    QTest::addRow("packed") << 0.75 << 0.6;
  }

  void anEscalatorsFlowMatchesItsSpeedAndSpacing() {
    QFETCH(double, speed);
    QFETCH(double, spacing);
    TestLevel level = escalatorScene(1.2 * speed / spacing, false);
    Run run(
        level.set(named(level, "Up escalator"),
                  QString(R"("speed": %1, "spacing": %2)").arg(speed).arg(spacing).toStdString()));
    Logbook log;
    run.until(160, [&] { log.note(run); });
    VERIFY_NEAR(log.departuresIn(40, 160) / 120.0, speed / spacing, 0.03 * speed / spacing);
    VERIFY_BETWEEN(log.leap, 0, 0.1);
    int overtaken = 0;
    for (const auto& [one, time] : log.departed) {
      overtaken += std::ranges::any_of(log.departed,
                                       [&, own = one, late = time](const auto& other) {
                                         return log.joined[other.first] > log.joined[own] + 10 &&
                                                other.second < late;
                                       })
                       ? 1
                       : 0;
    }
    VERIFY_BETWEEN(overtaken, 0, 0.05 * static_cast<double>(log.departed.size()));
  }

  void nobodyGoesTheWrongWay() {
    Run run(withReturnTrips(escalatorScene(0.6, false), "0.6")
                .set("back in", R"("position": [-2, 4, -10])"));
    Logbook log;
    run.until(120, [&] { log.note(run); });
    QCOMPARE(log.wrongWay, 0);
    VERIFY_BETWEEN(run.count(Reached, "out"), 50, 72);
    VERIFY_BETWEEN(run.count(Reached, "back out"), 50, 72);
  }

  void whenItIsSwitchedOffRidersFinishAndTheRestTakeTheStairs() {
    TestLevel level =
        escalatorScene(0.6, true).set("spawner", R"("spawnNum": 40, "respawnDeadAgents": false)");
    Run run(level);
    Logbook log;
    run.until(35, [&] { log.note(run); });
    VERIFY_BETWEEN(riders()(run), 5, 12);
    run.post(input::Enable{named(level, "Up escalator"), false});
    run.until(130, [&] { log.note(run); });
    QCOMPARE(log.departuresIn(37, 130), 0);
    QCOMPARE(run.count(Reached, "out"), 40);
    VERIFY_BETWEEN(log.leap, 0, 0.25);
  }

  void aLongLineSendsSomeToTheStairs() {
    for (const auto& [rate, low, high] : {std::tuple(0.3, 0.95, 1.0), {1.6, 0.35, 0.7}}) {
      Run run(escalatorScene(rate, true));
      Logbook log;
      run.until(120, [&] { log.note(run); });
      const auto arrivals = agentsOf(run.all(Reached, "out"));
      const auto rode =
          std::ranges::count_if(arrivals, [&](auto one) { return log.departed.contains(one); });
      VERIFY_BETWEEN(static_cast<double>(rode) / static_cast<double>(arrivals.size()), low, high);
    }
  }

  void aLiftCarriesBatchesBothWays() {
    TestLevel level = withReturnTrips(withSetup("Lift", 0.4), "0.15");
    chain(level, {"in", "out"});
    Run run(level.set("out", R"("position": [-2.5, 4, -5.5], "radius": 1)"));
    Logbook log;
    run.until(300, [&] {
      log.note(run);
      for (const AgentView& agent : run.agents) {
        if (agent.ride.stage == RideStage::Along) {
          VERIFY_NEAR(agent.position.y, 4 * run.world.viewLink(0).cabin, 0.1);
        }
      }
    });
    std::map<double, int> batches;
    for (const auto& [one, time] : log.departed) {
      ++batches[std::round(time)];
    }
    QCOMPARE(std::ranges::max(batches | std::views::values), 8);
    VERIFY_BETWEEN(run.count(Reached, "out"), 70, 88);
    VERIFY_BETWEEN(run.count(Reached, "back out"), 35, 46);
    VERIFY_BETWEEN(log.leap, 0, 0.1);
  }

  void peopleCrossOnlyOnGreen() {
    TestLevel level = withReturnTrips(withSetup("Crossing", 0.8), "0.8");
    chain(level, {"in", "out"});
    Run run(level.set("back in", R"("position": [8, 0, -15])"));
    Logbook log;
    run.until(150, [&] { log.note(run); });
    for (const auto& [one, time] : log.departed) {
      VERIFY_BETWEEN(std::fmod(time, 28), 0, 9.5);
      VERIFY_BETWEEN(time - log.joined[one], 0, 28);
    }
    VERIFY_BETWEEN(run.count(Reached, "out"), 80, 120);
    VERIFY_BETWEEN(run.count(Reached, "back out"), 80, 120);
  }

  void theTwoSidesOfOneLaneTakeTurns() {
    Run run(withReturnTrips(overTheWall(30), "5")
                .set("link", R"("twoWay": true)")
                .set("back in", R"("position": [10, 0, -5])")
                .set("back out", R"("position": [-12, 0, 8])")
                .set("returners", R"("spawnNum": 30, "respawnDeadAgents": false)"));
    run.until(150, [&] {
      const auto [forth, back] = run.world.internals().links->links[0].riders;
      QVERIFY(forth == 0 || back == 0);
    });
    QCOMPARE(run.count(Removed), 60);
    VERIFY_BETWEEN(std::abs(run.first(Reached, "back out") - run.first(Reached, "goal")), 0, 25);
  }

  void aTripTakesSeveralLinksAndKeepsAFamilyTogether() {
    Run run(family().add(R"(
      "west": {"type": "Block", "position": [-4, 1, 0], "size": [0.2, 2, 40]},
      "east": {"type": "Block", "position": [4, 1, 0], "size": [0.2, 2, 40]},
      "first": {"type": "Link", "position": [-5, 0, 6], "end": [-3, 0, 6], "clip": "vault"},
      "second": {"type": "Link", "position": [3, 0, -6], "end": [5, 0, -6], "speed": 0.5})"));
    const Happenings exits = run.until(120).all(Removed);
    QCOMPARE(exits.size(), 2U);
    VERIFY_NEAR(exits[0].time, exits[1].time, 2);
    QVERIFY(exits[1].position.x > 5 && run.all(Reached, "goal").back().group != 0);
  }

  void familiesGetThroughSixTurnstilesThatAreKeptBusy() {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      TestLevel level = withSetup("Turnstiles", 1.5).add(R"(
        "left": {"type": "Block", "position": [-17.1, 0.5, 0], "size": [25.8, 1, 0.2]},
        "right": {"type": "Block", "position": [17.1, 0.5, 0], "size": [25.8, 1, 0.2]})");
      chain(level, {"in", named(level, "Before turnstiles")});
      chain(level, {named(level, "After turnstiles"), "out"});
      Run run(level.set("spawner", R"("spawnNum": 200, "respawnDeadAgents": false)")
                  .set("people", R"("entries": [{"archetype": "person", "frequency": 2},
                    {"archetype": "person", "groupMembers": ["person", "person", "person"]}])"),
              {seed});
      const Simulation& sim = run.world.internals();
      std::map<std::size_t, double> idle;
      double longest = 0;
      run.until(240, [&] {
        const bool isAnyQueue = std::ranges::any_of(
            sim.queues->members, [](const auto& queue) { return queue.size() > 1; });
        for (std::size_t gate = 0; gate < sim.queues->members.size(); ++gate) {
          const bool isIdle = run.world.pack().destinations[gate].capacity == 1 &&
                              sim.destinations->occupancy[gate].holders == 0;
          longest =
              std::max(longest, idle[gate] = isIdle && isAnyQueue ? idle[gate] + 1 / 30.0 : 0);
        }
      });
      qInfo("Idle for %.1f s at most", longest);
      VERIFY_BETWEEN(longest, 0, 6);
      QCOMPARE(run.count(Removed), 200);
      std::map<std::uint32_t, double> left;
      for (const Happening& exit : run.all(Reached, "out")) {
        if (exit.group != 0) {
          VERIFY_NEAR(exit.time, left.emplace(exit.group, exit.time).first->second, 4);
        }
      }
      VERIFY_BETWEEN(left.size(), 20, 50);
    }
  }
};

THRONG_SUITE(LinkTest);

}  // namespace throng::test

#include "link_test.moc"
