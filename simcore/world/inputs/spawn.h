#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Adds one agent on the nearest navmesh. It is never culled. With no destination, it stands there.
struct Spawn {
  static constexpr const char* savedName = "spawn";

  std::string archetype;
  Vec3 position{0};
  float yaw = 0;
  std::string destination;
  std::uint32_t tag = 0;  ///< Comes back in its `Spawned` event.
  std::optional<std::uint32_t> look;
  float health = 0;  ///< 0 is its archetype's.
  std::uint64_t userData = 0;

  static void fields(auto& self, auto field) {
    field("archetype", self.archetype);
    field("position", self.position);
    field("yaw", self.yaw);
    field("destination", self.destination);
    field("tag", self.tag);
    field("look", self.look);
    field("health", self.health);
    field("userData", self.userData);
  }

  Status check(const Pack& pack) const {
    if (findById(pack.archetypes, archetype) == noIndex) {
      return Error{"there is no archetype " + inQuotes(archetype)};
    }
    if (!destination.empty() && findById(pack.destinations, destination) == noIndex) {
      return Error{"there is no destination " + inQuotes(destination)};
    }
    if (!isWithin(health, 0, 1e9F)) {
      return Error{"a spawn needs a health of 0 or more"};
    }
    return require(isInWorld(position) && isWithin(yaw, -1e6F, 1e6F) &&
                       pack.navMesh->snapMarker(position).isValid(),
                   "a spawn needs a finite facing, and a position within 2 m of the navmesh");
  }

  void apply(auto& sim) const {
    requestSpawn(sim,
                 {findById(sim.pack.archetypes, archetype), sim.navMesh.snapMarker(position), yaw,
                  findById(sim.pack.destinations, destination), tag, look, health, userData});
  }
};

}  // namespace throng::input
