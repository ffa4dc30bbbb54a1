#include "tests/property_cases/property_cases.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

TestLevel withGraph(TestLevel level) {
  return level
      .add(R"("gait": {"type": "Locomotion"}, "graph": {"type": "AnimGraph", "locomotion": "gait"},
                      "head": {"type": "AnimMask", "bodyParts": ["head"]})")
      .set("person", R"("animGraph": "graph")");
}

void addLayers(PropertyCases& cases) {
  const Probe waving = at(3, shareOf("wave"));
  TestLevel scene = withGraph(march(1.34));
  cases.in(scene);
  cases.add("graph.layers", R"([{"clip": "wave", "weight": 0.5}])", waving, 0, 0.5);
  cases.add("graph.layers", R"([{"clip": "wave", "parameter": "speed", "range": [1, 2]}])", waving,
            0, about(0.34, 0.01));
  cases.in(scene.set("graph", R"("layers": [{"clip": "wave", "parameter": "glad"}])"));
  cases.add("graph.parameters", R"([{"name": "glad", "value": 1}])", waving, 0, 1);
  cases.in(scene.set("gait", R"("motions": ["jog"])"));
  cases.add("graph.locomotion", R"("")", at(3, shareOf("jog")), about(1, 0.01), 0);
  cases.add("person.animGraph", R"("")", at(3, shareOf("jog")), about(1, 0.01), 0);

  const auto underLayer = [](const std::string& more) {
    return R"([{"clip": "sit")" + more + "}]";
  };
  const Probe hips = at(3, jointAt("Hips", 1));
  cases.in(withGraph(march(1.34)).set("graph", R"("layers": )" + underLayer("")));
  cases.add("graph.layers", underLayer(R"(, "mask": "head")"), hips, about(0.57, 0.01),
            {0.85, 0.97});
  cases.add("graph.layers", underLayer(R"(, "priority": 1)"), hips, about(0.57, 0.01),
            about(0.75, 0.03));
  cases.add("gait.animationPriority", "20", hips, about(0.57, 0.01), {0.85, 0.97});
  const auto alarmed = [](const std::string& more) {
    return R"([{"clip": "wave", "parameter": "isPanicked")" + more + "}]";
  };
  cases.in(withGraph(withPanic(march(1.34), 1, {-30, 0, 0}))
               .set("flee", R"("duration": 3)")
               .set("alarm", R"("duration": 0.5)")
               .set("graph", R"("layers": )" + alarmed("")));
  cases.add("graph.layers", alarmed(R"(, "startingDuration": 4)"), waving, 1, about(0.5, 0.1));
  cases.add("graph.layers", alarmed(R"(, "stoppingDuration": 20)"), at(8, shareOf("wave")), 0,
            {0.5, 0.99});
  cases.in(withGraph(march(1.8))
               .set("person", R"("walkAnimNames": ["start"])")
               .set("graph", R"("layers": [{"clip": "walk"}])"));
  cases.add("graph.layers", R"([{"clip": "walk", "syncGroup": "move"}])", footDrift, {0.1, 1},
            {0, 0.03});
}

void addMotions(PropertyCases& cases) {
  cases.in(withGraph(march(2)));
  cases.add("gait.motions", R"(["run", "idle", "walk", "jog"])", at(3, shareOf("jog")), 0,
            about(0.52, 0.02));
  cases.add("gait.animationMask", R"("head")", most(3, jointAt("LeftFoot", 2)), {0.2, 0.5},
            about(-0.01, 0.001));
  cases.add("gait.extrapolationDuration", "0", at(0.14, shareOf("idle")), {0, 0.1}, {0.2, 1});
  cases.add("gait.maxUpdatePeriod", "1000", at(2, shareOf("idle")), 0, 1);
  cases.in(withGraph(march(2.25)));
  cases.add("gait.synchro", "false", footDrift, {0, 0.03}, {0.04, 5});

  cases.in(march(1.34)
               .add(R"("gait": {"type": "Locomotion", "motions": ["jog"], "duration": 6})")
               .set("person", R"("spawnBehaviors": [{"behavior": "gait"}])"));
  cases.add("gait.startingDuration", "4", at(2, shareOf("jog")), about(1, 0.01), about(0.5, 0.02));
  cases.add("gait.stoppingDuration", "4", at(4, shareOf("jog")), about(1, 0.01), about(0.5, 0.02));
}

void addTurningAround(PropertyCases& cases) {
  const Gauge turnRate = oldest([](const AgentView& agent) { return std::abs(agent.turnRate); });
  const TestLevel thereAndBack =
      withGraph(stroll()).set("goal", R"("nextDestinations": ["start"])");
  cases.in(thereAndBack);
  cases.add("gait.timeToTurnAroundInMotion", "4", most(20, turnRate), about(180, 2), about(45, 1));
  cases.add("gait.orientationLowPassFilter", "100", most(20, turnRate), about(180, 2), {20, 55});
  cases.in(withGraph(stroll())
               .add(R"("player": {"type": "Player", "position": [0, 0, -15]},
    "look": {"type": "PlayAnimation", "lookAtPlayer": true, "duration": 30})")
               .set("goal", R"("reachedBehaviors": [{"behavior": "look"}])"));
  cases.add("gait.timeToTurnAroundAtRest", "4", most(20, turnRate), about(180, 2), about(45, 1));
  cases.in(withGraph(stroll()).set("goal", R"("radius": 4, "nextDestinations": [])"));
  const Probe shortfall = [](Run& run) {
    const AgentHandle agent = run.until(30).agents.at(0).handle;
    return glm::distance(run.agents[0].position, run.world.viewPlan(agent)->target);
  };
  cases.add("gait.distanceThreshold", "1.5", shortfall, {0, 0.25}, {1, 1.5});
}

}  // namespace

void addGraphCases(PropertyCases& cases) {
  addLayers(cases);
  addMotions(cases);
  addTurningAround(cases);
}

}  // namespace throng::test
