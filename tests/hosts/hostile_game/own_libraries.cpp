// The game's own Detour and GLM, which are configured unlike the runtime's.

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

static_assert(sizeof(dtPolyRef) == 8, "The game has its own idea of a polygon's reference");

namespace {

/// Runs before `main`. Unoptimised, it leaves the linker a copy of each inline function.
const bool hasUsedThem = [] {
  const dtNavMeshParams params{{0, 0, 0}, 32, 32, 4, 16};
  dtNavMesh* mesh = dtAllocNavMesh();
  dtNavMeshQuery* query = dtAllocNavMeshQuery();
  const float length = glm::length(glm::mix(glm::vec3(0), glm::vec3(6, 8, 0), 0.5F));
  if (dtStatusFailed(mesh->init(&params)) || dtStatusFailed(query->init(mesh, 64)) ||
      mesh->decodePolyIdSalt(mesh->encodePolyId(9, 3, 5)) != 9 || !std::isfinite(length) ||
      glm::dot(glm::normalize(glm::vec3(length, 0, 0)), glm::vec3(1)) < 0.99F) {
    std::fputs("The game's own libraries do not work\n", stderr);
    std::exit(1);
  }
  dtFreeNavMeshQuery(query);
  dtFreeNavMesh(mesh);
  return true;
}();

}  // namespace
