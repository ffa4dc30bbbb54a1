#include "tests/property_cases/property_cases.h"
#include "tests/support/ground_scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

Gauge vehicleAlong(int axis) {
  return [axis](const Run& run) { return run.world.vehicles().at(0).position[axis]; };
}

void addAreaCases(PropertyCases& cases) {
  TestLevel scene = withSquareOf(TestLevel::plaza(), 0.02);
  cases.in(scene.add(
      R"("child": {"type": "Archetype", "maxWalkingSpeed": 0.5}, "children": {"type": "AgentList", "entries": [{"archetype": "child"}]})"));
  cases.add("square.population", "10", at(1, headcount()), 32, 10);
  cases.add("square.agentList", R"("children")", most(10, greatest(&AgentView::speed)), {1.3, 2},
            {0.4, 0.8});
  cases.add("square.points", "[[-5, -5], [5, -5], [5, 5], [-5, 5]]", most(30, greatest(along(0))),
            {20, 26.5}, {4, 6.5});
  cases.in(scene.set("square", R"("position": [0, 4, 0])"));
  cases.add("square.height", "10", at(1, headcount()), 0, 32);

  TestLevel visit = stroll().remove("goal").set("start", R"("nextDestinations": ["goal"])");
  cases.in(visit.add(
      R"("goal": {"type": "Area", "radius": 3, "dwellTime": [5, 5], "nextDestinations": ["exit"]})"));
  cases.add("goal.wanderStops", "[3, 3]", timeBetween(Reached, Left, "goal"), about(5, 0.1),
            {16, 26});

  // The rows for destinations serve for the rest, but these go by the exact spot of arrival.
  const Probe arrival = timeOf(Reached, "goal");
  cases.in(visit.set("goal", R"("radius": 1, "softPerimeter": false, "interactionTag": "food")")
               .set("exit", R"("interactionTag": "food")"));
  cases.add("goal.position", "[10, 0, 0]", arrival, about(7, 0.7), about(14.5, 0.7));
  cases.add("goal.interactionDelay", "10", timeOf(DestinationChosen, "exit"), about(12, 1),
            about(22, 1.5));
  cases.in(visit.set("goal", R"("radius": 6)"));
  cases.add("goal.radius", "2", arrival, about(3.8, 0.6), about(6.5, 0.8));
  cases.add("goal.softPerimeter", "true", arrival, about(3.8, 0.6), {4.5, 13});
  cases.add("goal.mustReachExactly", "true", arrival, about(3.8, 0.6), about(8.5, 1));
}

void addVolumeCases(PropertyCases& cases) {
  cases.in(
      patrol().add(R"("fire": {"type": "Volume", "effect": "pain", "position": [0, 1, -10]})"));
  cases.add("fire.points", "[[-2, 2], [2, 2], [0, 6]]", tally(Died, {}, 20), 1, 0);
  cases.add("fire.exemptArchetypes", R"(["soldier"])", tally(Died, {}, 20), 1, 0);
  cases.add("fire.exemptAgentClasses", R"(["staff"])", tally(Died, {}, 20), 1, 0);
}

void addLaneCases(PropertyCases& cases) {
  const Probe aside = most(25, oldest(along(2)));
  TestLevel scene = pavement().set("spawner", R"("spawnPoints": ["west"], "spawnNum": 1)");
  cases.in(scene.set("west", R"("spawnRadius": 0)").set("east", R"("radius": 0.2)"));
  cases.add("lane.points", "[[-24, 0, 9], [24, 0, 9]]", aside, {6.1, 7.5}, {9.1, 10.5});
  cases.add("lane.cost", "1", aside, {6.1, 7.5}, about(0, 0.3));
  cases.add(".laneSide", R"("left")", aside, {6.1, 7.5}, {4.5, 6});
  cases.in(scene.set("lane", R"("points": [[24, 0, 6], [-24, 0, 6]])"));
  cases.add("lane.oneWay", "true", aside, {6.1, 7.5}, about(0, 0.3));
  cases.in(pavement());
  cases.add("lane.width", "8", most(40, greatest(along(2))), {7, 8}, {8.8, 10.5});
}

void addPersonCases(PropertyCases& cases) {
  const Probe x = at(10, oldest(along(0)));
  cases.in(patrol().add(R"("snail": {"type": "Archetype", "maxWalkingSpeed": 0.3})"));
  cases.add("guard.position", "[0, 0, -10]", x, about(-5, 1), about(13, 1));
  cases.add("guard.archetype", R"("snail")", x, about(-5, 1), about(-15, 1));
  cases.add("guard.route", R"("")", x, about(-5, 1), about(-18, 0.1));
  cases.add("guard.companions", R"(["soldier", "snail"])", at(1, headcount()), 1, 3);
  cases.add("beat.points", "[[-18, 0, -10], [-18, 0, 10]]", x, about(-5, 1), about(-18, 0.3));
  cases.add("beat.stops", R"([{"wait": [5, 5]}])", x, about(-5, 1), about(-12, 1));
  cases.add("beat.mode", R"("once")", at(80, oldest(along(2))), {-10, -2}, about(10, 0.2));
  cases.add("beat.mode", R"("pingPong")", at(80, oldest(along(0))), about(-18, 0.5), {-8, -1});
  cases.in(patrol().set("guard", R"("route": "")"));
  cases.add("guard.rotation", "[0, 70, 0]", at(3, oldest(&AgentView::yaw)), about(0, 1),
            about(70, 1));
  cases.in(withSquareOf(patrol(), 0.6));
  cases.add("soldier.rightOfWay", "1", at(25, oldest(along(0))), {-10, 12}, {13, 16});
}

void addVehicleCases(PropertyCases& cases) {
  const Probe x = at(10, vehicleAlong(0));
  TestLevel scene =
      cartRound().add(R"("side": {"type": "Route", "points": [[5, 0, -10], [5, 0, 10]]})");
  cases.in(scene);
  cases.add("cart.route", R"("side")", x, about(-4.5, 1.5), about(5, 0.1));
  cases.add("cart.speed", "3", x, about(-4.5, 1.5), about(7, 3));
  cases.in(scene.add(R"("player": {"type": "Player", "position": [0, 0, -10]})"));
  cases.add("cart.size", "[2, 2, 8]", at(30, vehicleAlong(0)), about(-2.4, 0.5), about(-4.9, 0.5));
}

}  // namespace

void addGroundCases(PropertyCases& cases) {
  addAreaCases(cases);
  addVolumeCases(cases);
  addLaneCases(cases);
  addPersonCases(cases);
  addVehicleCases(cases);
}

}  // namespace throng::test
