#include "tests/support/checks.h"
#include "tests/support/ground_scenes.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// Where people cross x = 0, and which way they go.
struct Crossings {
  Crossings(Run& run, double seconds) {
    std::map<std::uint32_t, float> before;
    run.until(seconds, [&] {
      for (const AgentView& agent : run.agents) {
        const auto last = before.emplace(agent.number, agent.position.x).first;
        if (std::exchange(last->second, agent.position.x) * agent.position.x < 0) {
          (agent.velocity.x > 0 ? eastward : westward).push_back(agent.position.z);
        }
      }
    });
  }

  std::vector<float> eastward;
  std::vector<float> westward;
};

double shareBetween(const std::vector<float>& places, float low, float high) {
  return static_cast<double>(
             std::ranges::count_if(places, [&](float z) { return z >= low && z <= high; })) /
         static_cast<double>(places.size());
}

}  // namespace

class LaneTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void peopleKeepToALaneThatLiesOffTheirWay() {
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(pavement(), {.seed = seed});
      std::map<std::uint32_t, bool> hasStrayed;
      run.until(150, [&] {
        for (const AgentView& agent : run.agents) {
          if (std::abs(agent.position.x) < 15) {
            hasStrayed[agent.number] |= std::abs(agent.position.z - 6) > 1.5F;
          }
        }
      });
      const auto strays =
          static_cast<double>(std::ranges::count(hasStrayed | std::views::values, true));
      qInfo("%.0f of %zu left the lane", strays, hasStrayed.size());
      VERIFY_BETWEEN(strays / static_cast<double>(hasStrayed.size()), 0, 0.1);
      VERIFY_BETWEEN(run.count(EventKind::Reached), 90, 150);
    }
  }

  void theyKeepToTheSideThatIsSet() {
    for (const bool isLeft : {false, true}) {
      Run run(pavement().set("", isLeft ? R"("laneSide": "left")" : R"("laneSide": "right")"));
      const Crossings crossings(run, 150);
      // Facing +X, the right hand is toward +Z.
      VERIFY_BETWEEN(shareBetween(isLeft ? crossings.westward : crossings.eastward, 6, 7.6F), 0.9,
                     1);
      VERIFY_BETWEEN(shareBetween(isLeft ? crossings.eastward : crossings.westward, 4.4F, 6), 0.9,
                     1);
    }
  }

  void aOneWayLaneIsUsedRightAcrossAndOnlyOneWay() {
    Run run(pavement().set("lane",
                           R"("oneWay": true, "width": 6, "points": [[-22, 0, 0], [22, 0, 0]])"));
    const Crossings crossings(run, 240);
    for (const float low : {-3.0F, -1.0F, 1.0F}) {
      VERIFY_BETWEEN(shareBetween(crossings.eastward, low, low + 2), 0.2, 0.5);
    }
    VERIFY_BETWEEN(shareBetween(crossings.westward, -2.7F, 2.7F), 0, 0.02);
    VERIFY_BETWEEN(crossings.westward.size(), 80, 130);
  }

  void oneWayAislesPartTwoStreams() {
    TestLevel shop = pavement()
                         .addBlock({-10, 0, -20}, {10, 3, -1})
                         .addBlock({-10, 0, 1}, {10, 3, 5})
                         .addBlock({-10, 0, 7}, {10, 3, 20});
    shop.set("lane", R"("oneWay": true, "width": 2, "points": [[-10, 0, 0], [10, 0, 0]])");
    Run run(shop);
    const Crossings crossings(run, 120);
    QCOMPARE(shareBetween(crossings.eastward, -1, 1), 1);
    QCOMPARE(shareBetween(crossings.westward, 5, 7), 1);
  }

  void aLaneThatIsNoHelpIsLeftAlone() {
    Run run(pavement().set("lane", R"("points": [[-8, 0, 15], [8, 0, 15]])"));
    QCOMPARE(shareBetween(Crossings(run, 60).eastward, -4, 4), 1);
  }

  void lanesJoinAndGoRoundWhatStandsInThem() {
    TestLevel level = pavement().set(
        "lane", R"("points": [[-24, 0, 2], [-24, 0, 12], [-5, 0, 12]], "cost": 0.2)");
    level.add(
        R"("more": {"type": "Lane", "points": [[24, 0, 2], [24, 0, 12], [-3, 0, 12]], "cost": 0.2})");
    Run run(level.addBlock({9, 0, 11.3F}, {11, 2, 12.7F}));
    const Crossings crossings(run, 150);
    VERIFY_BETWEEN(shareBetween(crossings.eastward, 10.5F, 13.5F), 0.95, 1);
    VERIFY_BETWEEN(run.count(EventKind::Reached), 75, 150);
  }

  void aGateAcrossALaneTurnsPeopleOffIt() {
    Run run(pavement().add(
        R"("gate": {"type": "Volume", "effect": "blocker", "position": [0, 1, 8], "size": [1, 2, 10], "isEnabled": false})"));
    run.until(40).post(input::Enable{"gate", true}).until(42);
    const int before = run.count(EventKind::Reached);
    QCOMPARE(shareBetween(Crossings(run, 120).eastward, 3, 13), 0);
    VERIFY_BETWEEN(run.count(EventKind::Reached) - before, 60, 100);
  }
};

THRONG_SUITE(LaneTest);

}  // namespace throng::test

#include "lane_test.moc"
