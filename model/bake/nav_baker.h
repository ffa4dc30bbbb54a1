#pragma once

#include <span>
#include <unordered_map>

#include "model/bake/tile_store.h"
#include "model/bake/zones.h"
#include "model/geometry/pieces.h"
#include "model/io/job.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/pack/container.h"
#include "simcore/types/settings.h"

namespace throng {

namespace fb {
struct NavTileT;
}

struct BakedNavMesh {
  SectionPtr section;
  std::shared_ptr<const NavMesh> navMesh;  ///< Loaded from the section.
  std::size_t tilesBaked = 0;              ///< The others were as in the bake before, or stored.
  std::optional<Bounds> crop;  ///< What was baked, of a level that is too large to bake whole.
};

/// Bakes a navmesh with Recast, tile by tile. It remembers its last bake, and redoes only the
/// tiles whose geometry has changed. One thread at a time may use it.
class NavBaker {
 public:
  NavBaker() = default;
  explicit NavBaker(TileStore store) : store_(std::move(store)) {}

  Result<BakedNavMesh> bake(std::span<const Piece> pieces, const BakeVolumes& volumes,
                            const Settings& settings, const Job& job);

 private:
  bool recall(std::uint64_t key);

  TileStore store_;
  std::unordered_map<std::uint64_t, std::shared_ptr<const fb::NavTileT>> tiles_;  ///< By input.
  std::vector<std::uint64_t> lastKeys_;
  BakedNavMesh last_;
};

}  // namespace throng
