#include "simcore/types/objects/send_game_event.h"
#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

const std::string ringBell = R"([{"target": "bell"}])";

/// The stroll, with a node that shows when it is reached, and one that fires at time 0.
TestLevel scripted(const std::string& nodes) {
  return stroll().add(R"(
    "bell": {"type": "SendGameEvent", "event": "ding"},
    "begin": {"type": "OnStart"},)" +
                      nodes);
}

TestLevel startedAtOnce(const std::string& node) {
  return scripted(R"("node": )" + node).set("begin", R"("links": [{"target": "node"}])");
}

void addEvents(PropertyCases& cases) {
  const Probe ring = timeOf(GameEvent, "bell");
  const Range atOnce = about(0, 0.07);
  const TestLevel scene = scripted(R"(
    "reach": {"type": "OnReached", "destination": "goal"},
    "enter": {"type": "OnEnterVolume", "volume": "zone"},
    "hear": {"type": "OnGameEvent", "event": "shout"},
    "zone": {"type": "Volume", "position": [0, 1, 0]},
    "corner": {"type": "Volume", "position": [10, 1, 8]},
    "player": {"type": "Player", "position": [0, 0, -5], "path": [[0, 0, 5]], "speed": 3})");
  const Probe ringAfterShout = [ring](Run& run) {
    return ring(run.post(input::GameEvent{"shout"}));
  };
  cases.in(scene);
  cases.add("begin.links", ringBell, ring, notAtAll, atOnce);
  cases.add("spawner.links", ringBell, ring, notAtAll, atOnce);
  cases.add("reach.links", ringBell, ring, notAtAll, about(15, 0.5));
  cases.add("enter.links", ringBell, ring, notAtAll, about(6.2, 0.3));
  cases.add("hear.links", ringBell, ringAfterShout, notAtAll, atOnce);

  cases.in(TestLevel(scene).set("reach", R"("links": )" + ringBell));
  cases.add("reach.destination", R"("exit")", ring, about(15, 0.5), about(25, 2.5));
  cases.in(TestLevel(scene).set("enter", R"("links": )" + ringBell));
  cases.add("enter.volume", R"("corner")", ring, about(6.2, 0.3), about(20, 1));
  cases.add("enter.who", R"("players")", ring, about(6.2, 0.3), about(1, 0.1));
  // A level must know the name of an event that the game fires.
  cases.in(TestLevel(scene)
               .set("hear", R"("links": )" + ringBell)
               .add(R"("overhear": {"type": "OnGameEvent", "event": "shout"})"));
  cases.add("hear.event", R"("whisper")", ringAfterShout, atOnce, notAtAll);
}

void addLogic(PropertyCases& cases) {
  const Probe ring = timeOf(GameEvent, "bell");
  for (const char* type : {"SetEnabled", "RaisePanic", "SendGameEvent"}) {
    cases.in(startedAtOnce(std::string(R"({"type": ")") + type + R"("})"));
    cases.add("node.links", ringBell, ring, notAtAll, about(0, 0.04));
  }
  const Probe isDong = [](Run& run) {
    run.step();
    return run.world.pack().nodes[run.world.events()[0].node].as<SendGameEvent>()->event == "dong";
  };
  cases.add("node.event", R"("dong")", isDong, 0, 1);

  cases.in(startedAtOnce(R"({"type": "Delay", "links": [{"target": "bell"}]})"));
  cases.add("node.seconds", "4", ring, about(1, 0.04), about(4, 0.04));
  cases.add("node.links", "[]", ring, about(1, 0.04), notAtAll);

  cases.in(startedAtOnce(R"({"type": "SetEnabled"})").set("goal", R"("isEnabled": false)"));
  cases.add("node.targets", R"(["goal"])", tally(Reached, "goal"), 0, 1);
}

void addRaisePanic(PropertyCases& cases) {
  const Probe panic = timeOf(BehaviorStarted, "flee");
  const Range onComingNear = about(7.9, 0.4);
  cases.in(withPanic(stroll(), 0, {10, 0, 0}));
  cases.add("alarm.position", "[-5, 0, 0]", panic, onComingNear, {0.1, 0.6});
  cases.add("alarm.radius", "15", panic, onComingNear, about(4.2, 0.4));
  cases.add("alarm.duration", "5", panic, onComingNear, notAtAll);
}

void addAnimation(PropertyCases& cases) {
  const TestLevel scene = scripted(R"(
    "later": {"type": "Delay", "links": [{"target": "cue"}]},
    "cue": {"type": "PlayAgentAnimation", "animationList": ["wave"], "target": "spawner"},
    "statue": {"type": "Marker", "position": [-25, 0, 0]})")
                              .set("begin", R"("links": [{"target": "later"}])");
  const Probe start = timeOf(BehaviorStarted, "cue");
  cases.in(scene);
  cases.add("cue.target", R"("goal")", start, about(1, 0.04), notAtAll);
  cases.add("cue.links", ringBell, timeOf(GameEvent), notAtAll, about(3.05, 0.05));
  cases.add("cue.actionFocus", R"("statue")", at(2.9, oldest(&AgentView::yaw)), about(90, 1),
            about(-90, 1));
  cases.in(TestLevel(scene).set("cue", R"("actionFocus": "statue")"));
  cases.add("cue.faceActionTargetFirst", "true", start, about(1, 0.04), about(2, 0.1));
}

}  // namespace

void addScriptCases(PropertyCases& cases) {
  for (const auto add : {addEvents, addLogic, addRaisePanic, addAnimation}) {
    add(cases);
  }
}

}  // namespace throng::test
