#pragma once

#include <vector>

#include "simcore/types/hour_curve.h"
#include "simcore/types/lighting.h"
#include "simcore/types/node.h"

namespace throng {

struct RatePoint {
  float time = 0;
  float factor = 1;

  static void describe(auto& fields) {
    fields.add("time", &RatePoint::time, "Since the spawner was started.").unit("s").range(0, 1e6);
    fields.add("factor", &RatePoint::factor, "Multiplies the spawn rate.").range(0, 1000);
  }
};

struct Spawner : Object, NodeWithOutputs, Lighting, ByHour {
  static constexpr std::string_view typeName = "Spawner";
  static constexpr std::string_view summary = "Brings people into the level.";
  static constexpr std::array roles = {role::spawner, role::node, role::receiver, role::gathering};
  static constexpr auto inputs = ports("start", "stop", "destroyAll");
  static constexpr auto outputs = ports("agentSpawned");

  Reference agentList;
  std::vector<Reference> spawnPoints;
  std::vector<Reference> destinations;
  float spawnRadius = 2;
  bool cycleSpawnLocs = false;
  bool warmupPosition = false;

  bool autoStart = true;
  float spawnRate = 10;
  std::vector<RatePoint> rateCurve;
  bool repeatCurve = false;
  int spawnNum = 100;
  bool respawnDeadAgents = true;

  bool onlySpawnHidden = false;
  bool cullUnseen = false;
  float agentWarmupTime = 5;
  float splitScreenNumReduction = 0.5F;

  bool forceObstacleChecking = false;
  bool forceNavMeshPathing = false;

  static void describe(auto& fields) {
    using S = Spawner;
    Object::describe(fields);
    fields.group("Who");
    fields.add("agentList", &S::agentList, "The mix of archetypes to spawn.")
        .refersTo(role::agentList);
    fields
        .add("spawnNum", &S::spawnNum,
             "How many are alive at once, or in all for each start when respawning is off.")
        .range(0, 1e6);
    ByHour::describe(fields, "Scales that by the time of day.");

    fields.group("When");
    fields.add("autoStart", &S::autoStart, "Spawns from the moment that the level starts.");
    fields.add("spawnRate", &S::spawnRate, "New agents a second.").unit("1/s").range(0, 1e6);
    fields
        .add("rateCurve", &S::rateCurve,
             "For rush hours. The rate runs straight from each point to the next.")
        .listKind(ListKind::Whole);
    fields.add("repeatCurve", &S::repeatCurve, "The curve starts again after its last point.")
        .isRare();
    fields.add("respawnDeadAgents", &S::respawnDeadAgents, "Replaces agents who have gone.");

    fields.group("Where");
    fields.add("spawnPoints", &S::spawnPoints, "Where agents appear.").refersTo(role::placed);
    fields
        .add("destinations", &S::destinations,
             "Where they go first. When empty, the spawn point's connections.")
        .refersTo(role::destination)
        .hasFallback();
    fields
        .add("spawnRadius", &S::spawnRadius,
             "Agents appear evenly over this disc. A destination uses its own.")
        .unit("m")
        .range(0, 1000);
    fields
        .add("cycleSpawnLocs", &S::cycleSpawnLocs,
             "Takes the spawn points in turn instead of at random.")
        .isRare();
    fields
        .add("warmupPosition", &S::warmupPosition,
             "Agents appear somewhere unseen on the way to their first destination.")
        .isRare();

    fields.group("Players");
    fields.add("onlySpawnHidden", &S::onlySpawnHidden, "Spawns only where no player can see.");
    fields.add("cullUnseen", &S::cullUnseen,
               "Lets an archetype's not visible life span remove its agents.");
    fields
        .add("agentWarmupTime", &S::agentWarmupTime,
             "A new agent is treated as seen for about this long.")
        .unit("s")
        .range(0, 86400)
        .isRare();
    fields
        .add("splitScreenNumReduction", &S::splitScreenNumReduction,
             "The share of its agents that is left out with two or more players.")
        .range(0, 1)
        .isRare();

    fields.group("Overrides");
    fields
        .add("forceObstacleChecking", &S::forceObstacleChecking,
             "Its agents keep to the navmesh, whatever their archetype says.")
        .isRare();
    fields
        .add("forceNavMeshPathing", &S::forceNavMeshPathing,
             "Its agents find their way round things, whatever their archetype says.")
        .isRare();

    Lighting::describe(fields);
    fields
        .add("agentLightingChannel", &S::agentLightingChannel, "A bit mask for the game's lights.")
        .range(0, 2147483647)
        .isRare();
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
