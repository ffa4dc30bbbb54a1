#pragma once

#include "simcore/nav/nav_disc.h"
#include "simcore/pack/pack.h"

namespace throng {

struct QueuePlace {
  Index queuePoint = noIndex;
  Index goal = noIndex;
  float facing = 0;  ///< The yaw toward the place ahead.
};

struct SpawnSite {
  NavDisc disc;
  Index destination = noIndex;  ///< When the spawn point is one.
};

/// A pack's objects, fitted to its navmesh. What is off the navmesh or disabled is left out of
/// queues and spawn sites.
struct Layout {
  explicit Layout(const Pack& pack);

  /// What routes lead to: each destination under its own index, then the queue points.
  std::vector<NavPoint> goals;
  std::vector<std::vector<QueuePlace>> queues;     ///< Each destination's, from the front.
  std::vector<std::vector<SpawnSite>> spawnSites;  ///< Each spawner's.
};

}  // namespace throng
