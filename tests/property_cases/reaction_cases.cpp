#include "tests/property_cases/property_cases.h"
#include "tests/support/life_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

const std::string justAct = R"([{"behavior": "act"}])";

void addStimulus(PropertyCases& cases) {
  const Probe start = timeOf(BehaviorStarted, "act");
  const Range atOnce = about(1.1, 0.1);
  const TestLevel scene = onlooker(R"("type": "Watch")");
  cases.in(scene);
  cases.add("sound.bands", R"([{"distance": 3, "behaviors": [{"behavior": "act"}]}])", start,
            atOnce, notAtAll);
  cases.add("sound.duration", "20", timeOf(BehaviorEnded), {11, 13.2}, {21, 23.2});
  cases.add("sound.delay", "[2, 2]", start, atOnce, about(3.1, 0.1));
  cases.add("person.reactions", R"([{"stimulus": "sound"}])", start, atOnce, notAtAll);
  cases.add("raise.stimulus", R"("")", start, atOnce, notAtAll);
  cases.add("raise.position", "[25, 0, 0]", start, atOnce, notAtAll);
  cases.in(TestLevel(scene).set("onlooker", R"("rotation": [0, 180, 0])"));
  cases.add("sound.sense", R"("sight")", start, atOnce, notAtAll);
  cases.in(strollers(200).add(
      R"("act": {"type": "Watch"}, "sound": {"type": "Stimulus", "duration": 1})"));
  const Probe reactions = [](Run& run) {
    return run.until(1).post(input::Stimulate{"sound", Vec3(0)}).until(5).count(BehaviorStarted);
  };
  cases.add("sound.bands",
            R"([{"distance": 50, "share": 0.25, "behaviors": [{"behavior": "act"}]}])", reactions,
            0, about(50, 18));

  cases.in(TestLevel(scene).add(
      R"("hold": {"type": "Wait"}, "din": {"type": "Stimulus", "duration": 0, "bands": [{"behaviors": [{"behavior": "hold"}]}]})"));
  cases.add(
      "sound.strength", "2",
      [start](Run& run) {
        return start(run.post(input::Stimulate{"din", Vec3(1, 0, 0)}));
      },
      notAtAll, atOnce);

  const Probe facing = at(4, oldest(&AgentView::yaw));
  cases.in(TestLevel(scene).add(R"("player": {"type": "Player", "position": [5, 0, 0]},
    "other": {"type": "Person", "archetype": "person", "position": [-5, 0, 0]}, "ding": {"type": "SendGameEvent"})"));
  cases.add("raise.atPlayer", "true", facing, about(0, 1), about(90, 1));
  cases.add("raise.person", R"("other")", facing, about(0, 1), about(-90, 1));
  cases.add("raise.links", R"([{"target": "ding"}])", timeOf(GameEvent), notAtAll, about(1, 0.1));
  cases.add(
      "raise.atAgent", "true",
      [facing](Run& run) {
        return facing(run.post(input::Send{"raise", "start", run.until(0.5).agents.at(1).handle}));
      },
      about(0, 1), about(-90, 1));

  const TestLevel feared =
      stroll().add(R"("bang": {"type": "Stimulus", "duration": 1, "bands": [{"distance": 3}]})");
  const Probe arrival = [](Run& run) {
    return timeOf(Reached, "goal")(run.until(1).post(input::Stimulate{"bang", {10, 0, 2}}));
  };
  cases.in(feared);
  cases.add("bang.avoidFor", "40", arrival, about(15, 0.5), {25, 50});
  cases.in(TestLevel(feared).set("bang", R"("avoidFor": 40)"));
  cases.add("bang.avoidRadius", "1", arrival, {25, 50}, about(15, 0.5));
}

/// What all of the behaviours that attend to something have. Each would last 10 s or more.
void addAttentive(PropertyCases& cases, const std::string& type) {
  const TestLevel scene =
      onlooker(R"("duration": 2, "type": ")" + type + '"')
          .add(
              R"("player": {"type": "Player", "position": [0, 0, -15]}, "echo": {"type": "Stimulus"},
                                      "mask": {"type": "AnimMask", "bodyParts": ["head"]})")
          .set("person", R"("maxWalkingSpeed": 0.05)");
  const Probe length = timeBetween(BehaviorStarted, BehaviorEnded);
  const Probe hips = at(2, jointAt("Hips", 1));
  const Range upright(0.85, 0.97);
  const Range seated = about(0.57, 0.01);
  cases.in(scene);
  cases.add("act.duration", "5", length, about(2, 0.04), about(5, 0.04));
  cases.add("act.durationVariation", "1", [length](Run& run) { return std::abs(length(run) - 2); },
            {0, 0.04}, {0.1, 2});
  cases.add("act.maxPlayerDistance", "5", tally(BehaviorStarted, "act"), 1, 0);
  cases.add("act.raises", R"("echo")",
            at(2, [](const Run& run) { return run.world.stimuli().size(); }), 1, 2);
  cases.add("act.animationList", R"(["sit"])", hips, upright, seated);
  cases.in(TestLevel(scene).set("act", R"("animationList": ["sit"])"));
  cases.add("act.animationMask", R"("mask")", hips, seated, upright);
  cases.add("act.animationPriority", "1", hips, seated, about(0.75, 0.03));
}

void addWalks(PropertyCases& cases) {
  const Gauge distance = oldest(distanceTo({0, 0, 4}));
  const Probe topSpeed = most(8, oldest(&AgentView::speed));
  cases.in(onlooker(R"("type": "BackAway")"));
  cases.add("act.distance", "9", at(11, distance), {6, 7.8}, {9, 11.4});
  cases.add("act.speed", "2", topSpeed, about(0.9, 0.15), about(2, 0.35));
  cases.in(onlooker(R"("type": "Gather")"));
  cases.add("act.radius", "2", at(8, distance), about(3, 0.25), about(2, 0.25));
  for (const std::string type : {"GoTo", "Follow"}) {
    const Probe nearest = least(12, oldest(distanceTo({0, 0, 12})));
    cases.in(
        onlooker(R"("distance": 2, "type": ")" + type + '"')
            .set("raise", R"("position": [0, 0, 12])")
            .add(R"("other": {"type": "Person", "archetype": "person", "position": [0, 0, -21]})"));
    cases.add("act.distance", "5", nearest, {1.4, 2}, {4.4, 5});
    cases.add("act.runs", "true", topSpeed, about(1.34, 0.15), {3, 4.5});
    cases.add("act.target", R"("other")", at(5, oldest(along(2))), {4, 5.5}, {-5.5, -3});
  }
  cases.in(onlooker(R"("type": "Wait")").set("", R"("secondsPerHour": 4)"));
  cases.add("act.until", R"("hour >= 13")", timeOf(BehaviorEnded), {11, 13.2}, about(4, 0.1));
}

void addSequence(PropertyCases& cases) {
  const Probe length = timeBetween(BehaviorStarted, BehaviorEnded, "act");
  cases.in(
      onlooker(R"("type": "Sequence", "steps": ["hold"])")
          .add(
              R"("hold": {"type": "Wait", "duration": 3}, "player": {"type": "Player", "position": [0, 0, -15]})"));
  cases.add("act.steps", R"(["hold", "hold"])", length, about(3, 0.04), about(6, 0.04));
  cases.add("act.duration", "1", length, about(3, 0.04), about(1, 0.04));
  cases.add("act.maxPlayerDistance", "5", tally(BehaviorStarted, "act"), 1, 0);
}

}  // namespace

void addReactionCases(PropertyCases& cases) {
  addStimulus(cases);
  addWalks(cases);
  addSequence(cases);
  for (const char* type : {"Watch", "BackAway", "Gather", "GoTo", "Follow", "Wait"}) {
    addAttentive(cases, type);
  }
  cases.in(
      onlooker(R"("type": "Watch")")
          .remove("begin")
          .add(
              R"("player": {"type": "Player", "position": [-6, 0, 0.1], "path": [[20, 0, 0.1]], "speed": 4, "warnCrowdMembers": false})"));
  cases.add("person.bumpBehaviors", justAct, timeOf(BehaviorStarted), notAtAll, {1.3, 2});
  cases.add("onlooker.behaviors", justAct, timeOf(BehaviorStarted), notAtAll, {0, 0.2});
}

}  // namespace throng::test
