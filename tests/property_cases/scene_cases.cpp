#include "tests/property_cases/property_cases.h"
#include "tests/support/life_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

/// Measures so many seconds after "act" has started.
Probe into(double seconds, const Gauge& gauge) {
  return [=](Run& run) {
    while (run.count(BehaviorStarted, "act") == 0 && run.world.seconds() < 40) {
      run.step();
    }
    return gauge(run.until(run.world.seconds() + seconds));
  };
}

Gauge countPlaying(const std::string& clip) {
  return [clip](const Run& run) {
    return std::ranges::count_if(
        run.agents, [&](const AgentView& agent) { return clipOf(run, agent) == clip; });
  };
}

double handsHeight(const Run& run) {
  const HandTarget& contact = run.agents.at(0).contact;
  return contact.hands != Hands::None ? contact.point.y : 0;
}

/// In `scene`, the oldest agent sits for the first second of "act".
void addCommonSceneCases(PropertyCases& cases, TestLevel scene) {
  const Probe hips = into(0.9, jointAt("Hips", 1));
  const Range seated = about(0.57, 0.01);
  cases.in(scene.set("act", R"("duration": 3)")
               .add(R"("player": {"type": "Player", "position": [0, 0, -15]},
    "echo": {"type": "Stimulus"}, "mask": {"type": "AnimMask", "bodyParts": ["head"]})"));
  cases.add("act.duration", "5", timeBetween(BehaviorStarted, BehaviorEnded, "act"), about(3, 0.04),
            about(5, 0.04));
  cases.add("act.maxPlayerDistance", "5", tally(BehaviorStarted, "act"), 2, 0);
  cases.add("act.raises", R"("echo")",
            into(1, [](const Run& run) { return run.world.stimuli().size(); }), 0, 2);
  cases.add("act.animationMask", R"("mask")", hips, seated, {0.85, 0.97});
  cases.add("act.animationPriority", "1", hips, seated, about(0.75, 0.03));
}

void addCasting(PropertyCases& cases, const std::string& act) {
  TestLevel scene = meeting(act);
  addCommonSceneCases(cases, scene);
  cases.add("act.castDistance", "1", tally(BehaviorStarted, "act"), 2, 0);
  cases.in(
      scene.set("act", R"("duration": 3, "restTime": [100, 100])")
          .set("host", R"("randomBehaviors": [{"behavior": "act"}], "randomBehaviorInterval": 1)"));
  cases.add("act.restTime", "[0, 0]", tally(BehaviorStarted, "act"), 2, {8, 40});
}

void addConversation(PropertyCases& cases) {
  addCasting(cases, R"("type": "Converse", "talkClip": "sit", "listenClip": "sit")");
  cases.in(withBystander(meeting(R"("type": "Converse", "people": [2, 2], "duration": 40)"), "c",
                         {2, 0, 1}));
  cases.add("act.people", "[3, 3]", tally(BehaviorStarted), 2, 3);
  cases.add("act.talkClip", R"("wave")", into(1, countPlaying("wave")), 0, 1);
  cases.add("act.listenClip", R"("wave")", into(1, countPlaying("wave")), 0, 1);
  const Probe turns = [](Run& run) {
    int changes = 0;
    std::string last;
    run.until(30, [&] {
      const std::string clip = clipOf(run, run.agents.at(0));
      changes += !clip.empty() && std::exchange(last, clip) != clip ? 1 : 0;
    });
    return changes;
  };
  cases.add("act.turnTime", "[1, 1]", turns, {4, 12}, {26, 30});
}

void addSale(PropertyCases& cases) {
  const TestLevel scene = stall(1)
                              .add(R"("act": {"type": "Sale"})")
                              .set("goal", R"("reachedBehaviors": [{"behavior": "act"}])");
  addCommonSceneCases(
      cases, TestLevel(scene).set("act", R"("vendorClips": ["sit"], "handOverTime": [9, 9])"));
  cases.in(scene);
  cases.add("act.customerClips", R"(["wave"])", into(1, countPlaying("wave")), 0, 1);
  cases.add("act.vendorClips", R"(["wave"])", into(1, countPlaying("wave")), 0, 1);
  cases.add("act.handOverTime", "[0, 2]", into(1, handsHeight), 0, about(1.15, 0.03));
  cases.in(stroll().add(
      R"("absent": {"type": "Person", "archetype": "person", "position": [0, 0, 15], "route": "round"},
    "round": {"type": "Route", "points": [[0, 0, 15], [-20, 0, 15]]})"));
  cases.add("goal.staff", R"("absent")", timeOf(Left, "goal"), about(15, 0.5), about(20, 0.3));
}

}  // namespace

void addSceneCases(PropertyCases& cases) {
  addConversation(cases);
  addSale(cases);
  addCasting(cases, R"("type": "Greet", "clip": "sit")");
  cases.in(meeting(R"("type": "Greet")"));
  cases.add("act.clip", R"("wave")", into(1, countPlaying("wave")), 0, 2);
  addCasting(cases, R"("type": "Shove", "shoveClip": "sit")");
  cases.in(meeting(R"("type": "Shove")"));
  cases.add("act.shoveClip", R"("wave")", into(1, countPlaying("wave")), 0, 1);
  cases.add("act.stumbleClip", R"("wave")", into(1, countPlaying("wave")), 0, 1);
  const std::string own =
      R"("type": "Scene", "roles": [{"animationList": ["sit"], "reachWith": "left"}, {"position": [0, 0, 1]}])";
  addCasting(cases, own);
  cases.in(meeting(own));
  cases.add("act.roles", R"([{}, {"position": [0, 0, 1], "animationList": ["wave"]}])",
            into(0.5, countPlaying("wave")), 0, 1);
  cases.add("act.contactHeight", "1.6", into(1, handsHeight), about(1.05, 0.03), about(1.6, 0.04));
}

}  // namespace throng::test
