#include "model/io/json.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/jam_meter.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

/// Returns how often anyone's chest, or with `height` another part, passes through the geometry.
int countPassesThroughSolids(Run& run, double seconds, float height = 1.2F) {
  const Vec3 up(0, height, 0);
  std::map<std::uint32_t, Vec3> last;
  int passes = 0;
  run.until(seconds, [&] {
    for (const AgentView& agent : run.agents) {
      const Vec3 before = std::exchange(
          last.try_emplace(agent.number, agent.position).first->second, agent.position);
      passes += run.world.pack().collisionMesh->blocks(before + up, agent.position + up) ? 1 : 0;
    }
  });
  return passes;
}

/// The goal is on the near side of `withDoors`'s wall, and its two seats are beyond it.
TestLevel seatsBeyondTheWall() {
  return withDoors(crowd(2)).set("goal", R"("position": [-1.5, 0, 6], "dwellTime": [3, 3],
                                            "slots": [{"position": [3, 0, 0]}, {"position": [3, 0, 1]}])");
}

/// Flights of nine steps go to and fro above one another, from a corner at `origin`.
TestLevel stairwell(Vec2 origin, int flights) {
  constexpr float rise = 0.17F;
  constexpr float run = 0.28F;
  TestLevel level = crowd(6);
  const auto addSlab = [&](Vec2 low, Vec2 high, float top) {
    level.addBlock(atHeight(origin + low, top - rise), atHeight(origin + high, top));
  };
  float top = 0;
  for (int flight = 0; flight < flights; ++flight) {
    const bool isBack = flight % 2 == 1;
    for (int step = 0; step < 9; ++step) {
      const Vec2 low(isBack ? 1.4F : 0, run * static_cast<float>(isBack ? 8 - step : step));
      addSlab(low, low + Vec2(1.2F, run), top += rise);
    }
    addSlab({0, isBack ? -1.3F : 9 * run}, {2.6F, isBack ? 0 : 9 * run + 1.3F}, top);
  }
  return level.set("start", R"("position": )" + toJson(Value(atHeight(origin - Vec2(5, 3), 0))))
      .set("goal", R"("radius": 0.5, "killWhenReached": true, "position": )" +
                       toJson(Value(atHeight(origin + Vec2(0.6F, -0.6F), top))));
}

/// Steps wind twice round a point.
TestLevel spiralStairs(Vec2 centre) {
  constexpr int steps = 32;
  TestLevel level = crowd(6);
  Vec3 place(0);
  for (int step = 0; step < steps; ++step) {
    const float yaw = 22.5F * static_cast<float>(step);
    place = atHeight(centre + directionOfYaw(yaw) * 1.1F, 0.18F * static_cast<float>(step) + 0.09F);
    level.add(R"("step )" + toJson(step) +
              R"(": {"type": "Block", "size": [0.8, 0.18, 1.7], "position": )" +
              toJson(Value(place)) + R"(, "rotation": )" + toJson(Value(Vec3(0, yaw, 0))) + "}");
  }
  return level.set("start", R"("position": )" + toJson(Value(atHeight(centre - Vec2(8, 0), 0))))
      .set("goal",
           R"("radius": 0.5, "killWhenReached": true, "position": )" + toJson(Value(place)));
}

}  // namespace

class WallTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aSeatBeyondAWallIsReachedByTheDoor() {
    Run run(seatsBeyondTheWall());
    QCOMPARE(countPassesThroughSolids(run, 60), 0);
    QCOMPARE(run.count(EventKind::Left, "goal"), 2);
  }

  void nobodyTakesASeatThatGatesCutOff() {
    for (const double closesAt : {0.0, 3.0}) {
      Run run(seatsBeyondTheWall());
      run.until(closesAt).post(input::Enable{"door", true}).post(input::Enable{"sideDoor", true});
      QCOMPARE(countPassesThroughSolids(run, 40), 0);
      QCOMPARE(run.count(EventKind::Reached, "goal"), 0);
      QCOMPARE(run.post(input::Enable{"door", false}).until(80).count(EventKind::Left, "goal"), 2);
    }
  }

  void nobodyTakesASeatInASealedRoom() {
    TestLevel level = seatsBeyondTheWall().addBlock({-0.2F, 0, -20}, {0.2F, 3, 20});
    Run run(level.set("exit", R"("position": [-10, 0, 15])"));
    QCOMPARE(countPassesThroughSolids(run, 40), 0);
    QCOMPARE(run.count(EventKind::Reached, "goal"), 0);
  }

  void peopleGoRoundATableToASeat() {
    // A bench faces a long table, with too little room between them for the navmesh.
    const TestLevel level =
        crowd(1)
            .set(
                "goal",
                R"("position": [0, 0, 3], "dwellTime": [2, 2], "slots": [{"position": [0, 0, -3]}])")
            .addBlock({-1.2F, 0.7F, 0.55F}, {1.2F, 0.8F, 1.1F})
            .addBlock({-1.2F, 0, -0.25F}, {1.2F, 0.45F, 0.2F})
            .addBlock({-1.2F, 0, -0.35F}, {1.2F, 1.1F, -0.25F});
    Run run(level);
    QCOMPARE(countPassesThroughSolids(run, 40, 0.75F), 0);
    QCOMPARE(run.count(EventKind::Left, "goal"), 1);
  }

  void aMarkerDoesNotSnapThroughAWall() {
    // The marker is on a ledge against the wall. The floor beyond is nearer than that on its side.
    TestLevel level =
        withDoors(stroll())
            .add(
                R"("ledge": {"type": "Block", "position": [-0.8, 0.25, 6], "size": [1.2, 0.5, 6],
                "isWalkable": false})")
            .set("goal", R"("position": [-0.3, 0, 6])");
    VERIFY_BETWEEN(level.pack()->navMesh->snap({-0.3F, 0, 6}).position.x, 0, 1);
    Run run(level);
    VERIFY_BETWEEN(run.until(20).all(EventKind::Reached, "goal").at(0).position.x, -2.2, -1.4);
  }

  void aMarkerInAClosetHasNoGroundButOneInAKioskHas() {
    TestLevel level = TestLevel::plaza().addBlock({9.5F, 0, -0.5F}, {10.5F, 2.5F, 0.5F});
    for (const float side : {-0.25F, 0.15F}) {
      level.addBlock({side, 0, -0.25F}, {side + 0.1F, 2.5F, 0.25F});
      level.addBlock({-0.25F, 0, side}, {0.25F, 2.5F, side + 0.1F});
    }
    const auto navMesh = level.compile().navMesh;
    QVERIFY(navMesh->snap({0, 0, 0}).isValid());
    QVERIFY(!navMesh->snapMarker({0, 0, 0}).isValid());
    QVERIFY(navMesh->snapMarker({10, 0, 0}).isValid());
  }

  void theStandInPlayerWaitsAtAClosedGate() {
    Run run(
        withDoors(TestLevel::plaza())
            .add(
                R"("player": {"type": "Player", "position": [-5, 0, 0], "path": [[8, 0, 0]], "speed": 9})")
            .set("door", R"("isEnabled": true)"));
    VERIFY_BETWEEN(run.until(10).world.players()[0].position.x, -1, -0.1);
    VERIFY_NEAR(run.post(input::Enable{"door", false}).until(12).world.players()[0].position.x, 8,
                0.01);
  }

  void theStandInPlayerStopsAtAWallThatHasNoWayRound() {
    Run run(TestLevel::plaza(
                R"("player": {"type": "Player", "position": [-5, 0, 0], "path": [[8, 0, 0]]})")
                .addBlock({-0.1F, 0, -20}, {0.1F, 3, 20}));
    VERIFY_BETWEEN(run.until(15).world.players()[0].position.x, -1, -0.1);
  }

  void aWideBodyTakesOnlyADoorThatItFits() {
    TestLevel level = crowd(4)
                          .set("goal", R"("killWhenReached": true)")
                          .set("person", R"("avoidOtherRadius": 0.6)")
                          .addBlock({-0.15F, 0, -20}, {0.15F, 2.5F, -0.45F})
                          .addBlock({-0.15F, 0, 0.45F}, {0.15F, 2.5F, 7})
                          .addBlock({-0.15F, 0, 8.6F}, {0.15F, 2.5F, 20});
    Run run(level);
    run.until(60, [&] {
      for (const AgentView& agent : run.agents) {
        QVERIFY(std::abs(agent.position.x) > 0.15F || std::abs(agent.position.z - 7.8F) < 0.35F);
      }
    });
    QCOMPARE(run.count(EventKind::Removed), 4);

    Run shut(level.addBlock({-0.15F, 0, 7}, {0.15F, 2.5F, 8.6F}));
    QCOMPARE(shut.until(30).count(EventKind::Reached), 0);
    QCOMPARE(shut.agents.at(0).waitReason, Refusal::Unreachable);
  }

  void feetKeepToTheirOwnFlightOfStairs() {
    Random random(1);
    for (int trial = 0; trial < 12; ++trial) {
      const Vec2 place = trial == 0 ? Vec2(10, 5.2F) : random.inDisc(12);
      Run run(trial % 3 == 2 ? spiralStairs(place) : stairwell(place, 4));
      JamMeter meter;
      run.until(90, [&] { meter.take(run.world); });
      QCOMPARE(run.count(EventKind::Removed), 6);
      VERIFY_BETWEEN(meter.greatestJump(), 0, 0.4);
    }
  }

  void everySpotOfADestinationOnASteepSlopeIsReached() {
    Run run(crowd(20)
                .add(R"("hill": {"type": "Block", "shape": "ramp", "position": [10, 4.5, 0],
                                 "size": [12, 9, 12]})")
                .set("goal", R"("position": [10, 4.5, 0], "radius": 5, "dwellTime": [1, 1])"));
    QCOMPARE(run.until(100).count(EventKind::DestinationChosen, "goal"), 20);
    QCOMPARE(run.count(EventKind::Reached, "goal"), 20);
  }

  void speedIsTrueFarFromTheOrigin() {
    for (const float x : {0.0F, 40000.0F, -99000.0F}) {
      TestLevel level = stroll().set("", R"("tickRate": 120)");
      for (const auto& [id, offset] : {std::pair("floor", Vec3(0, -0.1F, 0)),
                                       {"start", {-10, 0, 0}},
                                       {"goal", {10, 0, 0}},
                                       {"exit", {10, 0, 15}}}) {
        level.set(id, R"("position": )" + toJson(Value(offset + Vec3(x, 0, x))));
      }
      Run run(level);
      const Vec3 start = run.until(2).agents.at(0).position;
      VERIFY_NEAR(glm::distance(run.until(12).agents.at(0).position, start) / 10, 1.34, 0.01);
      QCOMPARE(run.until(40).count(EventKind::Removed), 1);
    }
  }
};

THRONG_SUITE(WallTest);

}  // namespace throng::test

#include "wall_test.moc"
