#pragma once

#include "simcore/types/hour_curve.h"
#include "simcore/types/lighting.h"
#include "simcore/types/node.h"

namespace throng {

struct PopulationManager : Object, Lighting, ByHour {
  static constexpr std::string_view typeName = "PopulationManager";
  static constexpr std::string_view summary =
      "Keeps the connections round the player full of people, and spawns them out of sight.";
  static constexpr std::array roles = {role::manager, role::node, role::receiver};
  static constexpr auto inputs = ports("start", "stop");

  Reference agentList;
  bool clearOldArchetypes = false;
  int maxAgents = 700;

  bool autoStart = true;
  float spawnRate = 50;
  float warmupPct = 1;
  float maxSimulationDistance = 80;
  bool killAgentsInstantly = false;

  static void describe(auto& fields) {
    using P = PopulationManager;
    Object::describe(fields);
    fields.group("Who");
    fields.add("agentList", &P::agentList, "The mix of archetypes to spawn.")
        .refersTo(role::agentList);
    fields
        .add("clearOldArchetypes", &P::clearOldArchetypes,
             "Its list replaces those of the managers started before, instead of joining them.")
        .isRare();
    fields.add("maxAgents", &P::maxAgents, "The population that it keeps up.").range(0, 1e6);
    ByHour::describe(fields, "Scales that by the time of day.");

    fields.group("When and where");
    fields.add("autoStart", &P::autoStart, "Runs from the moment that the level starts.");
    fields.add("spawnRate", &P::spawnRate, "The most new agents in a second.")
        .unit("1/s")
        .range(0, 1e6);
    fields
        .add("warmupPct", &P::warmupPct,
             "The share of the population that appears at once on starting, in view or not.")
        .range(0, 1)
        .isRare();
    fields
        .add("maxSimulationDistance", &P::maxSimulationDistance, "How far round a player it fills.")
        .unit("m")
        .range(1, 100000);
    fields
        .add("killAgentsInstantly", &P::killAgentsInstantly,
             "Stopping it removes its agents at once.")
        .isRare();
    Lighting::describe(fields);
  }
};

}  // namespace throng
