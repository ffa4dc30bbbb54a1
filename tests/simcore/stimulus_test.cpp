#include <set>

#include "tests/support/checks.h"
#include "tests/support/life_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

TestLevel withWeapon(TestLevel level) {
  return level
      .add(R"(
    "back": {"type": "BackAway"}, "stare": {"type": "Watch"}, "run": {"type": "RunFromPanic"},
    "weapon": {"type": "Stimulus", "duration": 0, "bands": [
      {"distance": 16, "behaviors": [{"behavior": "stare"}]}, {"distance": 6, "behaviors": [{"behavior": "back"}]}]},
    "shot": {"type": "Stimulus", "duration": 3, "strength": 5, "avoidFor": 60, "avoidRadius": 12,
             "bands": [{"distance": 40, "behaviors": [{"behavior": "run"}]}]})")
      .set("person", R"("panicBehaviors": [{"behavior": "run"}])");
}

TestLevel withShow(TestLevel level) {
  return level.add(R"(
    "gather": {"type": "Gather"},
    "show": {"type": "Stimulus", "duration": 0, "bands": [{"distance": 60, "behaviors": [{"behavior": "gather"}]}]})");
}

bool looksAt(const AgentView& agent, Vec3 point) {
  return glm::dot(directionOfYaw(agent.yaw), glm::normalize(flat(point - agent.position))) > 0.95F;
}

/// Returns the widest angle round a centre in which nobody stands.
float widestGapRound(Vec3 centre, const std::vector<AgentView>& people) {
  std::vector<float> bearings;
  bearings.reserve(people.size());
  for (const AgentView& agent : people) {
    bearings.push_back(yawOfDirection(flat(agent.position - centre)));
  }
  std::ranges::sort(bearings);
  float widest = bearings.front() + 360 - bearings.back();
  for (std::size_t index = 1; index < bearings.size(); ++index) {
    widest = std::max(widest, bearings[index] - bearings[index - 1]);
  }
  return widest;
}

}  // namespace

class StimulusTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theNearBackAwayAndTheFarStare() {
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(withWeapon(strollers(300)), {seed});
      const Vec3 centre(0);
      VERIFY_BETWEEN(countWithin(run.until(5), centre, 5.5F), 8, 40);
      run.post(input::Stimulate{"weapon", centre}).until(20);
      QCOMPARE(countWithin(run, centre, 5.5F), 0);
      for (const AgentView& agent : run.agents) {
        const float distance = glm::distance(agent.position, centre);
        QVERIFY(distance > 14 || (agent.isPaused && looksAt(agent, centre)));
      }
      VERIFY_BETWEEN(playing(run, "back").size(), 8, 60);
      // They notice, and see that it is over, each after a delay of their own.
      const Happenings stares = run.all(EventKind::BehaviorStarted, "stare");
      VERIFY_BETWEEN(stares[50].time - stares[0].time, 0.15, 0.9);
      run.post(input::StopStimulus{"weapon"}).until(21);
      VERIFY_BETWEEN(playing(run, "stare").size(), 20, 200);
      QCOMPARE(playing(run.until(23), "stare").size(), 0U);
      VERIFY_BETWEEN(countWithin(run.until(60), centre, 5.5F), 6, 40);
    }
  }

  void itFollowsAPlayerAndThoseWhoComeInReact() {
    Run run(withBystander(
        withWeapon(TestLevel::plaza(
            R"("player": {"type": "Player", "position": [-25, 0, 0], "path": [[25, 0, 0]], "speed": 1})")),
        "a", {0, 0, 2}));
    run.post(input::Stimulate{.stimulus = "weapon", .player = 0}).until(50);
    VERIFY_BETWEEN(run.first(EventKind::BehaviorStarted, "stare"), 9, 10.3);
    VERIFY_BETWEEN(run.first(EventKind::BehaviorStarted, "back"), 19.3, 20.6);
    // It is over for them when the player has gone, and they go back to their spot.
    QCOMPARE(run.until(60).agents[0].behavior, noIndex);
    VERIFY_BETWEEN(glm::distance(run.agents[0].position, Vec3(0, 0, 2)), 0, 0.2);
  }

  void sightNeedsAClearLineAndALookOrOthersWhoLook() {
    TestLevel level = onlooker(R"("type": "Watch")")
                          .set("sound", R"("sense": "sight")")
                          .set("onlooker", R"("rotation": [0, 180, 0])");
    QCOMPARE(Run(level).until(12).count(EventKind::BehaviorStarted), 0);
    level.add(R"("friend": {"type": "Person", "archetype": "person", "position": [2, 0, 0]})");
    Run run(level);
    run.world.trace(2);
    bool isHearsay = false;
    run.until(
        11, [&] { isHearsay |= std::ranges::any_of(run.world.decisions(), &Decision::isHearsay); });
    QVERIFY(isHearsay);
    QCOMPARE(run.count(EventKind::BehaviorStarted), 2);
    level.addBlock({-5, 0, 2}, {5, 3, 2.3F});
    QCOMPARE(Run(level).until(12).count(EventKind::BehaviorStarted), 0);
    QCOMPARE(Run(level.set("sound", R"("sense": "hearing")"))
                 .until(12)
                 .count(EventKind::BehaviorStarted),
             2);
  }

  void aShotClearsThePlaceWhichRefillsSlowly() {
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(withWeapon(strollers(200)), {seed});
      const Vec3 centre(0);
      const int before = countWithin(run.until(10), centre, 10);
      run.post(input::Stimulate{"weapon", centre}).until(13).post(input::Stimulate{"shot", centre});
      QCOMPARE(playing(run.until(14), "run").size(), 200U);
      run.post(input::StopStimulus{"weapon"});
      VERIFY_BETWEEN(countWithin(run.until(45), centre, 10), 0, 2);
      VERIFY_BETWEEN(countWithin(run.until(55), centre, 10), 0, 0.6 * before);
      VERIFY_BETWEEN(countWithin(run.until(180), centre, 10), 0.6 * before, 2 * before);
    }
  }

  void aPanicEndsThoughNewPeopleKeepComing() {
    Run run(withWeapon(thoroughfare(3, 30)));
    run.until(30).post(input::Stimulate{"shot", Vec3(0)}).until(150);
    VERIFY_BETWEEN(run.all(EventKind::BehaviorStarted, "run").back().time, 30, 37);
  }

  void aWeakerOneDoesNotTakeOver() {
    Run run(onlooker(R"("type": "Watch")").add(R"("other": {"type": "Wait"},
        "whisper": {"type": "Stimulus", "strength": 0.5, "duration": 30, "bands": [{"behaviors": [{"behavior": "other"}]}]})"));
    run.until(3).post(input::Stimulate{"whisper", {1, 0, 0}}).until(20);
    VERIFY_BETWEEN(
        run.first(EventKind::BehaviorStarted, "other") - run.first(EventKind::BehaviorEnded, "act"),
        0, 1.1);
  }

  void aRingFillsAllRoundThoughEveryoneComesFromOneSide() {
    for (const int people : {12, 30, 90}) {
      Run run(withShow(crowd(people).set("start", R"("nextDestinations": [])")));
      const Vec3 centre(5, 0, 0);
      run.until(1).post(input::Stimulate{"show", centre}).until(60);
      const std::vector<AgentView> ring = playing(run, "gather");
      QCOMPARE(std::ssize(ring), people);
      VERIFY_BETWEEN(widestGapRound(centre, ring), 0, people < 30 ? 70 : 30);
      QCOMPARE(countWithin(run, centre, 2.6F), 0);
      QCOMPARE(countWithin(run, centre, 6), people);
      QVERIFY(std::ranges::all_of(ring,
                                  [&](const AgentView& agent) { return looksAt(agent, centre); }));
    }
  }

  void aRingLeavesAStreetOpenAndPassersGoRoundIt() {
    TestLevel level = withShow(thoroughfare(1, 30)).add(R"(
      "fan": {"type": "Archetype"}, "fans": {"type": "AgentList", "entries": [{"archetype": "fan"}]},
      "corner": {"type": "Area", "radius": 4, "population": 30, "agentList": "fans"})");
    level.set("person", R"("reactions": [{"stimulus": "show"}])")
        .addBlock({-12, 0, 4.5F}, {12, 3, 20})
        .addBlock({-12, 0, -20}, {12, 3, -4.5F});
    Run run(level);
    run.post(input::Stimulate{"show", Vec3(0)}).until(40);
    const int before = run.count(EventKind::Removed);
    std::set<std::uint32_t> crossers;
    run.until(160, [&] {
      for (const AgentView& agent : run.agents) {
        if (glm::length(agent.position) < 2) {
          crossers.insert(agent.number);
        }
      }
    });
    VERIFY_BETWEEN(playing(run, "gather").size(), 25, 30);
    VERIFY_BETWEEN(run.count(EventKind::Removed) - before, 110, 130);
    VERIFY_BETWEEN(crossers.size(), 0, 12);
  }

  void peopleWithNoWayOutSpreadOutOnceTheyAreClear() {
    Run run(withWeapon(strollers(300)));
    run.until(5).post(input::Stimulate{"shot", {8, 0, 0}}).until(20);
    QCOMPARE(countWithin(run, {8, 0, 0}, 12), 0);
    for (const AgentView& agent : run.agents) {
      VERIFY_BETWEEN(countWithin(run, agent.position, 1), 1, 8);
    }
  }

  void peopleGoBackToTheirQueueAndTheirPost() {
    Run run(withWeapon(stall(6)));
    run.until(25).post(input::Stimulate{"weapon", {9, 0, 2}}).until(36);
    QCOMPARE(countWithin(run, {9, 0, 2}, 5.5F), 0);
    run.post(input::StopStimulus{"weapon"}).until(160);
    QCOMPARE(run.count(EventKind::Removed), 6);
    QCOMPARE(run.count(EventKind::Reached, "goal"), 6);
    VERIFY_BETWEEN(glm::distance(run.agents[0].position, Vec3(11.3F, 0, 0)), 0, 0.15);
  }

  void aBehaviourRaisesOneForAsLongAsItPlays() {
    Run run(withShow(strollers(20)).add(R"(
      "act": {"type": "PlayAnimation", "animationList": ["dance"], "raises": "show"},
      "dancer": {"type": "Person", "archetype": "person", "behaviors": [{"behavior": "act"}]})"));
    run.until(40);
    // The act is four seconds long, and its audience stays from one to the next.
    QCOMPARE(playing(run, "gather").size(), 20U);
    QCOMPARE(run.count(EventKind::BehaviorEnded, "gather"), 0);
    run.post(input::Damage{run.agents[0].handle, 1000}).until(43);
    QCOMPARE(playing(run, "gather").size(), 0U);
  }

  void goToFindsItsWayRoundWalls() {
    Run run(withDoors(onlooker(R"("type": "GoTo", "target": "there")"))
                .add(R"("there": {"type": "Marker", "position": [6, 0, 6]})")
                .set("onlooker", R"("position": [-6, 0, 6])"));
    VERIFY_BETWEEN(
        glm::distance(run.until(30).all(EventKind::BehaviorEnded).at(0).position, Vec3(6, 0, 6)), 0,
        1.05);
  }

  void aSequencePlaysItsStepsInOrder() {
    Run run(onlooker(R"("type": "Sequence", "steps": ["look", "inner", "look"])").add(R"(
      "look": {"type": "Watch", "duration": 1}, "wave": {"type": "PlayAnimation", "animationList": ["wave"]},
      "inner": {"type": "Sequence", "steps": ["wave", "hold"]}, "hold": {"type": "Wait", "duration": 3})"));
    Ids order;
    for (const Happening& start : run.until(20).all(EventKind::BehaviorStarted)) {
      order.push_back(start.behavior);
    }
    QCOMPARE(order, (Ids{"act", "look", "wave", "hold", "look"}));
    VERIFY_NEAR(
        run.first(EventKind::BehaviorEnded, "act") - run.first(EventKind::BehaviorStarted, "act"),
        7, 0.1);
  }

  void anEntryIsDrawnOnlyWhileItsConditionHolds_data() {
    QTest::addColumn<QString>("when");
    QTest::addColumn<int>("draws");
    for (const auto& [when, draws] : {std::pair{"hour > 11 and hour < 13", 1},
                                      {"hour > 18", 0},
                                      {"curfew", 0},
                                      {"curfew or alert = 2", 1},
                                      {"curfew and alert = 2 or health < 50", 0},
                                      {"not curfew and not isPanicked and speed < 0.1", 1}}) {
      QTest::newRow(when) << when << draws;
    }
  }

  void anEntryIsDrawnOnlyWhileItsConditionHolds() {
    QFETCH(QString, when);
    QFETCH(int, draws);
    Run run(onlooker(R"("type": "Watch")")
                .set("", R"("variables": [{"name": "curfew"}, {"name": "alert", "value": 2}])")
                .set("sound", R"("bands": [{"behaviors": [{"behavior": "act", "when": ")" +
                                  when.toStdString() + R"("}]}])"));
    QCOMPARE(run.until(5).count(EventKind::BehaviorStarted), draws);
  }

  void someoneWhomAPlayerRunsIntoStumblesByTheSpeed() {
    std::vector<float> distances;
    for (const int speed : {2, 5}) {
      TestLevel level = withBystander(TestLevel::plaza(R"("glare": {"type": "Watch"},
        "player": {"type": "Player", "position": [-6, 0, 0.1], "path": [[20, 0, 0.1]], "warnCrowdMembers": false})"),
                                      "a", Vec3(0));
      Run run(level.set("player", R"("speed": )" + std::to_string(speed))
                  .set("person", R"("bumpBehaviors": [{"behavior": "glare"}])"));
      float reported = 0;
      float reeling = 0;
      bool hasLooked = false;
      run.until(6, [&] {
        for (const Event& event : run.world.events()) {
          reported = std::max(reported, event.speed);
        }
        reeling = std::max(reeling, run.agents[0].namedClip.weight);
        hasLooked |= run.agents[0].isStartled;
      });
      QCOMPARE(run.count(EventKind::Bumped), 1);
      QCOMPARE(run.count(EventKind::BehaviorStarted, "glare"), 1);
      VERIFY_BETWEEN(reported, 0.5 * speed, 1.1 * speed);
      VERIFY_BETWEEN(reeling, speed == 2 ? 0.3 : 0.9, speed == 2 ? 0.7 : 1);
      QVERIFY(hasLooked);
      distances.push_back(glm::length(run.agents[0].position));
    }
    VERIFY_BETWEEN(distances[1] - distances[0], 0.3, 3);
  }
};

THRONG_SUITE(StimulusTest);

}  // namespace throng::test

#include "stimulus_test.moc"
