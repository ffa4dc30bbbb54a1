#pragma once

namespace throng {

/// How the agents of one spawner or population manager are drawn. The preview shows these settings,
/// and the game receives them.
struct Lighting {
  bool castShadows = true;
  bool enableCrowdLightEnvironment = true;
  int agentLightingChannel = 1;

  static void describe(auto& fields) {
    fields.group("Drawing");
    fields.add("castShadows", &Lighting::castShadows, "Its agents cast shadows.").isRare();
    fields
        .add("enableCrowdLightEnvironment", &Lighting::enableCrowdLightEnvironment,
             "Its agents are lit by the scene. When off, they are drawn flat.")
        .isRare();
  }
};

}  // namespace throng
