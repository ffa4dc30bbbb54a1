#include <cstdio>

#include "model/edit/outlines.h"
#include "simcore/world/world.h"
#include "tests/bench/reports.h"
#include "tests/support/test_level.h"

namespace throng::bench {
namespace {

constexpr int blocksASide = 10;
constexpr float pitch = 40;

struct Features {
  const char* name;
  bool hasAreas;
  bool hasLanes;
  bool hasVehicles;
};

/// 10,000 people go between the 100 crossings of a town, whose streets are 16 m wide.
test::TestLevel townWith(const Features& features) {
  test::TestLevel town(
      R"("person": {"type": "Archetype"}, "people": {"type": "AgentList", "entries": [{"archetype": "person"}]})");
  town.addBlock({-12, -0.2F, -12}, {pitch * blocksASide, 0, pitch * blocksASide});
  const auto add = [&](const Id& id, const char* type, const Value::Map& values) {
    town.level.put(id, std::make_shared<Record>(type, values));
  };
  const auto crossingOf = [](int index) { return "crossing " + std::to_string(index); };
  Value::List crossings;
  for (int index = 0; index < blocksASide * blocksASide; ++index) {
    const glm::ivec2 cell(index % blocksASide, index / blocksASide);
    const Vec3 centre = atHeight(Vec2(cell) * pitch, 0);
    const std::string number = std::to_string(index);
    town.addBlock(centre + Vec3(8, 0, 8), centre + Vec3(pitch - 8, 9, pitch - 8));
    Value::List next;
    for (const int hop : {1, 3, 10, 22, 79, 90, 99}) {
      next.emplace_back(crossingOf((index + hop) % (blocksASide * blocksASide)));
    }
    crossings.emplace_back(crossingOf(index));
    add(crossingOf(index), features.hasAreas ? "Area" : "Destination",
        {{"position", Value(centre)},
         {"radius", 9},
         {"spawnRadius", 9},
         {"nextDestinations", next}});
    if (features.hasAreas) {
      town.set(crossingOf(index), R"("wanderStops": [1, 3], "dwellTime": [0, 6])");
    }
    if (features.hasLanes) {
      add("east " + number, "Lane",
          {{"points", pathValue(std::array{centre, centre + Vec3(pitch - 1, 0, 0)})},
           {"width", 10}});
      add("south " + number, "Lane",
          {{"points", pathValue(std::array{centre, centre + Vec3(0, 0, pitch - 1)})},
           {"width", 10}});
    }
    if (features.hasVehicles && index % 2 == 0) {
      const Vec3 kerb = centre + Vec3(0, 0, 6);
      add("road " + number, "Route",
          {{"points", pathValue(std::array{kerb, kerb + Vec3(pitch + 20, 0, 0)})},
           {"mode", "pingPong"}});
      add("cart " + number, "Vehicle", {{"route", "road " + number}});
    }
  }
  add("spawner", "Spawner",
      {{"agentList", "people"},
       {"spawnPoints", crossings},
       {"spawnNum", 10000},
       {"spawnRate", 1000}});
  return town;
}

}  // namespace

void reportDrawnGround(const Options& /*options*/) {
  const std::array rows = {
      Features{"None", false, false, false}, Features{"100 areas", true, false, false},
      Features{"200 lanes", false, true, false}, Features{"50 vehicles", false, false, true},
      Features{"All three", true, true, true}};
  std::vector<World> worlds;
  for (const Features& features : rows) {
    World& world = worlds.emplace_back(townWith(features).pack());
    millisecondsFor(900, [&] { world.step(); });
  }
  // The worlds take turns, so that a change in the machine's speed falls on them all.
  constexpr int rounds = 20;
  std::array<double, rows.size()> times{};
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      times[row] += millisecondsFor(30, [&] { worlds[row].step(); }) / rounds;
    }
  }
  std::printf("| Drawn | People | A step, ms | Against none |\n| --- | --- | --- | --- |\n");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::printf("| %s | %d | %.2f | %.2f |\n", rows[row].name, worlds[row].livingCount(),
                times[row], times[row] / times[0]);
  }
}

}  // namespace throng::bench
