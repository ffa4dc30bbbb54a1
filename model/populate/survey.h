#pragma once

#include <optional>
#include <set>

#include "model/compile/compiler.h"
#include "simcore/base/outline.h"

namespace throng::inline model {

/// What a level's main ground is made of, as found from its geometry alone.
struct Survey {
  /// A piece of ground that is about as long as it is wide, or a stretch of a street.
  struct District {
    Vec3 heart{0};        ///< Where it is most open.
    float clearance = 0;  ///< Metres from there to the nearest wall or edge.
    Outline outline;
    float height = 0;  ///< Of a slab round its heart that holds all of its ground.
    float squareMetres = 0;
    std::set<Index> neighbors;  ///< Those next to it that people go on to.
  };

  struct Street {
    std::vector<Vec3> points;
    float width = 0;
  };

  struct Entrance {
    Vec3 position;
    float radius;
    std::set<Index> exits{};  ///< The other entrances that people from this one make for.
  };

  std::vector<District> districts;
  std::vector<Street> streets;
  std::vector<Entrance> entrances;  ///< None, or two or more.
  float squareMetres = 0;
  /// Set when the level stands on ground that is far wider than its buildings.
  std::optional<Bounds> builtUp;
};

/// Fails when the level has too little ground. Another seed divides the same ground another way.
Result<Survey> surveyGround(const Compilation& build, std::uint64_t seed);

}  // namespace throng::inline model
