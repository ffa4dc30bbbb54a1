#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

void addChoosing(PropertyCases& cases) {
  const Probe goLeft = tally(DestinationChosen, "left", 0.1);
  const Range half = about(100, 22);
  cases.in(twoWays());
  cases.add("left.isEnabled", "false", goLeft, half, 0);
  cases.add("left.frequency", "3", goLeft, half, about(150, 20));
  cases.add("left.capacity", "3", goLeft, half, 3);
  cases.add("start.nextDestinations", R"(["left"])", goLeft, half, 200);
  cases.add("start.choice", R"("nearest")", goLeft, half, 200);

  cases.in(twoWays()
               .set("left", R"("capacity": 1)")
               .set("start", R"("choice": "nearest")")
               .addQueue("left", 5, {-13, 0, -14}, {-1, 0, 0}));
  cases.add("start.choice", R"("shortestWait")", goLeft, 6, 1);
  cases.add("left.reserveDistance", "3", goLeft, 6, 200);

  cases.in(crowd(60).set("goal", R"("nextDestinations": ["start", "exit"])"));
  cases.add("start.allowAsPreviousDestination", "true", tally(DestinationChosen, "start", 28), 0,
            about(30, 12));
}

void addAdmission(PropertyCases& cases) {
  const Probe goLeft = tally(DestinationChosen, "left", 0.1);
  const Range half = about(100, 22);
  cases.in(twoWays()
               .add(R"("adult": {"type": "Archetype"}, "guard": {"type": "Archetype"})")
               .set("person", R"("parent": "adult", "agentClass": "citizen.tourist")"));
  cases.add("left.supportedAgentClasses", R"(["citizen.tour"])", goLeft, half, 0);
  cases.add("right.restrictedAgentClasses", R"(["citizen"])", goLeft, half, 200);
  cases.add("left.supportedArchetypes", R"(["guard"])", goLeft, half, 0);
  cases.add("right.restrictedArchetypes", R"(["adult"])", goLeft, half, 200);

  cases.in(twoWays().set("left", R"("supportedAgentClasses": ["staff"])"));
  cases.add("person.agentClass", R"("staff.cleaner")", goLeft, 0, half);

  cases.in(stroll()
               .set("goal", R"("interactionTag": "food", "interactionDelay": 10)")
               .set("exit", R"("interactionTag": "food")"));
  const Probe goOn = timeOf(DestinationChosen, "exit");
  cases.add("exit.interactionTag", R"("drink")", goOn, about(25.6, 1), about(15, 0.5));
  cases.add("goal.interactionDelay", "-1", goOn, about(25.6, 1), notAtAll);
}

void addArrival(PropertyCases& cases) {
  const Probe stay = timeBetween(Reached, Left, "goal");
  cases.in(stroll().add(R"("wave": {"type": "PlayAnimation", "animationList": ["wave"]})"));
  cases.add("goal.position", "[0, 0, 0]", timeOf(Reached, "goal"), about(15, 0.5), about(7.5, 0.5));
  cases.add("goal.killWhenReached", "true", tally(Removed, "goal"), 0, 1);
  cases.add("goal.dwellTime", "[3, 4]", stay, 0, {3, 4});
  cases.add("goal.reachedBehaviors", R"([{"behavior": "wave"}])", stay, 0, about(2, 0.05));

  cases.in(stroll().set("goal", R"("mustReachExactly": true, "nextDestinations": [])"));
  cases.add("goal.rotation", "[0, -90, 0]", at(20, oldest(&AgentView::yaw)), about(0, 1),
            about(-90, 1));

  const Probe spread = at(40, greatest(distanceTo({10, 0, 0})));
  cases.in(crowd(20).set("goal", R"("nextDestinations": [])"));
  cases.add("goal.radius", "6", spread, {1.4, 2.3}, {4.5, 6.3});

  const Probe fromCentre = at(25, oldest(distanceTo({10, 0, 0})));
  cases.in(stroll().set("goal", R"("radius": 4, "softPerimeter": false, "nextDestinations": [])"));
  cases.add("goal.softPerimeter", "true", fromCentre, about(3.8, 0.2), {0.1, 3.5});
  cases.add("goal.mustReachExactly", "true", fromCentre, about(3.8, 0.2), {0, 0.05});
}

void addQueueing(PropertyCases& cases) {
  const auto counter = [](TestLevel level) {
    return level.set("goal", R"("capacity": 1, "radius": 0.3, "dwellTime": [4, 4])")
        .addQueue("goal", 3, {8.5F, 0, 0}, {-1, 0, 0});
  };
  cases.in(counter(crowd(4)).set("goal", R"("dwellTime": [100, 100])"));
  const Probe joined = tally(QueueJoined);
  cases.add("goal.queueHead", R"("")", joined, 3, 0);
  cases.add("goal1.nextQueuePosition", R"("")", joined, 3, 1);
  cases.add("goal2.isEnabled", "false", joined, 3, 2);
  cases.add("goal3.position", "[7, 0, 3]", at(40, greatest(along(2))), about(0, 0.3),
            about(3, 0.1));

  cases.in(counter(crowd(2)).set("goal", R"("dwellTime": [100, 100])"));
  const Probe queueing =
      at(28, total([](const AgentView& agent) { return agent.activity == Activity::Queueing; }));
  cases.add("person.patience", "5", queueing, 1, 0);

  cases.in(counter(crowd(2)));
  const Probe changeover = [](Run& run) {
    return run.until(60).all(Reached, "goal").at(1).time - run.first(Left, "goal");
  };
  cases.add("goal1.averageReactionTime", "10", changeover, {1, 3.5}, {6, 18});

  cases.in(counter(family()));
  cases.add("goal.groupsMayQueue", "true", tally(Reached, "goal"), 0, 2);
}

void addPanic(PropertyCases& cases) {
  cases.in(withPanic(stroll(), 2, {-12, 0, 0})
               .add(R"("refuge": {"type": "Destination", "position": [0, 0, -15]})")
               .set("goal", R"("dwellTime": [3, 3])"));
  cases.add("refuge.fleeDestination", "true", tally(Reached, "refuge"), 0, 1);
  cases.add("goal.avoidWhenPanicked", "true", tally(Reached, "goal", 20), 1, 0);
  cases.add("goal.skipBehaviorIfPanicked", "false", timeBetween(Reached, Left, "goal"), 0,
            about(3, 0.05));
}

void addSpawnShapes(PropertyCases& cases) {
  const Trait fromStart = distanceTo({-10, 0, 0});
  cases.in(crowd(20));
  cases.add("start.allowsSpawning", "false", tally(Spawned), 20, 0);
  cases.add("start.spawnRadius", "8", at(0.03, greatest(fromStart)), {3, 4.01}, {6, 8.01});
  cases.add("start.spawnAtEdge", "true", at(0.03, smallest(fromStart)), {0, 2}, about(4, 0.01));
  cases.add("start.lineSpawner", "true", at(0.03, greatest(along(2))), {2, 4}, about(0, 0.01));
}

}  // namespace

void addDestinationCases(PropertyCases& cases) {
  for (const auto add :
       {addChoosing, addAdmission, addArrival, addQueueing, addPanic, addSpawnShapes}) {
    add(cases);
  }
}

}  // namespace throng::test
