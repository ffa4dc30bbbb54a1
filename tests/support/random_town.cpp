#include "tests/support/random_town.h"

#include "tests/support/town_builder.h"

namespace throng::test {

std::string TownBuilder::build(Town kind) {
  add("floor", Text() << R"("type": "Block", "position": [16, -0.1, 16], "size": [48, 0.2, 48])");
  for (float& half : halves_) {
    half = random_.between(3.5F, 6);
  }
  joinYards();
  addDeck();
  for (int yard = 0; yard < yardCount; ++yard) {
    addWalls(yard);
    addSights(yard);
  }
  addPeople(kind == Town::Eventful);
  addPanic();
  if (kind == Town::LivedIn) {
    addDrawnGround();
  } else if (kind == Town::Eventful) {
    addEvents();
  }
  return objects_;
}

void TownBuilder::add(const std::string& id, const std::string& properties) {
  objects_ += Text() << (objects_.empty() ? "\"" : ",\n\"") << id << "\": {" << properties << '}';
}

void TownBuilder::signalAt(float seconds, const std::string& target, const char* input) {
  const std::string delay = nextId("delay");
  add(delay, Text() << R"("type": "Delay", "seconds": )" << seconds << R"(, "links": [{"target": ")"
                    << target << R"(", "input": ")" << input << "\"}]");
  add(nextId("start"), Text() << R"("type": "OnStart", "links": [{"target": ")" << delay << "\"}]");
}

void TownBuilder::addPeople(bool areSociable) {
  add("idler", R"("type": "Archetype")");
  add("idlers", R"("type": "AgentList", "entries": [{"archetype": "idler"}])");
  add("person",
      Text()
          << R"("type": "Archetype", "panicBehaviors": [{"behavior": "flee"}])"
          << (areSociable
                  ? R"(, "encounterAgentBehaviors": [{"behavior": "chat", "when": "chance < 0.1"}, {"behavior": "hello", "when": "chance < 0.1"}])"
                  : ""));
  add("slow", R"("type": "Archetype", "parent": "person", "maxWalkingSpeed": 0.8)");
  add("people", R"("type": "AgentList", "entries": [{"archetype": "person", "frequency": 10},
                     {"archetype": "slow"}, {"archetype": "person", "groupMembers": ["person"]}])");
  for (int exit = 0; exit < 2; ++exit) {
    add(Text() << "exit" << exit,
        Text() << R"("type": "Destination", "killWhenReached": true, "fleeDestination": true)"
               << R"(, "radius": 1, "position": )" << pointIn(below(yardCount), {2.2F, -2.2F}));
  }
  for (int source = 0; source < 5; ++source) {
    // The first two fill a yard at once, and the rest are streams.
    const int yard = below(yardCount);
    const float density = source == 0 ? random_.between(0.5F, 2) : random_.between(0.2F, 0.6F);
    const float rate = random_.between(0.1F, 0.6F);
    const float people = source < 2 ? density * 3.14F * square(halves_[yard] - 0.2F) : 55 * rate;
    add(nextId("spawner"),
        Text()
            << R"("type": "Spawner", "agentList": "people", "respawnDeadAgents": false, "spawnNum": )"
            << static_cast<int>(people) << R"(, "spawnRate": )" << (source < 2 ? 1000 : rate)
            << R"(, "spawnPoints": [)" << hubOf(yard) << ']');
    signalAt(60, Text() << "spawner" << lastNumber_, "stop");
  }
}

void TownBuilder::addDrawnGround() {
  for (int yard = 0; yard < yardCount; ++yard) {
    for (const int side : {0, 1}) {
      const auto [width, offset] = openings_[yard][side];
      if (width > 0 && (yard != deckYard_ || side == 0)) {
        const Vec2 start = alongOf(side) * offset + outwardOf(side) * 2.0F;
        add(nextId("lane"), Text() << R"("type": "Lane", "width": )" << width << R"(, "oneWay": )"
                                   << (chance(0.25F) ? "true" : "false") << R"(, "points": [)"
                                   << pointIn(yard, start) << ','
                                   << pointIn(yard, start + outwardOf(side) * 12.0F) << ']');
      }
    }
  }
  const int home = below(yardCount);
  add("guard", R"("type": "Archetype", "parent": "idler", "rightOfWay": 1)");
  add("beat", Text() << R"("type": "Route", "stops": [{"point": 1}], "points": [)"
                     << pointIn(home, {1, 0}) << ','
                     << pointIn((home + 1 + below(yardCount - 1)) % yardCount, {0, 1}) << ']');
  add("sentry",
      Text()
          << R"("type": "Person", "archetype": "guard", "companions": ["guard"], "route": "beat", "position": )"
          << pointIn(home, {1, 0}));
  add("green",
      Text()
          << R"("type": "Area", "radius": 3, "population": 6, "agentList": "idlers", "position": )"
          << pointIn(below(yardCount), {0, 0}));
  const int yard = below(yardCount);
  add("road", Text() << R"("type": "Route", "mode": "pingPong", "points": [)"
                     << pointIn(yard, {-1.5F, 0}) << ',' << pointIn(yard, {1.5F, 0}) << ']');
  add("cart", R"("type": "Vehicle", "route": "road", "size": [1, 1, 1.6], "speed": 1)");
}

void TownBuilder::addStimulus(const std::string& id, const char* properties, float lastingFor) {
  add(id, Text() << R"("type": "Stimulus", )" << properties);
  add(id + "node", Text() << R"("type": "RaiseStimulus", "stimulus": ")" << id
                          << R"(", "position": )" << pointIn(below(yardCount), random_.inDisc(2)));
  const float start = random_.between(5, 70);
  signalAt(start, id + "node", "start");
  signalAt(start + lastingFor, id + "node", "stop");
}

void TownBuilder::addEvents() {
  add("chat", R"("type": "Converse", "people": [2, 4])");
  add("hello", R"("type": "Greet")");
  add("gather", R"("type": "Gather", "duration": 25, "durationVariation": 0.5)");
  add("stare", R"("type": "Watch")");
  add("back", R"("type": "BackAway")");
  addStimulus(
      "show",
      R"("duration": 0, "sense": "sight", "bands": [{"distance": 12, "behaviors": [{"behavior": "gather"}]}])",
      60);
  addStimulus(
      "weapon",
      R"("duration": 0, "strength": 2, "sense": "sight", "bands": [{"distance": 5, "behaviors": [{"behavior": "back"}]},
                            {"distance": 14, "behaviors": [{"behavior": "stare"}]}])",
      12);
  addStimulus(
      "shot",
      R"("duration": 2, "strength": 5, "avoidFor": 20, "avoidRadius": 6, "bands": [{"distance": 15, "behaviors": [{"behavior": "flee"}]}])",
      9);
  add("bell", R"("type": "SendCrowd", "destination": "exit0", "share": 0.5)");
  signalAt(random_.between(30, 120), "bell", "send");
}

void TownBuilder::addPanic() {
  add("flee", R"("type": "RunFromPanic")");
  add("alarm", Text() << R"("type": "RaisePanic", "radius": 10, "position": )"
                      << pointIn(below(yardCount), {0, 0}));
  if (chance(0.6F)) {
    const float start = random_.between(10, 70);
    signalAt(start, "alarm", "start");
    signalAt(start + 40, "alarm", "stop");
  }
}

std::string randomTownObjects(std::uint64_t seed, Town kind) {
  return TownBuilder(seed).build(kind);
}

}  // namespace throng::test
