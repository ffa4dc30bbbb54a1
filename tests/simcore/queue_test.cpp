#include <set>

#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

/// Everyone must pass a counter that serves one person for two seconds.
TestLevel counter() {
  return TestLevel::plaza(R"(
    "serve": {"type": "PlayAnimation", "animationList": ["interact"], "looping": true, "loopTime": 2},
    "gate": {"type": "Destination", "position": [-12, 0, 0], "nextDestinations": ["counter"]},
    "counter": {"type": "InteractionDestination", "position": [0, 0, 0], "rotation": [0, 90, 0],
                "reachedBehaviors": [{"behavior": "serve"}], "nextDestinations": ["exit"]},
    "exit": {"type": "Destination", "position": [5, 0, 8], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["gate"], "spawnNum": 20,
                "spawnRate": 1000, "respawnDeadAgents": false})")
      .addQueue("counter", 5, {-1.3F, 0, 0}, {-0.8F, 0, 0});
}

int mostUsersAtOnce(const Run& run) {
  int users = 0;
  int most = 0;
  for (const Happening& happening : run.happenings) {
    if (happening.destination == "counter") {
      users += static_cast<int>(happening.kind == EventKind::Reached) -
               static_cast<int>(happening.kind == EventKind::Left);
      most = std::max(most, users);
    }
  }
  return most;
}

}  // namespace

class QueueTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void servesEachOnceInOrderOfArrival() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(counter(), {seed});
      run.until(200);
      auto served = agentsOf(run.all(EventKind::Reached, "counter"));
      const auto queued = agentsOf(run.all(EventKind::QueueJoined));
      QCOMPARE(served.size(), 20U);
      QCOMPARE(std::set(served.begin(), served.end()).size(), 20U);
      QCOMPARE(mostUsersAtOnce(run), 1);
      VERIFY_BETWEEN(queued.size(), 15, 19);
      std::erase_if(served,
                    [&](std::uint32_t agent) { return std::ranges::count(queued, agent) == 0; });
      QCOMPARE(served, queued);
    }
  }

  void holdersNeverExceedCapacity() {
    Run run(counter().set(
        "counter", R"("capacity": 3, "queueHead": "", "mustReachExactly": false, "radius": 2)"));
    int most = 0;
    run.until(150, [&] {
      const Index index = findById(run.world.pack().destinations, "counter");
      most = std::max<int>(most, std::ranges::count(run.agents, index, &AgentView::destination));
    });
    QCOMPARE(most, 3);
    QCOMPARE(run.count(EventKind::Removed), 20);
  }

  void nobodyWaitsForSomeoneWhoIsFarAway() {
    TestLevel level = counter().set("spawner", R"("spawnNum": 1)").add(R"(
      "afar": {"type": "Marker", "position": [28, 0, -18]},
      "an earlier spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["afar"],
                             "destinations": ["counter"], "spawnNum": 1, "respawnDeadAgents": false})");
    Run run(level);
    run.until(60);
    QCOMPARE(agentsOf(run.all(EventKind::DestinationChosen, "counter")), std::vector({1U, 2U}));
    QCOMPARE(agentsOf(run.all(EventKind::Reached, "counter")), std::vector({2U, 1U}));
    QCOMPARE(run.count(EventKind::QueueJoined), 0);
  }

  void peopleStandOnTheirPointsFacingThePlaceAhead() {
    Run run(counter().set("serve", R"("loopTime": -1)").set("counter3", R"("isEnabled": false)"));
    run.until(40);
    std::vector<float> places;
    for (const AgentView& agent : run.agents) {
      if (agent.activity != Activity::Waiting) {
        VERIFY_NEAR(agent.yaw, 90, 1);
        VERIFY_NEAR(agent.position.z, 0, 0.1);
        places.push_back(-agent.position.x);
      }
    }
    std::ranges::sort(places);
    const std::array expected = {0.0F, 1.3F, 2.1F, 3.7F, 4.5F};
    QCOMPARE(places.size(), expected.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
      VERIFY_NEAR(places[index], expected.at(index), index == 0 ? 0.05 : 0.1);
    }
  }

  void someoneWithNowhereToGoStepsAside() {
    Run run(counter().set("exit", R"("isEnabled": false)").set("spawner", R"("spawnNum": 6)"));
    run.until(80);
    QCOMPARE(run.count(EventKind::Left, "counter"), 6);
    for (const AgentView& agent : run.agents) {
      QCOMPARE(agent.activity, Activity::Waiting);
      VERIFY_BETWEEN(glm::length(agent.position), 0.6, 4);
    }
  }
};

THRONG_SUITE(QueueTest);

}  // namespace throng::test

#include "queue_test.moc"
