#include <map>
#include <set>

#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/film.h"
#include "tests/support/life_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

TestLevel chatter(int people) {
  return strollers(people)
      .add(R"("chat": {"type": "Converse", "people": [2, 4]}, "hello": {"type": "Greet"},
              "child": {"type": "Archetype", "parent": "person", "meshMinScale3D": [0.6, 0.6, 0.6], "meshMaxScale3D": [0.7, 0.7, 0.7]})")
      .set(
          "people",
          R"("entries": [{"archetype": "person", "frequency": 5}, {"archetype": "person", "groupMembers": ["child"]}])")
      .set("person", R"("encounterAgentBehaviors": [{"behavior": "chat"}, {"behavior": "hello"}])");
}

bool hasListener(const AgentView& speaker, const std::vector<AgentView>& others) {
  return std::ranges::any_of(others, [&](const AgentView& other) {
    const Vec2 offset = flat(speaker.position - other.position);
    const float distance = glm::length(offset);
    return distance >= 0.6F && distance <= 1.7F &&
           glm::dot(directionOfYaw(other.yaw), offset) > 0.866F * distance;
  });
}

}  // namespace

class SceneTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void whoeverTalksHasAListener() {
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(chatter(seed % 2 == 1 ? 200 : 600), {seed});
      double talking = 0;
      double heard = 0;
      run.until(byTier(60, 180), [&] {
        const std::vector<AgentView> talkers =
            run.world.tick() % 5 == 0 ? playing(run, "chat") : std::vector<AgentView>();
        for (const AgentView& agent : talkers) {
          talking += clipOf(run, agent) == "talk" ? 1 : 0;
          heard += clipOf(run, agent) == "talk" && hasListener(agent, talkers) ? 1 : 0;
        }
      });
      qInfo("%.1f%% of %.0f samples of talk had a listener.", 100 * heard / talking, talking);
      VERIFY_BETWEEN(talking, 1000, 1e9);
      VERIFY_BETWEEN(heard / talking, 0.95, 1);
      // A greeting starts for both in one tick.
      std::map<double, int> greeters;
      for (const Happening& start : run.all(EventKind::BehaviorStarted, "hello")) {
        ++greeters[start.time];
      }
      VERIFY_BETWEEN(greeters.size(), 20, 1e9);
      QVERIFY(std::ranges::all_of(greeters, [](const auto& tick) { return tick.second % 2 == 0; }));
    }
  }

  void peopleTakeTurnsAndComeAndGo() {
    TestLevel level =
        meeting(R"("type": "Converse", "people": [2, 4], "duration": 300, "restTime": [5, 5])");
    Run run(withBystander(withBystander(level, "c", {2, 0, 1}), "d", {-2, 0, 1}));
    std::set<std::uint32_t> speakers;
    std::set<std::size_t> sizes;
    run.until(280, [&] {
      const std::vector<AgentView> talkers = playing(run, "act");
      sizes.insert(talkers.size());
      const auto speaks = [&](const AgentView& agent) { return clipOf(run, agent) == "talk"; };
      QVERIFY(std::ranges::count_if(talkers, speaks) <= 1);
      if (const auto speaker = std::ranges::find_if(talkers, speaks); speaker != talkers.end()) {
        speakers.insert(speaker->number);
      }
    });
    QCOMPARE(speakers.size(), 4U);
    QCOMPARE(sizes, (std::set<std::size_t>{0, 2, 3, 4}));
  }

  void handsMeetWhateverTheSizes() {
    for (const auto& [first, second] :
         {std::pair{1.0F, 1.0F}, {1.1F, 0.9F}, {1.1F, 0.6F}, {0.6F, 0.65F}, {0.7F, 1.25F}}) {
      TestLevel level = meeting(R"("type": "Greet")");
      for (const auto& [id, scale] : {std::pair{"host", first}, {"person", second}}) {
        const std::string size = toJson(Value(Vec3(scale)));
        level.set(id, R"("meshMinScale3D": )" + size).set(id, R"("meshMaxScale3D": )" + size);
      }
      const double start = Run(level).until(10).first(EventKind::BehaviorStarted);
      std::array<Vec3, 2> palms{};
      for (const std::size_t subject : {0U, 1U}) {
        Run run(level);
        run.step();
        const Still still = filmOf(run, start + 1.3, {.subject = subject}).back();
        palms[subject] = still.inLevel(still.palm(1));
      }
      qInfo("At scales %.2f and %.2f, the palms are %.1f cm apart.", first, second,
            100 * glm::distance(palms[0], palms[1]));
      VERIFY_BETWEEN(glm::distance(palms[0], palms[1]), 0, 0.05);
    }
  }

  void itEndsForAllWhenOneIsCalledAway_data() {
    QTest::addColumn<QString>("how");
    QTest::addColumn<double>("when");
    for (const char* how : {"killed", "removed", "frightened", "sent"}) {
      QTest::addRow("%s on the way", how) << how << 0.2;
      QTest::addRow("%s while talking", how) << how << 6.0;
    }
  }

  void itEndsForAllWhenOneIsCalledAway() {
    QFETCH(QString, how);
    QFETCH(double, when);
    Run run(meeting(R"("type": "Converse", "duration": 60)")
                .add(R"(
      "flee": {"type": "RunFromPanic", "isViralBehavior": false},
      "door": {"type": "Destination", "position": [20, 0, 0], "killWhenReached": true, "restrictedArchetypes": ["host"]},
      "call": {"type": "SendCrowd", "destination": "door"})")
                .set("person", R"("panicBehaviors": [{"behavior": "flee"}])")
                .set("host", R"("panicBehaviors": [])"));
    const AgentHandle guest = run.until(when).agents.at(1).handle;
    const std::map<QString, Input> inputs = {{"killed", input::Damage{guest, 1000}},
                                             {"removed", input::Remove{guest}},
                                             {"frightened", input::Panic{Vec3(0), 5}},
                                             {"sent", input::Send{"call", "send"}}};
    run.post(inputs.at(how)).until(when + 0.7);
    QCOMPARE(playing(run, "act").size(), 0U);
    QCOMPARE(run.count(EventKind::BehaviorStarted, "act"), when > 1 ? 2 : 0);
    QCOMPARE(run.count(EventKind::BehaviorEnded, "act"), when > 1 ? 2 : 0);
    QVERIFY(!run.until(when + 5).agents[0].isPaused);
  }

  void nobodyWaitsForAPartnerWhoCannotCome() {
    Run alone(meeting(R"("type": "Greet")").remove("spawner b"));
    QVERIFY(!alone.until(0.2).agents[0].isPaused);
    Run run(meeting(R"("type": "Greet")")
                .set("person", R"("maxWalkingSpeed": 0.05)")
                .set("spot b", R"("position": [0, 0, 3.9])"));
    QVERIFY(run.until(10).agents[1].isPaused);
    QCOMPARE(run.until(17).count(EventKind::BehaviorStarted), 0);
    QVERIFY(!run.world.viewPlan(run.agents[1].handle)->sceneRole);
  }

  void aDesignersOwnSceneCastsByClassAndPlaysInStep() {
    TestLevel level = meeting(R"("type": "Scene", "roles": [
      {"animationList": ["point"]},
      {"position": [0, 0, 2], "yaw": 180, "agentClass": "guard", "animationList": ["talk"]},
      {"position": [1, 0, 1], "yaw": -90, "animationList": ["clap"], "delay": 1}])");
    QCOMPARE(Run(withBystander(level, "c", {3, 0, 0})).until(20).count(EventKind::BehaviorStarted),
             0);
    Run run(withBystander(
        level.add(
            R"("guard": {"type": "Archetype", "parent": "person", "agentClass": "guard.gate"})"),
        "c", {3, 0, 0}, "guard"));
    while (run.count(EventKind::BehaviorStarted) == 0 && run.world.seconds() < 20) {
      run.step();
    }
    QCOMPARE(run.count(EventKind::BehaviorStarted), 3);
    const std::vector<AgentView>& agents = run.until(run.world.seconds() + 1.5).agents;
    QCOMPARE(clipOf(run, agents[0]) + clipOf(run, agents[2]) + clipOf(run, agents[1]),
             "pointtalkclap");
    VERIFY_NEAR(agents[0].clips.playing.time - agents[1].clips.playing.time, 1, 0.001);
    VERIFY_NEAR(glm::distance(agents[0].position, agents[2].position), 2, 0.25);
    VERIFY_NEAR(glm::distance(agents[0].position, agents[1].position), 1.41, 0.25);
  }

  void aShoveSendsTheOtherBack() {
    Run run(meeting(R"("type": "Shove")"));
    const Happenings starts = run.until(10).all(EventKind::BehaviorStarted);
    const Happenings ends = run.all(EventKind::BehaviorEnded);
    VERIFY_BETWEEN(glm::distance(starts.at(0).position, starts.at(1).position), 0.7, 1);
    VERIFY_BETWEEN(glm::distance(ends.at(0).position, ends.at(1).position), 1.6, 2.2);
  }

  void aStallServesOnlyWhileItsVendorIsThere() {
    TestLevel level = stall(5).add(R"(
      "away": {"type": "Marker", "position": [20, 0, 0]}, "errand": {"type": "GoTo", "target": "away"},
      "trader": {"type": "Archetype", "reactions": [{"stimulus": "call", "bands": [{"behaviors": [{"behavior": "errand"}]}]}]},
      "call": {"type": "Stimulus", "duration": 1})");
    Run run(level.set("vendor", R"("archetype": "trader")"));
    run.until(22).post(input::Stimulate{"call", {11, 0, 0}});
    run.until(120, [&] {
      const bool isAway = glm::distance(run.agents[0].position, Vec3(11.3F, 0, 0)) > 1.05F;
      QVERIFY(!isAway || playing(run, "sale").empty());
    });
    QCOMPARE(run.count(EventKind::BehaviorEnded, "errand"), 1);
    QCOMPARE(run.count(EventKind::BehaviorStarted, "sale"), 10);
    QCOMPARE(run.count(EventKind::Removed), 5);
  }

  void aQueueBreaksUpWhenTheVendorIsDead() {
    Run run(stall(5)
                .set("start", R"("nextDestinations": ["goal", "exit"])")
                .set("exit", R"("frequency": 0.0001)"));
    run.post(input::Damage{run.until(22).agents[0].handle, 1000}).until(70);
    QCOMPARE(run.world.livingCount(), 0);
  }

  void aLeanerHasItsBackToTheWall() {
    Run run(stroll().addBlock({11, 0, -5}, {12, 3, 5}).set("goal", R"("dwellTime": [60, 60],
      "slots": [{"position": [0.2, 0, 1], "height": 0, "snapsToWall": true, "enterClip": "", "loopClip": "lean", "exitClip": ""}])"));
    const AgentView& agent = run.until(30).agents.at(0);
    VERIFY_BETWEEN(glm::distance(agent.position, Vec3(10.8F, 0, 1)), 0, 0.02);
    VERIFY_NEAR(agent.yaw, -90, 1);
  }
};

THRONG_SUITE(SceneTest);

}  // namespace throng::test

#include "scene_test.moc"
