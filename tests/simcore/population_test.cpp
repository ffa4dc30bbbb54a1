#include <glm/trigonometric.hpp>

#include "model/geometry/raycast.h"
#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// Worked out from the level's own pieces, and not by the runtime.
bool isInView(std::span<const GeometryInstance> geometryInstances, const PlayerState& player,
              Vec3 feet) {
  const Vec3 eye = player.position + Vec3(0, 1.6F, 0);
  const Vec3 toHead = feet + Vec3(0, 1.7F, 0) - eye;
  const float cosine = glm::dot(glm::normalize(flat(toHead)), directionOfYaw(player.yaw));
  if (cosine < std::cos(glm::radians(player.fieldOfView / 2))) {
    return false;
  }
  const auto hit = castRay(geometryInstances, {eye, glm::normalize(toHead)});
  return !hit || hit->distance > glm::length(toHead);
}

}  // namespace

class PopulationTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCityStaysFullAndNobodyPopsInView() {
    const TestLevel level = city(9);
    const std::vector<GeometryInstance> geometryInstances = collectGeometry(level.level, {});
    Run run(level, {.parallelFor = threadPool()});
    run.step();
    double fewest = 1e9;
    double most = 0;
    double inView = 0;
    int changes = 0;
    int changesInView = 0;
    const double seconds = byTier(200, 600);
    run.until(seconds, [&] {
      const PlayerState& player = run.world.players()[0];
      for (const Event& event : run.world.events()) {
        if (event.kind == EventKind::Spawned || event.kind == EventKind::Removed) {
          ++changes;
          changesInView += isInView(geometryInstances, player, event.position) ? 1 : 0;
        }
      }
      fewest = std::min(fewest, headcount()(run));
      most = std::max(most, headcount()(run));
      inView += total(&AgentView::isSeen)(run) / (seconds * 30);
    });
    qInfo("Population %g to %g, %.0f in view; %d appeared or vanished, %d of them in view", fewest,
          most, inView, changes, changesInView);
    VERIFY_BETWEEN(fewest, 630, 700);
    VERIFY_BETWEEN(most, 630, 700);
    VERIFY_BETWEEN(inView, 20, 700);
    VERIFY_BETWEEN(changes, 2000 * seconds / 600, 1e9);
    QCOMPARE(changesInView, 0);
    // Groups are one entry in five, and must not lose their places to singles.
    VERIFY_NEAR(
        total([](const AgentView& agent) { return agent.group != 0; })(run) / headcount()(run),
        1.0 / 3, 0.1);
  }

  void itFillsRoundWhereThePlayerWillBe() {
    Run run(city(9).set("manager", R"("maxSimulationDistance": 40, "maxAgents": 300)"));
    run.post(input::SetPlayers{{{.position = {120, 0, 160}, .velocity = {8, 0}}}}).step();
    QCOMPARE(run.agents.size(), 300U);
    VERIFY_BETWEEN(greatest(distanceTo({160, 0, 160}))(run), 30, 42);
  }

  void withNoPlayerItFillsTheWholeLevelAndRemovesNobody() {
    TestLevel level = city(9);
    level.level.put("player", nullptr);
    Run run(level);
    QCOMPARE(run.until(30).count(EventKind::Spawned), 700);
    QCOMPARE(run.count(EventKind::Removed), 0);
    VERIFY_BETWEEN(greatest(along(0))(run) - smallest(along(0))(run), 315, 330);
  }

  void aKindThatFitsNowhereDoesNotEndTheWarmUp() {
    Run run(stroll()
                .set("spawner", R"("autoStart": false)")
                .set("start", R"("spawnRadius": 5)")
                .set("goal", R"("restrictedArchetypes": ["guard"])")
                .add(R"(
      "guard": {"type": "Archetype"},
      "people": {"type": "AgentList", "entries": [{"archetype": "person"}, {"archetype": "guard"}]},
      "manager": {"type": "PopulationManager", "agentList": "people", "maxAgents": 100})"));
    QCOMPARE(run.until(0.03).agents.size(), 100U);
  }

  void aStoppedPopulationDiesOffOutOfSight() {
    Run run(city(9));
    run.until(1).post(input::Send{"manager", "stop"});
    QCOMPARE(run.until(3).agents.size(), 700U);
    VERIFY_BETWEEN(run.until(60).agents.size(), 1, 200);
  }

  void aSecondPlayerThinsASpawnersCrowdOutOfSight() {
    Run run(crowd(40)
                .set("start", R"("nextDestinations": [])")
                .set("spawner", R"("respawnDeadAgents": true)"));
    const PlayerState watcher{.position = {-10, 0, -15}};
    QCOMPARE(run.until(1).post(input::SetPlayers{{watcher, watcher}}).until(15).agents.size(), 40U);
    const PlayerState away{.position = watcher.position, .yaw = 180};
    QCOMPARE(run.post(input::SetPlayers{{away, away}}).until(20).agents.size(), 20U);
    QCOMPARE(run.post(input::SetPlayers{}).until(21).agents.size(), 40U);
  }

  void thoseWhoAreSimulatedCoarselyNeverJump() {
    Run run(
        withDoors(crowd(30))
            .add(
                R"("player": {"type": "Player", "position": [0, 0, -19], "rotation": [0, 180, 0]})")
            .set("spawner", R"("agentWarmupTime": 0)"));
    std::map<std::uint32_t, Vec3> before;
    float longestStep = 0;
    run.until(70, [&] {
      for (const AgentView& agent : run.agents) {
        const auto last = before.try_emplace(agent.number, agent.position).first;
        longestStep =
            std::max(longestStep,
                     glm::distance(std::exchange(last->second, agent.position), agent.position));
      }
    });
    QCOMPARE(run.count(EventKind::Removed), 30);
    VERIFY_BETWEEN(longestStep * 30, 1, 1.34 * 1.11);
  }
};

THRONG_SUITE(PopulationTest);

}  // namespace throng::test

#include "population_test.moc"
