#pragma once

#include "model/validate/validators.h"

namespace throng {

/// Fixes that link an object with the nearest destination on its own island of navmesh. Each is
/// empty when there is none.
class LinkFixes {
 public:
  explicit LinkFixes(const Inspection& inspection) : inspection_(inspection) {}

  /// From a spawn point, or from its spawner if it is not a destination.
  Fix fromSpawnPoint(const Id& spawner, const Id& point);
  /// To an exit, if there is one.
  Fix fromDeadEnd(const Id& destination);
  /// Never from an exit.
  Fix toUnused(const Id& destination);

 private:
  enum class Sort { Any, Exit, Stop };

  struct Place {
    Id id;
    Vec3 position{0};
    Index island = noIndex;
    bool isExit = false;
  };

  Place placeOf(const Id& id) const;
  Id nearestTo(const Id& id, Sort sort);
  Fix linkTo(const Id& from, const Id& to) const;

  const Inspection& inspection_;
  std::vector<Place> destinations_;  ///< Filled when first needed.
};

}  // namespace throng
