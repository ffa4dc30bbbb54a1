#include "tests/bench/navmesh/detour_tiles.h"

#include <sections_generated.h>

#include "simcore/nav/detour.h"
#include "simcore/nav/detour_tiles.h"

namespace throng::bench {

DetourTiles detourTilesOf(const Compilation& level) {
  const auto sections = splitSections(level.packBytes);
  const auto mesh = *stitchTiles(
      *flatbuffers::GetRoot<fb::NavSection>(sections->at(SectionKind::NavMesh).bytes.data()));
  const auto* params = reinterpret_cast<const std::uint8_t*>(mesh->getParams());
  DetourTiles result{.params = Bytes(params, params + sizeof(detour::dtNavMeshParams))};
  for (int index = 0; index < mesh->getMaxTiles(); ++index) {
    if (const detour::dtMeshTile* tile = mesh->getTile(index); tile->header != nullptr) {
      result.tiles.emplace_back(tile->data, tile->data + tile->dataSize);
    }
  }
  return result;
}

}  // namespace throng::bench
