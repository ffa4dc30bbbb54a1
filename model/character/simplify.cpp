#include "model/character/simplify.h"

#include <map>

#include <meshoptimizer.h>

namespace throng::inline model {
namespace {

Submesh welded(Submesh submesh) {
  std::vector<unsigned> remap(submesh.vertices.size());
  const std::size_t count = meshopt_generateVertexRemap(
      remap.data(), submesh.indices.data(), submesh.indices.size(), submesh.vertices.data(),
      submesh.vertices.size(), sizeof(SkinVertex));
  meshopt_remapIndexBuffer(submesh.indices.data(), submesh.indices.data(), submesh.indices.size(),
                           remap.data());
  meshopt_remapVertexBuffer(submesh.vertices.data(), submesh.vertices.data(),
                            submesh.vertices.size(), sizeof(SkinVertex), remap.data());
  submesh.vertices.resize(count);
  meshopt_optimizeVertexCache(submesh.indices.data(), submesh.indices.data(),
                              submesh.indices.size(), count);
  return submesh;
}

/// Smooths the normals. Every edge of a flat-shaded mesh is a seam, and seams are never collapsed.
Submesh smoothed(Submesh submesh) {
  std::map<std::array<float, 3>, Vec3> normals;
  const auto normalAt = [&](Vec3 point) -> Vec3& {
    return normals.try_emplace({point.x, point.y, point.z}, 0.0F).first->second;
  };
  for (const SkinVertex& vertex : submesh.vertices) {
    normalAt(vertex.position) += vertex.normal;
  }
  for (SkinVertex& vertex : submesh.vertices) {
    vertex.normal = glm::normalize(normalAt(vertex.position) + Vec3(0, 1e-4F, 0));
  }
  return welded(std::move(submesh));
}

Submesh simplified(Submesh submesh, double share, float error) {
  const auto wanted = static_cast<std::size_t>(share * static_cast<double>(submesh.indices.size()));
  const float* positions = &submesh.vertices.front().position.x;
  std::vector<unsigned> indices(submesh.indices.size());
  std::size_t count =
      meshopt_simplify(indices.data(), submesh.indices.data(), indices.size(), positions,
                       submesh.vertices.size(), sizeof(SkinVertex), wanted, error, 0, nullptr);
  if (count > 3 * wanted) {
    count =
        meshopt_simplifySloppy(indices.data(), submesh.indices.data(), indices.size(), positions,
                               submesh.vertices.size(), sizeof(SkinVertex), 2 * wanted, 1, nullptr);
  }
  indices.resize(count);
  submesh.indices = std::move(indices);
  return welded(std::move(submesh));
}

/// Joins the submeshes that are drawn alike.
std::vector<Submesh> merged(const std::vector<Submesh>& submeshes) {
  std::vector<Submesh> wholes;
  for (const Submesh& submesh : submeshes) {
    auto whole = std::ranges::find_if(wholes, [&](const Submesh& other) {
      return other.texture == submesh.texture && other.isDoubleSided == submesh.isDoubleSided;
    });
    if (whole == wholes.end()) {
      whole = wholes.insert(whole,
                            {.texture = submesh.texture, .isDoubleSided = submesh.isDoubleSided});
    }
    for (const std::uint32_t index : submesh.indices) {
      whole->indices.push_back(static_cast<std::uint32_t>(whole->vertices.size()) + index);
    }
    for (const SkinVertex& vertex : submesh.vertices) {
      // Coordinates that nothing uses would only make seams.
      whole->vertices.emplace_back(vertex).uv = submesh.texture ? vertex.uv : Vec2(0);
    }
  }
  return wholes;
}

}  // namespace

Skin makeSkin(const std::vector<Submesh>& submeshes, std::size_t figureTriangles) {
  constexpr std::array<double, Skin::lodCount - 1> triangles = {1200, 300};
  constexpr std::array<float, Skin::lodCount - 1> errors = {0.015F, 0.04F};
  const auto total = static_cast<double>(std::max(figureTriangles, trianglesIn(submeshes)));
  Skin skin;
  for (const Submesh& submesh : merged(submeshes)) {
    skin.levels[0].push_back(welded(submesh));
    const Submesh smooth = smoothed(submesh);
    for (std::size_t level = 1; level < Skin::lodCount; ++level) {
      const double share = triangles[level - 1] / total;
      skin.levels[level].push_back(share < 1 ? simplified(smooth, share, errors[level - 1])
                                             : skin.levels[0].back());
    }
  }
  return skin;
}

}  // namespace throng::inline model
