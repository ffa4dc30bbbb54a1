#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/jam_meter.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// People come from "in" to a "desk" that serves one in about 5 s, and leave at "out".
TestLevel deskScene(int people, double peopleASecond) {
  return TestLevel::plaza(R"(
    "in": {"type": "Destination", "position": [-8, 0, 0], "nextDestinations": ["desk"]},
    "desk": {"type": "InteractionDestination", "dwellTime": [3, 3], "nextDestinations": ["out"]},
    "out": {"type": "Destination", "position": [10, 0, 0], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"],
                "respawnDeadAgents": false})")
      .set("spawner",
           R"("spawnNum": )" + toJson(people) + R"(, "spawnRate": )" + toJson(peopleASecond));
}

/// Rows of seats 1 m apart stand on open ground at the desk's place.
TestLevel seatRows(int rows, int columns, double dwell) {
  std::string slots;
  for (int seat = 0; seat < rows * columns; ++seat) {
    const Vec2 place = Vec2(glm::ivec2(seat % columns, seat / columns)) * Vec2(0.6F, 1);
    slots += (seat > 0 ? "," : "") +
             (R"({"yaw": 180, "position": )" + toJson(Value(atHeight(place, 0))) + "}");
  }
  return deskScene(rows * columns, 1)
      .add(R"("desk": {"type": "Destination", "nextDestinations": ["out"], "slots": [)" + slots +
           "]}")
      .set("desk", R"("dwellTime": [)" + toJson(dwell) + "," + toJson(dwell) + "]")
      .set("in", R"("position": [4, 0, -7])")
      .set("out", R"("position": [-6, 0, -7])");
}

/// A lift in a shaft joins the ground to a deck, and people cross it both ways.
TestLevel liftScene(double pace, double peopleASecond) {
  return TestLevel::plaza(R"(
    "shaft": {"type": "Block", "position": [0, 0.01, -7], "size": [2, 0.02, 2], "isWalkable": false},
    "lift": {"type": "Link", "kind": "lift", "position": [0, 0, -7], "end": [0, 4, -7], "twoWay": true,
             "speed": 1, "capacity": 8, "width": 1.8, "openTime": 5},
    "top": {"type": "Destination", "position": [8, 4, -10], "nextDestinations": ["street"]},
    "street": {"type": "Destination", "position": [0, 0, 1], "killWhenReached": true},
    "bottom": {"type": "Destination", "position": [6, 0, -1], "nextDestinations": ["roof"]},
    "roof": {"type": "Destination", "position": [8, 4, -10], "killWhenReached": true},
    "down": {"type": "Spawner", "agentList": "people", "spawnPoints": ["top"], "spawnNum": 120,
             "respawnDeadAgents": false},
    "up": {"type": "Spawner", "agentList": "people", "spawnPoints": ["bottom"], "spawnNum": 120,
           "respawnDeadAgents": false})")
      .addBlock({-14, 0, -17}, {14, 4, -8})
      .addBlock({-1.1F, 0, -8}, {-1, 6.3F, -6})
      .addBlock({1, 0, -8}, {1.1F, 6.3F, -6})
      .addBlock({-8, 4, -8.2F}, {-1, 4.9F, -8.05F})
      .addBlock({1, 4, -8.2F}, {8, 4.9F, -8.05F})
      .set("person", R"("maxWalkingSpeed": )" + toJson(pace))
      .set("down", R"("spawnRate": )" + toJson(peopleASecond))
      .set("up", R"("spawnRate": )" + toJson(peopleASecond));
}

}  // namespace

class WaitingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void thoseWhoWaitGetInInTheOrderThatTheyCame() {
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(deskScene(24, 10), {.seed = seed});
      run.until(330);
      QCOMPARE(run.count(EventKind::Removed), 24);
      QVERIFY(std::ranges::is_sorted(agentsOf(run.all(EventKind::Reached, "desk"))));
    }
  }

  void theyKeepClearOfTheQueueAndTheWayOut() {
    const TestLevel level =
        deskScene(60, 1)
            .add(
                R"("hall": {"type": "Destination", "position": [-3, 0, 0], "nextDestinations": ["desk"]})")
            .set("in", R"("position": [-15, 0, 0], "nextDestinations": ["hall"])")
            .addQueue("desk", 4, {-1, 0, 0}, {-0.8F, 0, 0});
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(level, {.seed = seed});
      run.until(100);
      int waiting = 0;
      for (const AgentView& agent : run.agents) {
        if (agent.activity == Activity::Waiting) {
          ++waiting;
          VERIFY_BETWEEN(distanceToSegment(flat(agent.position), {-3.4F, 0}, {10, 0}), 0.7, 30);
        }
      }
      VERIFY_BETWEEN(waiting, 30, 60);
      QCOMPARE(run.until(380).count(EventKind::Removed), 60);
    }
  }

  void aGroupIsNotPassedOverForEver() {
    const TestLevel level = deskScene(60, 0.5).add(
        R"("desk": {"type": "Destination", "capacity": 3, "dwellTime": [4, 12], "nextDestinations": ["out"]},
                "trios": {"type": "AgentList",
                          "entries": [{"archetype": "person", "groupMembers": ["person", "person"]}]},
                "trio": {"type": "Spawner", "agentList": "trios", "spawnPoints": ["in"], "spawnNum": 3,
                         "respawnDeadAgents": false, "autoStart": false},
                "begin": {"type": "OnStart", "links": [{"target": "later"}]},
                "later": {"type": "Delay", "seconds": 10, "links": [{"target": "trio"}]})");
    Run run(level);
    const Happenings visits = run.until(60).all(EventKind::Reached, "desk");
    QCOMPARE(std::ranges::count_if(visits, [](const Happening& visit) { return visit.group != 0; }),
             3);
  }

  void aHolderWhoIsNotGettingThereLosesThePlace() {
    const TestLevel level = deskScene(3, 1).add(
        R"("idle": {"type": "PlayAnimation", "animationList": ["wave"], "duration": 1000},
                "dreamer": {"type": "Archetype", "spawnBehaviors": [{"behavior": "idle"}]},
                "dreamers": {"type": "AgentList", "entries": [{"archetype": "dreamer"}]},
                "a spawner": {"type": "Spawner", "agentList": "dreamers", "spawnPoints": ["in"],
                              "spawnNum": 1})");
    Run run(level);
    run.until(70);
    QCOMPARE(run.all(EventKind::DestinationChosen, "desk").front().archetype, "dreamer");
    VERIFY_BETWEEN(run.first(EventKind::Reached, "desk"), 20, 32);
    QCOMPARE(run.count(EventKind::Reached, "desk"), 3);
  }

  void roomThatIsReservedNearbyIsNotHeldByTheWalk() {
    TestLevel level = deskScene(100, 0.15).set("in", R"("position": [-27, 0, 0])");
    VERIFY_BETWEEN(Run(level).until(300).count(EventKind::Reached, "desk"), 10, 15);
    level.set("desk", R"("reserveDistance": 3)");
    VERIFY_BETWEEN(Run(level).until(300).count(EventKind::Reached, "desk"), 39, 45);
  }

  void aVisitTakesAsLongFarFromThePlayer() {
    TestLevel level =
        deskScene(1, 1)
            .add(R"("pay": {"type": "PlayAnimation", "animationList": ["wave"], "duration": 12},
                "player": {"type": "Player", "position": [400, 0, 0]})")
            .set("desk", R"("reachedBehaviors": [{"behavior": "pay"}])");
    Run run(level);
    run.until(40);
    QCOMPARE(run.count(EventKind::BehaviorStarted), 0);
    VERIFY_BETWEEN(run.first(EventKind::Left, "desk") - run.first(EventKind::Reached, "desk"), 12,
                   14);
  }

  void anAlarmIsHeardFarFromThePlayer() {
    const TestLevel level = withPanic(crowd(10), 1, {-10, 0, 0})
                                .add(R"("player": {"type": "Player", "position": [400, 0, 0]})");
    QCOMPARE(Run(level).until(3).count(EventKind::BehaviorStarted, "flee"), 10);
  }

  void aRailedQueueIsJoinedAtItsTail() {
    // People come from the desk's side, so the way past it into the lane is the shortest.
    const TestLevel level = deskScene(12, 0.5)
                                .set("in", R"("position": [6, 0, 4])")
                                .addQueue("desk", 9, {-1, 0, 0}, {-0.8F, 0, 0})
                                .addBlock({-8, 0, 0.53F}, {-0.7F, 1, 0.57F})
                                .addBlock({-8, 0, -0.57F}, {-0.7F, 1, -0.53F});
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(level, {.seed = seed});
      std::map<std::uint32_t, float> cameInAt;
      run.until(130, [&] {
        for (const AgentView& agent : run.agents) {
          if (std::abs(agent.position.z) < 0.5F && std::abs(agent.position.x + 4.4F) < 3.4F) {
            cameInAt.emplace(agent.number, agent.position.x);
          }
        }
      });
      QCOMPARE(run.count(EventKind::Removed), 12);
      QCOMPARE(cameInAt.size(), 12U);
      for (const auto& [number, x] : cameInAt) {
        VERIFY_BETWEEN(x, -8, -7);
      }
    }
  }

  void rowsOfSeatsFillAndEmpty() {
    constexpr int seats = 8 * 15;
    const TestLevel level = seatRows(8, 15, 250);
    for (int seed = 1; seed <= seedCount() / 3; ++seed) {
      Run run(level, {.seed = seed});
      JamMeter meter;
      run.until(seats + 120, [&] { meter.take(run.world); });
      QCOMPARE(std::ranges::count_if(run.agents,
                                     [](const AgentView& agent) { return agent.ride.isSeated; }),
               seats);
      run.until(seats + 400, [&] { meter.take(run.world); });
      QCOMPARE(run.count(EventKind::Removed), seats);
      VERIFY_BETWEEN(meter.closest(), 0.2, 1);
    }
  }

  void aLiftLeavesNobodyBehind() {
    for (const double pace : {1.34, 0.6}) {
      Run run(liftScene(pace, 0.2));
      std::map<std::uint32_t, int> ticksInLine;
      run.until(760, [&] {
        for (const AgentView& agent : run.agents) {
          ticksInLine[agent.number] += agent.stateKind() == AgentState::Boarding ? 1 : 0;
        }
      });
      QCOMPARE(run.count(EventKind::Removed), 240);
      VERIFY_BETWEEN(std::ranges::max(ticksInLine | std::views::values) / 30.0, 0, 90);
    }
  }

  void nobodyWalksThroughAnyoneAtABusyLift() {
    for (int seed = 1; seed <= byTier(1, seedCount()); ++seed) {
      for (const double pace : {1.34, 0.6}) {
        Run run(liftScene(pace, 0.5), {.seed = seed});
        JamMeter meter;
        run.until(300, [&] { meter.take(run.world); });
        VERIFY_BETWEEN(meter.closest(), 0.2, 1);
      }
    }
  }

  void aLinkHoldsBackWhileItsLandingIsFull() {
    // An escalator brings people to a small landing faster than a slow gate takes them off it.
    const TestLevel level =
        crowd(70)
            .add(
                R"("escalator": {"type": "Link", "position": [-5, 0, 0], "end": [-1.2, 3, 0], "speed": 1},
                "gate": {"type": "Link", "position": [1.2, 3, 0], "end": [6, 0, 0], "spacing": 4})")
            .set("goal", R"("killWhenReached": true)")
            .set("start", R"("position": [-14, 0, 0])")
            .addBlock({-1.5F, 0, -1.2F}, {1.5F, 3, 1.2F})
            .addBlock({-0.2F, 0, -20}, {0.2F, 6, -1.2F})
            .addBlock({-0.2F, 0, 1.2F}, {0.2F, 6, 20});
    Run run(level);
    JamMeter meter;
    run.until(280, [&] { meter.take(run.world); });
    QCOMPARE(run.count(EventKind::Removed), 70);
    VERIFY_BETWEEN(meter.closest(), 0.2, 1);
    VERIFY_BETWEEN(meter.percentClose(), 0, 3);
  }
};

THRONG_SUITE(WaitingTest);

}  // namespace throng::test

#include "waiting_test.moc"
