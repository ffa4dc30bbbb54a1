#pragma once

#include <span>
#include <unordered_map>

#include "model/bake/collision_baker.h"
#include "model/bake/tile_store.h"
#include "model/bake/zones.h"
#include "model/geometry/geometry_instances.h"
#include "model/io/job.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/pack/container.h"
#include "simcore/types/settings.h"

namespace throng::fb {
struct NavTileT;
}

namespace throng::inline model {

struct BakedNavMesh {
  SectionPtr section;
  SectionPtr collisionSection;
  std::shared_ptr<const NavMesh> navMesh;  ///< Loaded from the two sections.
  std::size_t tilesBaked = 0;              ///< The rest came from the last bake or the store.
  std::optional<Bounds> crop;  ///< The part that was baked, if the whole level is too large.
};

/// Bakes a navmesh with Recast, tile by tile. It caches its last bake, and rebakes only the tiles
/// whose geometry has changed. Only one thread at a time may use it.
class NavBaker {
 public:
  NavBaker() = default;
  explicit NavBaker(TileStore store) : store_(std::move(store)) {}

  Result<BakedNavMesh> bake(std::span<const GeometryInstance> geometryInstances,
                            const BakeVolumes& volumes, const Settings& settings, const Job& job);

 private:
  bool recall(std::uint64_t key);

  TileStore store_;
  CollisionBaker collisionBaker_;
  /// Baked tiles, by the key of their input.
  std::unordered_map<std::uint64_t, std::shared_ptr<const fb::NavTileT>> tiles_;
  std::vector<std::uint64_t> lastKeys_;
  BakedNavMesh last_;
};

}  // namespace throng::inline model
