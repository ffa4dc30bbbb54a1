#pragma once

#include <vector>

#include "simcore/types/object.h"

namespace throng {

struct AgentListEntry {
  Reference archetype;
  float frequency = 1;

  static void describe(auto& fields) {
    using A = AgentListEntry;
    fields.add("archetype", &A::archetype, "The kind of agent.").refersTo(role::archetype);
    fields.add("frequency", &A::frequency, "Its weight in the draw.").range(0, 1e6);
  }
};

struct AgentList : Object {
  static constexpr std::string_view typeName = "AgentList";

  std::vector<AgentListEntry> entries;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Mix");
    fields.add("entries", &AgentList::entries, "One of these is drawn for each new agent.");
  }
};

struct Spawner : Object {
  static constexpr std::string_view typeName = "Spawner";

  Reference agentList;
  std::vector<Reference> spawnPoints;
  std::vector<Reference> destinations;
  float spawnRadius = 2;
  bool cycleSpawnLocs = false;

  bool autoStart = true;
  float spawnRate = 10;
  int spawnNum = 100;
  bool respawnDeadAgents = true;

  static void describe(auto& fields) {
    using S = Spawner;
    Object::describe(fields);
    fields.group("Who");
    fields.add("agentList", &S::agentList, "The mix of archetypes to spawn.")
        .refersTo(role::agentList);
    fields
        .add("spawnNum", &S::spawnNum,
             "How many are alive at once, or in all when respawning is off.")
        .range(0, 1e6);

    fields.group("When");
    fields.add("autoStart", &S::autoStart, "Spawns from the moment that the level starts.");
    fields.add("spawnRate", &S::spawnRate, "New agents a second.").unit("1/s").range(0, 1e6);
    fields.add("respawnDeadAgents", &S::respawnDeadAgents, "Replaces agents who have gone.");

    fields.group("Where");
    fields.add("spawnPoints", &S::spawnPoints, "Where agents appear.").refersTo(role::placed);
    fields
        .add("destinations", &S::destinations,
             "Where they go first. When empty, the spawn point's links.")
        .refersTo(role::destination);
    fields
        .add("spawnRadius", &S::spawnRadius,
             "Agents appear evenly over this disc. A destination uses its own.")
        .unit("m")
        .range(0, 1000);
    fields.add("cycleSpawnLocs", &S::cycleSpawnLocs,
               "Takes the spawn points in turn instead of at random.");
  }
};

}  // namespace throng
