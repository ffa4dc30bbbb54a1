#include "tests/support/random_crowd.h"

#include "tests/support/scenes.h"

namespace throng::test {
namespace {

constexpr const char* sharedObjects = R"(
  "pen": {"type": "Volume", "effect": "blocker", "position": [14, 1, -8], "size": [7, 2, 7],
          "rotation": [0, 30, 0], "isEnabled": false},
  "mud": {"type": "Volume", "effect": "cost", "cost": 4, "position": [-12, 1, 4], "size": [8, 2, 6]},
  "fire": {"type": "Volume", "effect": "pain", "damagePerSecond": 30, "position": [-4, 1, -10]},
  "belt": {"type": "Link", "position": [-14, 0, -6], "end": [9, 0, -3], "speed": 3, "capacity": 6},
  "stile": {"type": "Link", "position": [-1.2, 0, 6], "end": [1.2, 0, 6], "twoWay": true, "clip": "vault"},
  "zebra": {"type": "Link", "position": [3, 0, -12], "end": [-3, 0, -12], "twoWay": true, "width": 2.4,
            "kind": "signal", "openTime": 4, "closedTime": 3},
  "ferry": {"type": "Link", "position": [14, 0, -8], "end": [-16, 0, 10], "twoWay": true, "width": 1,
            "kind": "lift", "openTime": 4, "speed": 15},
  "wave": {"type": "PlayAnimation", "animationList": ["wave"], "faceActionTargetFirst": true},
  "cheer": {"type": "PlayAnimation", "animationList": ["cheer"], "isViralBehavior": true,
            "idleBehavior": false},
  "cower": {"type": "PlayAnimation", "animationList": ["cower"]},
  "flee": {"type": "RunFromPanic", "duration": 6},
  "wait": {"type": "WaitForGroup"},
  "haggle": {"type": "CustomBehavior", "className": "Haggle"},
  "person": {"type": "Archetype", "agentClass": "citizen", "patience": 6, "deadBodyDuration": 2,
             "randomBehaviorInterval": 20, "notVisibleLifeSpan": 5, "maxLOSLifeDistance": 15,
             "randomBehaviors": [{"behavior": "cheer"}, {"behavior": "haggle"}, {"behavior": "chat", "frequency": 3},
                                 {"behavior": "trio"}, {"behavior": "quarrel"}, {"behavior": "busk", "when": "hour > 13 or curfew"}],
             "bumpBehaviors": [{"behavior": "stare"}],
             "encounterAgentBehaviors": [{"behavior": "wave", "neverRepeat": true}, {"behavior": "hello"}],
             "seePlayerBehaviors": [{"behavior": "wave"}],
             "groupWaitingBehaviors": [{"behavior": "wait"}],
             "takeDamageBehaviors": [{"behavior": "flee"}],
             "panicBehaviors": [{"behavior": "flee", "frequency": 4}, {"behavior": "cower"}]},
  "child": {"type": "Archetype", "parent": "person", "agentClass": "citizen.child",
            "maxWalkingSpeed": 0.9, "avoidOtherRadius": 0.15, "matchVelStrength": 1},
  "guard": {"type": "Archetype", "agentClass": "staff", "rightOfWay": 1, "conformType": "world"},
  "people": {"type": "AgentList", "entries": [
    {"archetype": "person", "frequency": 3}, {"archetype": "guard"},
    {"archetype": "person", "groupMembers": ["child"]},
    {"archetype": "guard", "groupMembers": ["person", "child"]}]},
  "player": {"type": "Player", "position": [-25, 0, -15], "path": [[25, 0, 15], [-25, 0, -15]]},
  "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["place 0", "place 1"],
              "spawnNum": 40, "warmupPosition": true, "repeatCurve": true,
              "rateCurve": [{"time": 0}, {"time": 7, "factor": 0.2}]},
  "manager": {"type": "PopulationManager", "agentList": "people", "maxAgents": 30,
              "byHour": [{"hour": 14}, {"hour": 15, "factor": 0.3}, {"hour": 16}]},
  "on arrival": {"type": "OnReached", "destination": "place 2", "links": [{"target": "bow"}]},
  "bow": {"type": "PlayAgentAnimation", "animationList": ["clap"], "actionFocus": "player"},
  "on entry": {"type": "OnEnterVolume", "volume": "mud", "links": [{"target": "soon"}]},
  "soon": {"type": "Delay", "seconds": 2, "links": [{"target": "bow"}]},
  "begin": {"type": "OnStart", "links": [{"target": "clock"}]},
  "clock": {"type": "Delay", "seconds": 9, "links": [{"target": "clock"}, {"target": "swing", "input": "toggle"}]},
  "swing": {"type": "SetEnabled", "targets": ["sideDoor"]},
  "green": {"type": "Area", "position": [-18, 0, -10], "points": [[-6, -5], [6, -5], [6, 0], [0, 0], [0, 5], [-6, 5]],
            "population": 8, "agentList": "people", "byHour": [{"hour": 13}, {"hour": 16, "factor": 0.2}]},
  "walk": {"type": "Lane", "points": [[-24, 0, 3], [-3, 0, 0], [3, 0, 0], [24, 0, -3]]},
  "aisle": {"type": "Lane", "points": [[20, 0, 12], [-20, 0, 12]], "oneWay": true},
  "yard": {"type": "Volume", "effect": "blocker", "position": [22, 1, 12], "points": [[-3, -3], [3, -3], [0, 4]],
           "exemptAgentClasses": ["staff"]},
  "beat": {"type": "Route", "points": [[-10, 0, 8], [22, 0, 12], [14, 0, -8]],
           "stops": [{"point": 1, "wait": [1, 3], "behaviors": [{"behavior": "wave"}]}]},
  "sentry": {"type": "Person", "archetype": "guard", "companions": ["guard", "person"], "route": "beat", "position": [-10, 0, 8]},
  "vendor": {"type": "Person", "archetype": "person", "position": [6, 0, 4], "behaviors": [{"behavior": "busk"}, {"behavior": "pause"}]},
  "road": {"type": "Route", "points": [[-8, 0, -16], [-8, 0, 16]], "mode": "pingPong"},
  "cart": {"type": "Vehicle", "route": "road"},
  "chat": {"type": "Converse", "people": [2, 4], "restTime": [2, 9], "castDistance": 6},
  "hello": {"type": "Greet"},
  "push": {"type": "Shove"},
  "sale": {"type": "Sale"},
  "trio": {"type": "Scene", "castDistance": 7, "roles": [{"animationList": ["point"], "reachWith": "both"},
           {"position": [0, 0, 1], "yaw": 180}, {"position": [1, 0, 0], "agentClass": "citizen", "useRootMotion": true, "animationList": ["stumble"]}]},
  "quarrel": {"type": "Sequence", "steps": ["hello", "push", "retreat", "errand", "flee"], "duration": 25},
  "stare": {"type": "Watch"},
  "retreat": {"type": "BackAway", "duration": 4},
  "gather": {"type": "Gather", "duration": 12},
  "errand": {"type": "GoTo", "target": "place 1", "runs": true, "duration": 5},
  "tail": {"type": "Follow", "target": "sentry"},
  "pause": {"type": "Wait", "until": "not curfew", "duration": 6},
  "busk": {"type": "PlayAnimation", "animationList": ["dance"], "raises": "show"},
  "show": {"type": "Stimulus", "duration": 0, "sense": "sight", "strength": 0.5,
           "bands": [{"distance": 7, "share": 0.6, "behaviors": [{"behavior": "gather"}, {"behavior": "tail"}]}]},
  "bang": {"type": "Stimulus", "duration": 3, "avoidFor": 8, "bands": [{"distance": 3, "behaviors": [{"behavior": "flee"}, {"behavior": "retreat"}]},
           {"distance": 7, "behaviors": [{"behavior": "stare"}, {"behavior": "quarrel"}]}]},
  "heckle": {"type": "RaiseStimulus", "stimulus": "show", "atPlayer": true},
  "one": {"type": "OnHour", "hour": 13, "links": [{"target": "call"}, {"target": "order"}]},
  "call": {"type": "SendCrowd", "destination": "place 2", "share": 0.4},
  "order": {"type": "SetVariable", "variable": "curfew"},
  "alarm": {"type": "RaisePanic", "position": [8, 0, 5], "radius": 6})";

int below(Random& random, std::size_t limit) {
  return static_cast<int>(random.bits() % limit);
}

bool chance(Random& random, float share) {
  return random.unit() < share;
}

Value oneOf(Random& random, const Value::List& values) {
  return values[below(random, values.size())];
}

Value::Map randomDestination(Random& random, Vec3 position, int places) {
  Value::List next;
  for (int links = below(random, 8) == 0 ? 0 : 1 + below(random, 4); links > 0; --links) {
    next.emplace_back("place " + std::to_string(below(random, places)));
  }
  const auto rarely = [&](const Value& item) {
    return Value::List(chance(random, 0.12F) ? 1 : 0, item);
  };
  Value::List seats;
  for (int seat = chance(random, 0.3F) ? below(random, 5) : -1; seat >= 0; --seat) {
    seats.emplace_back(Value::Map{{"position", Value::List{0.6 * seat, 0, 1}},
                                  {"yaw", oneOf(random, {0, 180})},
                                  {"enterClip", oneOf(random, {"sitDown", ""})},
                                  {"loopClip", oneOf(random, {"sit", "sit", ""})}});
  }
  return {{"position", Value(position)},
          {"slots", seats},
          {"startFilled", oneOf(random, {0, 0, 0.7})},
          {"startAgentList", "people"},
          {"nextDestinations", next},
          {"choice", oneOf(random, {"weighted", "weighted", "nearest", "shortestWait"})},
          {"radius", oneOf(random, {0.4, 2, 3})},
          {"capacity", oneOf(random, {0, 0, 1, 2, 4})},
          {"reserveDistance", oneOf(random, {0, 0, 6})},
          {"groupsMayQueue", chance(random, 0.5F)},
          {"mustReachExactly", chance(random, 0.15F)},
          {"killWhenReached", chance(random, 0.15F)},
          {"dwellTime", Value::List{0, oneOf(random, {0, 4})}},
          {"reachedBehaviors", rarely(Value::Map{{"behavior", "wave"}})},
          {"fleeDestination", chance(random, 0.15F)},
          {"avoidWhenPanicked", chance(random, 0.3F)},
          {"skipBehaviorIfPanicked", chance(random, 0.7F)},
          {"interactionTag", oneOf(random, {"", "food"})},
          {"interactionDelay", 5},
          {"supportedAgentClasses", rarely("citizen")},
          {"restrictedAgentClasses", rarely("citizen.child")},
          {"restrictedArchetypes", rarely("person")}};
}

/// An edit may have taken away what an input names, and the world then refuses it.
void meddleWithLife(Run& run, Random& random) {
  const Vec3 place{random.between(-25, 25), 0, random.between(-15, 15)};
  std::vector<Input> inputs = {
      input::Stimulate{"bang", place}, input::StopStimulus{"show"},
      input::Send{"heckle", chance(random, 0.5F) ? "start" : "stop"},
      input::SetLevelVariable{"curfew", chance(random, 0.5F) ? 1.0F : 0.0F}};
  // Those who are in a scene are singled out.
  for (const AgentView& agent : run.agents) {
    if (agent.isAlive() && agent.behavior != noIndex &&
        run.world.pack().behaviors[agent.behavior]->scene() != nullptr) {
      inputs.insert(inputs.end(), {input::Damage{agent.handle, 1000}, input::Remove{agent.handle},
                                   input::Panic{agent.position, 0.3F},
                                   input::Stimulate{.stimulus = "bang", .agent = agent.handle}});
      break;
    }
  }
  std::ignore = run.world.post(inputs[below(random, inputs.size())]);
}

}  // namespace

TestLevel randomLevel(std::uint64_t key) {
  Random random(key);
  TestLevel scene = withDoors(TestLevel::plaza()).add(sharedObjects);
  scene.set("", R"("secondsPerHour": 20, "variables": [{"name": "curfew"}])");
  // Scenes leave people little time for queues and seats, so half of the levels have few.
  if (key % 2 == 0) {
    scene.set("person", R"("randomBehaviors": [{"behavior": "cheer"}, {"behavior": "haggle"}],
                           "encounterAgentBehaviors": [{"behavior": "wave", "neverRepeat": true}])");
  }
  const int places = 3 + below(random, 8);
  for (int place = 0; place < places; ++place) {
    const Id id = "place " + std::to_string(place);
    const Vec3 position{random.between(-24, 24), 0, random.between(-14, 14)};
    scene.level.put(id, std::make_shared<Record>(place % 3 == 1 ? "Area" : "Destination",
                                                 randomDestination(random, position, places)));
    if (place % 3 == 1) {
      scene.set(id, R"("wanderStops": [1, 3], "population": 3, "agentList": "people")");
    }
    if (place == 3) {
      scene.set(
          id,
          R"("position": [5, 0, 4], "staff": "vendor", "reachedBehaviors": [{"behavior": "sale"}])");
    }
    const Vec3 step = atHeight(random.direction() * 0.9F, 0);
    if (const int points = below(random, 5); points > 0) {
      scene.addQueue(id, points, position + step * 2.0F, step);
    }
  }
  return scene;
}

void meddle(Run& run, Random& random) {
  const Pack& pack = run.world.pack();
  const auto switchOneOf = [&](const auto& objects, float enabledShare) {
    if (!objects.empty()) {
      const Id& id = objects[below(random, objects.size())].id;
      run.post(input::Enable{id, chance(random, enabledShare)});
    }
  };
  const int what = below(random, 400);
  if (what < 8 && !run.agents.empty()) {
    run.post(input::Damage{run.agents[below(random, run.agents.size())].handle,
                           what < 5 ? 1000.0F : 10.0F, Vec3(0)});
  } else if (what == 8) {
    run.post(input::Panic{{random.between(-25, 25), 0, random.between(-15, 15)}, 5});
  } else if (what == 9 && findById(pack.nodes, "alarm") != noIndex) {
    run.post(input::Send{"alarm", chance(random, 0.4F) ? "start" : "stop"});
  } else if (what < 14) {
    switchOneOf(pack.volumes, 0.5F);
  } else if (what < 18) {
    switchOneOf(pack.destinations, 0.7F);
  } else if (what < 24) {
    switchOneOf(pack.queuePoints, 0.6F);
  } else if (what > 396) {
    switchOneOf(pack.links, 0.6F);
  } else if (what >= 25 && what < 29) {
    meddleWithLife(run, random);
  } else if (what == 24 && chance(random, 0.2F) && !pack.spawners.empty()) {
    run.post(input::Send{"spawner", "destroyAll"});
  }
}

}  // namespace throng::test
