#include "model/mannequin/mannequin.h"
#include "tests/knobs/knobs.h"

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

void addTriggers(Knobs& knobs) {
  const Probe waves = tally(BehaviorStarted, "wave");
  const Probe firstWave = timeOf(BehaviorStarted, "wave");
  knobs.in(passing());
  knobs.add("person.spawnBehaviors", justWave, firstWave, notAtAll, about(0, 0.04));
  knobs.add("person.encounterAgentBehaviors", justWave, waves, 0, 2);

  knobs.in(passing().set("person", R"("encounterAgentBehaviors": )" + justWave));
  knobs.add("person.awareRadius", "10", firstWave, about(6.9, 0.4), about(4.3, 0.4));
  knobs.add("person.awareUpdateInterval", "1000", waves, 2, 0);

  const TestLevel idlers = withWave(crowd(30)).set("start", R"("nextDestinations": [])");
  knobs.in(idlers);
  knobs.add("person.randomBehaviors", justWave, waves, 0, about(50, 15));
  knobs.in(TestLevel(idlers).set("person", R"("randomBehaviors": )" + justWave));
  knobs.add("person.randomBehaviorInterval", "10", waves, about(50, 15), about(160, 25));
  knobs.add("person.randomBehaviors", R"([{"behavior": "wave", "neverRepeat": true}])", waves,
            {35, 65}, 30);

  knobs.in(withWave(withPanic(stroll(), 2, {-12, 0, 0})));
  knobs.add("person.panicBehaviors", "[]", tally(BehaviorStarted), 1, 0);
}

void addHealth(Knobs& knobs) {
  const TestLevel fire = withWave(stroll()).add(R"(
    "fire": {"type": "Volume", "effect": "pain", "position": [0, 1, 0], "size": [10, 2, 10]})");
  const Probe death = timeOf(Died);
  knobs.in(fire);
  knobs.add("person.health", "300", death, about(4.9, 0.2), about(6.9, 0.2));
  knobs.add("fire.damagePerSecond", "25", death, about(4.9, 0.2), about(7.9, 0.2));
  knobs.add("person.takeDamageBehaviors", justWave, timeOf(BehaviorStarted), notAtAll,
            about(4.2, 0.3));
  knobs.add("person.deadBodyDuration", "3", timeBetween(Died, Removed), about(10, 0.04),
            about(3, 0.04));
  const Probe clip = at(8, oldest([](const AgentView& agent) { return agent.clips.playing.clip; }));
  knobs.add("person.deathAnimNames", R"(["cower"])", clip, mannequin()->rig.findClip("death"),
            mannequin()->rig.findClip("cower"));
}

/// `id` starts as a two-second wave on the first tick.
void addPlaylist(Knobs& knobs, const TestLevel& scene, const Id& id) {
  const Probe length = timeBetween(BehaviorStarted, BehaviorEnded);
  const Gauge weight = oldest([](const AgentView& agent) { return agent.clips.playing.weight; });
  const auto lasts = [](double seconds) { return about(seconds, 0.04); };
  knobs.in(scene);
  knobs.add(id + ".animationList", R"(["wave", "talk"])", length, lasts(2), lasts(6));
  knobs.add(id + ".looping", "true", length, lasts(2), notAtAll);
  knobs.add(id + ".blendInTime", "1", at(0.5, weight), 1, about(0.5, 0.05));
  knobs.add(id + ".blendOutTime", "1", at(1.5, weight), 1, about(0.5, 0.05));

  knobs.in(TestLevel(scene).set(
      id, R"("animationList": ["wave", "talk"], "looping": true, "loopTime": 5)"));
  knobs.add(id + ".loopTime", "7", length, lasts(9), lasts(11));
  knobs.add(id + ".loopIndex", "1", length, lasts(9), lasts(7));
  const Probe spread = [](Run& run) {
    return run.until(20).all(BehaviorEnded).back().time - run.first(BehaviorEnded);
  };
  knobs.add(id + ".loopTimeVariation", "0.5", spread, 0, {3, 5});
  knobs.add(id + ".blendBetweenAnims", "true",
            at(5.1, oldest([](const AgentView& agent) { return agent.clips.fading.weight; })), 0,
            about(0.5, 0.2));
}

/// What every type of behaviour has. The person gets ahead of a child who stands for 30 s, and so
/// draws "act".
void addCommon(Knobs& knobs, const std::string& type) {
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
  knobs.in(scene);
  knobs.add("act.idleBehavior", "false", oneSecondIn(&AgentView::speed), 0, {0.3, 4.1});
  knobs.add("act.faceActionTargetFirst", "true", oneSecondIn(&AgentView::yaw), about(90, 20),
            about(-90, 20));
  knobs.add("act.duration", "5", timeBetween(BehaviorStarted, BehaviorEnded, "act"), about(2, 0.04),
            about(5, 0.04));
  knobs.add("act.maxPlayerDistance", "5", tally(BehaviorStarted, "act"), 1, 0);
  knobs.add("act.isViralBehavior", "true", tally(BehaviorStarted, "act"), 1, 2);
}

void addCustom(Knobs& knobs) {
  const Probe length = [](Run& run) {
    const BehaviorHandler nap = [](const BehaviorCall& call) {
      return Directive{.isDone = call.seconds >= std::stof(call.behavior->parameters.at(0).value)};
    };
    run.world = World(run.world.sharedPack(), {.behaviors = {{"Nap", nap}}});
    return timeBetween(BehaviorStarted, BehaviorEnded)(run);
  };
  knobs.in(stroll()
               .add(R"("nap": {"type": "CustomBehavior", "className": "Nap",
                               "parameters": [{"name": "seconds", "value": "6"}]})")
               .set("person", R"("spawnBehaviors": [{"behavior": "nap"}])"));
  knobs.add("nap.className", R"("Unregistered")", length, about(6, 0.04), about(3, 0.04));
  knobs.add("nap.parameters", R"([{"name": "seconds", "value": "1"}])", length, about(6, 0.04),
            about(1, 0.04));
}

}  // namespace

void addBehaviorKnobs(Knobs& knobs) {
  addTriggers(knobs);
  addHealth(knobs);
  addCustom(knobs);
  for (const char* type :
       {"PlayAnimation", "RunFromPanic", "WaitForGroup", "CustomBehavior", "Locomotion"}) {
    addCommon(knobs, type);
  }
  addPlaylist(knobs, withWave(crowd(20)).set("person", R"("spawnBehaviors": )" + justWave), "wave");
  addPlaylist(knobs,
              crowd(20)
                  .add(R"("cue": {"type": "PlayAgentAnimation", "animationList": ["wave"]})")
                  .set("spawner", R"("links": [{"target": "cue"}])"),
              "cue");
}

}  // namespace throng::test
