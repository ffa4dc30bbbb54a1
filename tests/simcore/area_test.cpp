#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

const char* const elShape = "[[-20, -20], [20, -20], [20, 0], [0, 0], [0, 20], [-20, 20]]";

TestLevel withSquare(const std::string& properties, const std::string& points = elShape) {
  return TestLevel::plaza(R"("square": {"type": "Area", "points": )" + points + "}")
      .set("square", properties);
}

bool isInElShape(const AgentView& agent) {
  constexpr float margin = 1.5F;
  return std::abs(agent.position.x) < 20 + margin &&
         std::min(agent.position.x, agent.position.z) < margin;
}

}  // namespace

class AreaTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aPopulationStaysSpreadOverAConcaveOutline() {
    Run run(withSquare(R"("population": 120)"));
    QCOMPARE(run.until(0.1).agents.size(), 120U);
    std::map<std::pair<int, int>, int> uses;
    int strays = 0;
    double standing = 0;
    double samples = 0;
    run.until(300, [&] {
      for (const AgentView& agent : run.agents) {
        const glm::ivec2 cell(glm::floor(flat(agent.position) / 10.0F));
        if (cell.x >= -2 && cell.x < 2 && std::min(cell.x, cell.y) < 0) {
          ++uses[{cell.x, cell.y}];
        }
        strays += isInElShape(agent) ? 0 : 1;
        standing += glm::length(agent.velocity) < 0.1F ? 1 : 0;
        ++samples;
      }
    });
    const auto [least, most] = std::ranges::minmax(uses | std::views::values);
    QCOMPARE(uses.size(), 12U);
    QVERIFY2(most < 4 * least, qPrintable(QString("%1 and %2").arg(least).arg(most)));
    QCOMPARE(strays, 0);
    VERIFY_NEAR(standing / samples, 0.35, 0.2);
    QCOMPARE(run.count(EventKind::Reached), 120);
  }

  void aVisitorStopsAtSeveralSpotsInOneVisit() {
    Run run(
        withSquare(R"("wanderStops": [3, 3], "dwellTime": [4, 4], "nextDestinations": ["exit"])")
            .add(
                R"("exit": {"type": "Destination", "position": [26, 0, 0], "killWhenReached": true},
                        "gate": {"type": "Destination", "position": [-26, 0, 0], "nextDestinations": ["square"]},
                        "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["gate"],
                                    "spawnNum": 1, "respawnDeadAgents": false})"));
    int stops = 0;
    bool wasUsing = false;
    run.until(200, [&] {
      const bool isUsing = !run.agents.empty() && run.agents[0].activity == Activity::Using;
      stops += isUsing && !wasUsing ? 1 : 0;
      wasUsing = isUsing;
    });
    QCOMPARE(stops, 3);
    QCOMPARE(run.count(EventKind::Reached, "square"), 1);
    QCOMPARE(run.count(EventKind::Left, "square"), 1);
    QCOMPARE(run.count(EventKind::Reached, "exit"), 1);
  }

  void thoseWhoLeaveAreReplaced() {
    Run run(
        withSquare(R"("population": 40, "nextDestinations": ["exit"])")
            .add(
                R"("exit": {"type": "Destination", "position": [26, 0, 0], "killWhenReached": true})"));
    run.until(180);
    QVERIFY(run.count(EventKind::Reached, "exit") > 80);
    VERIFY_NEAR(run.agents.size(), 37, 3);
  }

  void itsPeopleComeBackAfterAPanic() {
    Run run(withSquare(R"("population": 30)")
                .add(R"("flee": {"type": "RunFromPanic", "duration": 40},
                        "shelter": {"type": "Destination", "position": [26, 0, 15], "fleeDestination": true})")
                .set("person", R"("panicBehaviors": [{"behavior": "flee"}])"));
    run.until(10).post(input::Panic{.position = {-10, 0, -10}, .radius = 100}).until(45);
    QVERIFY(std::ranges::none_of(run.agents, isInElShape));
    QVERIFY(std::ranges::all_of(run.until(120).agents, isInElShape));
  }

  void aBlockerMayHaveAnOutline() {
    Run run(withSquare(R"("population": 100)", "[[-15, -15], [15, -15], [15, 15], [-15, 15]]")
                .add(R"("yard": {"type": "Volume", "effect": "blocker", "position": [0, 1, 0],
                                 "points": [[-8, -8], [8, -8], [-8, 8]]})"));
    int inside = 0;
    int beside = 0;
    run.until(120, [&] {
      for (const AgentView& agent : run.agents) {
        const Vec2 at = flat(agent.position);
        if (std::max(std::abs(at.x), std::abs(at.y)) < 8) {
          ++(at.x + at.y < 0 ? inside : beside);
        }
      }
    });
    QCOMPARE(inside, 0);
    QVERIFY(beside > 10000);
  }
};

THRONG_SUITE(AreaTest);

}  // namespace throng::test

#include "area_test.moc"
