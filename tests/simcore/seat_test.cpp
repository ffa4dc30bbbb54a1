#include <set>

#include "tests/support/checks.h"
#include "tests/support/film.h"
#include "tests/support/place_scenes.h"

namespace throng::test {
namespace {

/// The x of each sitter, in seats from the left, by group.
std::multimap<std::uint32_t, int> seatsTaken(const Run& run) {
  std::multimap<std::uint32_t, int> taken;
  for (const AgentView& agent : run.agents) {
    if (agent.ride.stage == RideStage::Seated) {
      taken.emplace(agent.group, std::lround((agent.position.x - 10) / 0.6));
    }
  }
  return taken;
}

TestLevel row(int seats, int people) {
  std::string entries;
  for (int seat = 0; seat < seats; ++seat) {
    entries += QString(R"(%1{"position": [%2, 0, -1]})")
                   .arg(seat > 0 ? "," : "")
                   .arg(0.6 * seat)
                   .toStdString();
  }
  return crowd(people).set("goal", R"("dwellTime": [100, 100], "slots": [)" + entries + "]");
}

}  // namespace

class SeatTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void hipsAreOnTheSeatAndFeetOnTheGround_data() {
    QTest::addColumn<double>("scale");
    for (const double scale : {0.88, 1.0, 1.12}) {
      QTest::addRow("%g", scale) << scale;
    }
  }

  void hipsAreOnTheSeatAndFeetOnTheGround() {
    QFETCH(double, scale);
    Run run(benchScene(1).set(
        "person", QString(R"("meshMinScale3D": [%1, %1, %1], "meshMaxScale3D": [%1, %1, %1])")
                      .arg(scale)
                      .toStdString()));
    const Film film = filmOf(run, 60, {.framesATick = 2});
    int seated = 0;
    for (std::size_t frame = 1; frame < film.size(); ++frame) {
      const Still& still = film[frame];
      if (still.agent.ride.stage == RideStage::Seated) {
        ++seated;
        const Vec3 hip = still.inLevel(still.joint("LeftUpLeg"));
        VERIFY_NEAR(hip.y - 0.07 * scale, 0.45, 0.015);
        VERIFY_NEAR(hip.z, 0, 0.03);
        VERIFY_NEAR(still.inLevel(still.joint("LeftToeBase")).y, 0.02 * scale, 0.01);
      }
      for (const char* bone : {"Hips", "Head"}) {
        const Still& before = film[frame - 1];
        VERIFY_BETWEEN(
            glm::distance(still.inLevel(still.joint(bone)), before.inLevel(before.joint(bone))), 0,
            0.04);
      }
    }
    VERIFY_BETWEEN(seated, 10 * 60, 31 * 60);
    QCOMPARE(run.count(EventKind::Removed), 1);
  }

  void theFeetStayPutWhileItSitsDownAndGetsUp() {
    Run run(benchScene(1));
    std::optional<Vec3> planted;
    for (const Still& still : filmOf(run, 60)) {
      if (still.agent.carriage > 0.999F) {
        const Vec3 toe = still.inLevel(still.joint("RightToeBase"));
        planted = planted.value_or(toe);
        VERIFY_BETWEEN(glm::distance(toe, *planted), 0, 0.03);
      }
    }
    QVERIFY(planted);
  }

  void slotsSetTheCapacityAndEveryoneGetsATurn() {
    Run run(benchScene(9));
    VERIFY_BETWEEN(
        most(200, total([](const AgentView& agent) { return agent.ride.isSeated; }))(run), 3, 3);
    QCOMPARE(run.count(EventKind::Removed), 9);
  }

  void strangersLeaveAGapWhileTheyCan() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(row(10, 4), {seed});
      std::set<int> seats;
      for (const auto& [group, seat] : seatsTaken(run.until(40))) {
        seats.insert(seat);
      }
      QCOMPARE(seats.size(), 4U);
      QVERIFY(std::ranges::none_of(seats, [&](int seat) { return seats.contains(seat + 1); }));
    }
    Run full(row(10, 10));
    QCOMPARE(seatsTaken(full.until(60)).size(), 10U);
  }

  void groupsSitTogetherAndGetUpTogether() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(
          row(12, 9)
              .set("goal", R"("dwellTime": [30, 60])")
              .set("people",
                   R"("entries": [{"archetype": "person", "groupMembers": ["person", "person"]}])"),
          {seed});
      const auto taken = seatsTaken(run.until(40));
      QCOMPARE(taken.size(), 9U);
      for (const auto& [group, seat] : taken) {
        const auto [first, last] = taken.equal_range(group);
        QVERIFY(std::all_of(first, last, [own = seat](const auto& mate) {
          return std::abs(mate.second - own) <= 2;
        }));
      }
      std::map<std::uint32_t, double> left;
      for (const Happening& leaving : run.until(100).all(EventKind::Left, "goal")) {
        VERIFY_NEAR(leaving.time, left.emplace(leaving.group, leaving.time).first->second, 1.5);
      }
      QCOMPARE(left.size(), 3U);
    }
  }

  void aStandOffTheNavMeshStartsFilledAndEmptiesInAPanic() {
    TestLevel level =
        row(8, 0)
            .add(R"("stand": {"type": "Block", "position": [12, 0.05, -2], "size": [8, 0.1, 3],
                                            "isWalkable": false})")
            .set("goal", R"("startFilled": 0.75, "startAgentList": "people")")
            .set("exit", R"("fleeDestination": true)");
    Run run(withPanic(level, 5, {12, 0, -1}));
    QCOMPARE(seatsTaken(run.until(0.1)).size(), 6U);
    QVERIFY(run.world.pack().navMesh->snap({12, 0, -1}).position.z > -0.5F);
    QCOMPARE(run.until(20).count(EventKind::Removed), 6);
  }

  void aMaskedBehaviourShowsOnASitterAndAnotherDoesNot() {
    TestLevel level = withSetup("Café table", 1);
    chain(level, {"in", named(level, "Café table"), "out"});
    Run masked(level);
    VERIFY_BETWEEN(at(25, shareOf("talk"))(masked), 0.99, 1.01);
    VERIFY_BETWEEN(jointAt("Hips", 1)(masked), 0.5, 0.6);
    Run whole(level.set(named(level, "Chat at table"), R"("animationMask": "")"));
    VERIFY_BETWEEN(at(25, jointAt("Hips", 1))(whole), 0.5, 0.6);
  }
};

THRONG_SUITE(SeatTest);

}  // namespace throng::test

#include "seat_test.moc"
