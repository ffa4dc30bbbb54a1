#include "simcore/world/inputs/set_clip.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/game.h"
#include "tests/support/poses.h"

namespace throng::test {
namespace {

/// Returns the name and the time of each marker that is passed from now until then.
std::vector<std::pair<std::string, double>> markersUntil(
    Run& run, double seconds, const std::function<void(const std::string&)>& each = {}) {
  std::vector<std::pair<std::string, double>> passed;
  run.until(seconds, [&] {
    for (const Event& event : run.world.events()) {
      if (event.kind == EventKind::Marker) {
        passed.emplace_back(run.world.pack()
                                .animSets[event.archetype]
                                .rig->clips[event.clip]
                                .markers[event.marker]
                                .name,
                            run.world.seconds());
        if (each) {
          each(passed.back().first);
        }
      }
    }
  });
  return passed;
}

TestLevel withMarkedWave(TestLevel level) {
  return level
      .add(R"("hero": {"type": "Character", "clips": [{"name": "wave", "markers": [
      {"name": "first", "time": 0}, {"name": "middle", "time": 1}, {"name": "last", "time": 2}]}]})")
      .set("person", R"("character": "hero")");
}

}  // namespace

class MarkersTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void footstepsAlternateAndComeAsEachFootLands() {
    for (const double speed : {0.6, 1.34, 1.8, 2.25, 4.0}) {
      Run run(march(speed).set("person", R"("reportsFootsteps": true)"));
      const Rig& rig = *run.until(3).world.pack().animSets[0].rig;
      const float before = run.agents[0].locomotionState.phase;
      const auto steps = markersUntil(run, 10, [&](const std::string& name) {
        const Vec3 ankle =
            jointsOf(run.world.pack(),
                     run.agents[0])[rig.findBone(name == "leftStep" ? "LeftFoot" : "RightFoot")];
        VERIFY_BETWEEN(ankle.y, 0.05, 0.15);
        VERIFY_BETWEEN(ankle.z, 0.05, 0.45);
      });
      VERIFY_NEAR(
          steps.size(),
          2 * wrapped(run.agents[0].locomotionState.phase - before, LocomotionState::phaseLimit),
          1);
      QVERIFY(std::ranges::adjacent_find(steps, {}, [](const auto& step) { return step.first; }) ==
              steps.end());
    }
  }

  void aBehavioursMarkersComeOnceEachAndOnTime() {
    Run run(withMarkedWave(march(1.34))
                .add(R"("hail": {"type": "PlayAnimation", "animationList": ["wave"]})")
                .set("person", R"("spawnBehaviors": [{"behavior": "hail"}])"));
    const auto passed = markersUntil(run, 6);
    QCOMPARE(passed.size(), 3U);
    for (std::size_t index = 0; index < passed.size(); ++index) {
      VERIFY_NEAR(passed[index].second - run.first(EventKind::BehaviorStarted),
                  static_cast<double>(index), 0.07);
    }
  }

  void aLoopsMarkersComeOnEveryLap() {
    Run run(withMarkedWave(march(1.34)));
    run.until(1).post(input::SetClip{run.agents[0].handle, "wave"});
    std::map<std::string, int> counts;
    for (const auto& [name, time] : markersUntil(run, 20.5)) {
      ++counts[name];
    }
    QCOMPARE(counts, (std::map<std::string, int>{{"first", 10}, {"middle", 10}, {"last", 9}}));
  }

  void aGameGetsAMarkersName() {
    Game game(exported(march(1.34).set("person", R"("reportsFootsteps": true)")));
    std::set<std::string> names;
    for (int tick = 0; tick < 120; ++tick) {
      for (const ThrongEvent& event : game.step().events()) {
        if (event.kind == THRONG_EVENT_MARKER) {
          names.insert(event.name);
        }
      }
    }
    QCOMPARE(names, (std::set<std::string>{"leftStep", "rightStep"}));
  }
};

THRONG_SUITE(MarkersTest);

}  // namespace throng::test

#include "markers_test.moc"
