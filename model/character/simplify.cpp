#include "model/character/simplify.h"

#include <map>

#include <meshoptimizer.h>

namespace throng {
namespace {

Patch welded(Patch patch) {
  std::vector<unsigned> remap(patch.vertices.size());
  const std::size_t count =
      meshopt_generateVertexRemap(remap.data(), patch.indices.data(), patch.indices.size(),
                                  patch.vertices.data(), patch.vertices.size(), sizeof(SkinVertex));
  meshopt_remapIndexBuffer(patch.indices.data(), patch.indices.data(), patch.indices.size(),
                           remap.data());
  meshopt_remapVertexBuffer(patch.vertices.data(), patch.vertices.data(), patch.vertices.size(),
                            sizeof(SkinVertex), remap.data());
  patch.vertices.resize(count);
  meshopt_optimizeVertexCache(patch.indices.data(), patch.indices.data(), patch.indices.size(),
                              count);
  return patch;
}

/// Every edge of a flat-shaded mesh is a seam, and seams are never collapsed.
Patch smoothed(Patch patch) {
  std::map<std::array<float, 3>, Vec3> normals;
  const auto normalAt = [&](Vec3 point) -> Vec3& {
    return normals.try_emplace({point.x, point.y, point.z}, 0.0F).first->second;
  };
  for (const SkinVertex& vertex : patch.vertices) {
    normalAt(vertex.position) += vertex.normal;
  }
  for (SkinVertex& vertex : patch.vertices) {
    vertex.normal = glm::normalize(normalAt(vertex.position) + Vec3(0, 1e-4F, 0));
  }
  return welded(std::move(patch));
}

Patch simplified(Patch patch, double share, float error) {
  const auto wanted = static_cast<std::size_t>(share * static_cast<double>(patch.indices.size()));
  const float* positions = &patch.vertices.front().position.x;
  std::vector<unsigned> indices(patch.indices.size());
  std::size_t count =
      meshopt_simplify(indices.data(), patch.indices.data(), indices.size(), positions,
                       patch.vertices.size(), sizeof(SkinVertex), wanted, error, 0, nullptr);
  if (count > 3 * wanted) {
    count =
        meshopt_simplifySloppy(indices.data(), patch.indices.data(), indices.size(), positions,
                               patch.vertices.size(), sizeof(SkinVertex), 2 * wanted, 1, nullptr);
  }
  indices.resize(count);
  patch.indices = std::move(indices);
  return welded(std::move(patch));
}

}  // namespace

Skin makeSkin(const std::vector<Patch>& patches) {
  constexpr std::array<double, Skin::levelCount - 1> triangles = {1200, 300};
  constexpr std::array<float, Skin::levelCount - 1> errors = {0.015F, 0.04F};
  const auto total = static_cast<double>(trianglesIn(patches));
  Skin skin;
  for (const Patch& patch : patches) {
    skin.levels[0].push_back(welded(patch));
    const Patch smooth = smoothed(patch);
    for (std::size_t level = 1; level < Skin::levelCount; ++level) {
      const double share = triangles[level - 1] / total;
      skin.levels[level].push_back(share < 1 ? simplified(smooth, share, errors[level - 1])
                                             : skin.levels[0].back());
    }
  }
  return skin;
}

}  // namespace throng
