#pragma once

#include "model/validate/validators.h"

namespace throng::inline model {

/// Makes fixes that connect an object with the nearest destination on its navmesh island. A fix is
/// empty when there is no such destination.
class ConnectionFixes {
 public:
  explicit ConnectionFixes(const ValidationContext& context) : context_(context) {}

  /// Connects from a spawn point, or from its spawner if the point is not a destination.
  Fix fromSpawnPoint(const Id& spawner, const Id& point);
  /// Connects a dead end to an exit, or failing that to a destination that leads on.
  Fix fromDeadEnd(const Id& destination);
  /// Connects to an unused destination from one that is not an exit.
  Fix toUnused(const Id& destination);

 private:
  enum class Sort { Any, Exit, Stop, Onward };

  struct Place {
    Id id;
    Vec3 position{0};
    Index island = noIndex;
    bool isExit = false;
    bool leadsOn = false;
  };

  Place placeOf(const Id& id) const;
  Id nearestTo(const Id& id, Sort sort);
  Fix connectTo(const Id& from, const Id& to) const;

  const ValidationContext& context_;
  std::vector<Place> destinations_;  ///< Filled when first needed.
};

}  // namespace throng::inline model
