#include "tests/property_cases/property_cases.h"
#include "tests/support/life_scenes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

const std::string half = R"([{"hour": 12, "factor": 0.5}])";
const std::string ring = R"([{"target": "bell"}])";

/// "node" is told at time 0, and at the end of each second.
TestLevel ticking(const std::string& node) {
  return stroll()
      .add(
          R"("bell": {"type": "SendGameEvent"}, "begin": {"type": "OnStart", "links": [{"target": "node"}, {"target": "tick"}]},
              "tick": {"type": "Delay", "links": [{"target": "node"}, {"target": "tick"}]}, "node": {)" +
          node + "}")
      .set("", R"("variables": [{"name": "first"}, {"name": "second"}])");
}

void addHours(PropertyCases& cases) {
  const Probe rung = timeOf(GameEvent);
  cases.in(stroll().add(
      R"("bell": {"type": "SendGameEvent"}, "noon": {"type": "OnHour", "hour": 12.5, "links": [{"target": "bell"}]})"));
  cases.add(".startHour", "12.25", rung, about(30, 0.1), about(15, 0.1));
  cases.add(".secondsPerHour", "0", rung, about(30, 0.1), notAtAll);
  cases.add("noon.hour", "12.75", rung, about(30, 0.1), about(45, 0.1));
  cases.add("noon.links", "[]", rung, about(30, 0.1), notAtAll);

  cases.in(twoWays());
  cases.add("left.byHour", R"([{"factor": 0.1}])", tally(DestinationChosen, "left", 3),
            about(100, 20), about(18, 12));
  cases.in(crowd(40));
  cases.add("spawner.byHour", half, at(3, headcount()), 40, 20);
  cases.in(strollers(40));
  cases.add("square.byHour", half, at(3, headcount()), 40, 20);
  cases.in(terrace().remove("spawner").add(
      R"("manager": {"type": "PopulationManager", "agentList": "people", "maxAgents": 40})"));
  cases.add("manager.byHour", half, at(3, headcount()), 40, 20);
}

void addSending(PropertyCases& cases) {
  const Probe sent = [](Run& run) {
    return run.until(1).post(input::Send{"call", "send"}).until(2).count(DestinationChosen, "door");
  };
  cases.in(strollers(100).add(R"(
    "door": {"type": "Destination", "position": [28, 0, 18], "killWhenReached": true}, "bell": {"type": "SendGameEvent"},
    "west": {"type": "Volume", "position": [-15, 1, 0], "size": [30, 2, 40]}, "call": {"type": "SendCrowd", "destination": "door"})"));
  cases.add("call.destination", R"("")", sent, 100, 0);
  cases.add("call.share", "0.3", sent, 100, 30);
  cases.add("call.volume", R"("west")", sent, 100, about(50, 15));
  cases.add(
      "call.links", ring,
      [](Run& run) {
        return run.post(input::Send{"call", "send"}).until(1).count(GameEvent);
      },
      0, 1);
}

void addDecisions(PropertyCases& cases) {
  const Probe rings = tally(GameEvent, "bell", 11.5);
  const auto variable = [](Index index) {
    return at(1, [index](const Run& run) { return run.world.variable(index); });
  };
  cases.in(ticking(R"("type": "Branch", "when": "not first", "links": [{"target": "bell"}])"));
  cases.add("node.when", R"("first")", rings, 12, 0);
  cases.add("node.links", R"([{"output": "false", "target": "bell"}])", rings, 12, 0);
  cases.add(".variables", R"([{"name": "first", "value": 1}])", rings, 12, 0);
  cases.in(ticking(R"("type": "Counter", "links": [{"target": "bell"}])"));
  cases.add("node.count", "6", timeOf(GameEvent), about(2, 0.1), about(5, 0.1));
  cases.add("node.repeats", "true", rings, 1, 4);
  cases.add("node.links", "[]", rings, 1, 0);
  cases.in(ticking(R"("type": "RandomChoice", "links": [{"target": "bell"}])"));
  cases.add("node.weights", "[1, 0]", rings, {2, 10}, 12);
  cases.add("node.links", "[]", rings, {2, 10}, 0);
  cases.in(ticking(R"("type": "SetVariable", "variable": "first")"));
  cases.add("node.variable", R"("second")", variable(1), 0, 1);
  cases.add("node.value", "7", variable(0), 1, 7);
  cases.add("node.links", ring, rings, 0, 12);
}

}  // namespace

void addClockCases(PropertyCases& cases) {
  addHours(cases);
  addSending(cases);
  addDecisions(cases);
}

}  // namespace throng::test
