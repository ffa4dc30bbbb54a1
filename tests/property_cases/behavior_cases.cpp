#include "model/mannequin/mannequin.h"
#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

const std::string justWave = R"([{"behavior": "wave"}])";

TestLevel withWave(TestLevel level) {
  return level.add(R"("wave": {"type": "PlayAnimation", "animationList": ["wave"]})");
}

/// Another person walks the other way, and the two pass at about 7.5 s.
TestLevel passing() {
  return withWave(stroll()).add(R"(
    "spawner2": {"type": "Spawner", "agentList": "people", "spawnPoints": ["far"], "spawnNum": 1,
                 "spawnRadius": 0, "destinations": ["near"], "respawnDeadAgents": false},
    "far": {"type": "Marker", "position": [10, 0, 0.5]},
    "near": {"type": "Destination", "position": [-12, 0, 0.5], "radius": 0.2})");
}

void addTriggers(PropertyCases& cases) {
  const Probe waves = tally(BehaviorStarted, "wave");
  const Probe firstWave = timeOf(BehaviorStarted, "wave");
  cases.in(passing());
  cases.add("person.spawnBehaviors", justWave, firstWave, notAtAll, about(0, 0.04));
  cases.add("person.encounterAgentBehaviors", justWave, waves, 0, 2);

  cases.in(passing().set("person", R"("encounterAgentBehaviors": )" + justWave));
  cases.add("person.awareRadius", "10", firstWave, about(6.9, 0.4), about(4.3, 0.4));
  cases.add("person.awareUpdateInterval", "1000", waves, 2, 0);

  const TestLevel idlers = withWave(crowd(30)).set("start", R"("nextDestinations": [])");
  cases.in(idlers);
  cases.add("person.randomBehaviors", justWave, waves, 0, about(50, 15));
  cases.in(TestLevel(idlers).set("person", R"("randomBehaviors": )" + justWave));
  cases.add("person.randomBehaviorInterval", "10", waves, about(50, 15), about(160, 25));
  cases.add("person.randomBehaviors", R"([{"behavior": "wave", "neverRepeat": true}])", waves,
            {35, 65}, 30);

  cases.in(withWave(withPanic(stroll(), 2, {-12, 0, 0})));
  cases.add("person.panicBehaviors", "[]", tally(BehaviorStarted), 1, 0);
}

void addHealth(PropertyCases& cases) {
  const TestLevel fire = withWave(stroll()).add(R"(
    "fire": {"type": "Volume", "effect": "pain", "position": [0, 1, 0], "size": [10, 2, 10]})");
  const Probe death = timeOf(Died);
  cases.in(fire);
  cases.add("person.health", "300", death, about(4.9, 0.2), about(6.9, 0.2));
  cases.add("fire.damagePerSecond", "25", death, about(4.9, 0.2), about(7.9, 0.2));
  cases.add("person.takeDamageBehaviors", justWave, timeOf(BehaviorStarted), notAtAll,
            about(4.2, 0.3));
  cases.add("person.deadBodyDuration", "3", timeBetween(Died, Removed), about(10, 0.04),
            about(3, 0.04));
  const Probe clip = at(8, oldest([](const AgentView& agent) { return agent.clips.playing.clip; }));
  cases.add("person.deathAnimNames", R"(["cower"])", clip, mannequin()->rig.findClip("death"),
            mannequin()->rig.findClip("cower"));
}

/// `id` starts as a two-second wave on the first tick.
void addPlaylist(PropertyCases& cases, const TestLevel& scene, const Id& id) {
  const Probe length = timeBetween(BehaviorStarted, BehaviorEnded);
  const Gauge weight = oldest([](const AgentView& agent) { return agent.clips.playing.weight; });
  const auto lasts = [](double seconds) { return about(seconds, 0.04); };
  cases.in(scene);
  cases.add(id + ".animationList", R"(["wave", "talk"])", length, lasts(2), lasts(6));
  cases.add(id + ".looping", "true", length, lasts(2), notAtAll);
  cases.add(id + ".blendInTime", "1", at(0.5, weight), 1, about(0.5, 0.05));
  cases.add(id + ".blendOutTime", "1", at(1.5, weight), 1, about(0.5, 0.05));

  cases.in(TestLevel(scene).set(
      id, R"("animationList": ["wave", "talk"], "looping": true, "loopTime": 5)"));
  cases.add(id + ".loopTime", "7", length, lasts(9), lasts(11));
  cases.add(id + ".loopIndex", "1", length, lasts(9), lasts(7));
  const Probe spread = [](Run& run) {
    return run.until(20).all(BehaviorEnded).back().time - run.first(BehaviorEnded);
  };
  cases.add(id + ".loopTimeVariation", "0.5", spread, 0, {3, 5});
  cases.add(id + ".blendBetweenAnims", "true",
            at(5.1, oldest([](const AgentView& agent) { return agent.clips.fading.weight; })), 0,
            about(0.5, 0.2));
}

/// What every type of behaviour has. The person gets ahead of a child who stands for 30 s, and so
/// draws "act".
void addCommon(PropertyCases& cases, const std::string& type) {
  const TestLevel scene =
      family()
          .add(R"("act": {"type": ")" + type + R"(", "idleBehavior": true, "duration": 2,
                      "faceActionTargetFirst": false, "isViralBehavior": false},
              "dawdle": {"type": "PlayAnimation", "duration": 30},
              "player": {"type": "Player", "position": [0, 0, -15]},
              "bystander": {"type": "Archetype", "panicBehaviors": [{"behavior": "act"}]},
              "bystanders": {"type": "AgentList", "entries": [{"archetype": "bystander"}]},
              "kerb": {"type": "Marker", "position": [-6, 0, 1.5]},
              "spawner2": {"type": "Spawner", "agentList": "bystanders", "spawnPoints": ["kerb"],
                           "spawnNum": 1, "spawnRadius": 0})")
          .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])")
          .set("person", R"("groupWaitingBehaviors": [{"behavior": "act", "neverRepeat": true}])");
  const auto oneSecondIn = [](const Trait& trait) -> Probe {
    return [trait](Run& run) {
      while (run.count(BehaviorStarted, "act") == 0 && run.world.seconds() < 30) {
        run.step();
      }
      return trait(run.until(run.world.seconds() + 1).agents.at(0));
    };
  };
  cases.in(scene);
  cases.add("act.idleBehavior", "false", oneSecondIn(&AgentView::speed), 0, {0.3, 4.1});
  cases.add("act.faceActionTargetFirst", "true", oneSecondIn(&AgentView::yaw), about(90, 20),
            about(-90, 20));
  cases.add("act.duration", "5", timeBetween(BehaviorStarted, BehaviorEnded, "act"), about(2, 0.04),
            about(5, 0.04));
  cases.add("act.maxPlayerDistance", "5", tally(BehaviorStarted, "act"), 1, 0);
  cases.add("act.isViralBehavior", "true", tally(BehaviorStarted, "act"), 1, 2);
  cases.in(TestLevel(scene).add(R"("noise": {"type": "Stimulus"})"));
  cases.add("act.raises", R"("noise")",
            most(30, [](const Run& run) { return run.world.stimuli().size(); }), 0, 1);
}

void addCustom(PropertyCases& cases) {
  const Probe length = [](Run& run) {
    const BehaviorHandler nap = [](const BehaviorCall& call) {
      return Directive{.isDone = call.seconds >= std::stof(call.behavior->parameters.at(0).value)};
    };
    run.world = World(run.world.sharedPack(), {.behaviors = {{"Nap", nap}}});
    return timeBetween(BehaviorStarted, BehaviorEnded)(run);
  };
  cases.in(stroll()
               .add(R"("nap": {"type": "CustomBehavior", "className": "Nap",
                               "parameters": [{"name": "seconds", "value": "6"}]})")
               .set("person", R"("spawnBehaviors": [{"behavior": "nap"}])"));
  cases.add("nap.className", R"("Unregistered")", length, about(6, 0.04), about(3, 0.04));
  cases.add("nap.parameters", R"([{"name": "seconds", "value": "1"}])", length, about(6, 0.04),
            about(1, 0.04));
}

}  // namespace

void addBehaviorCases(PropertyCases& cases) {
  addTriggers(cases);
  addHealth(cases);
  addCustom(cases);
  for (const char* type :
       {"PlayAnimation", "RunFromPanic", "WaitForGroup", "CustomBehavior", "Locomotion"}) {
    addCommon(cases, type);
  }
  addPlaylist(cases, withWave(crowd(20)).set("person", R"("spawnBehaviors": )" + justWave), "wave");
  addPlaylist(cases,
              crowd(20)
                  .add(R"("cue": {"type": "PlayAgentAnimation", "animationList": ["wave"]})")
                  .set("spawner", R"("links": [{"target": "cue"}])"),
              "cue");
}

}  // namespace throng::test
