#include "editor/viewport/qt3d/shape_drawer.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "editor/viewport/qt3d/texture.h"

namespace throng::inline editor::qt3d {
namespace {

struct LevelVertex {
  Vec3 position;
  glm::vec4 color;
  Vec2 uv;
};

/// A model's pure black and white are toned down, since they would hide its shading.
Vec3 drawnColorOf(const GeometryInstance& instance, const Surface& surface, std::size_t vertex) {
  const Vec3 color = surface.color * (surface.colors.empty() ? Vec3(1) : surface.colors[vertex]);
  if (surface.texture) {
    return color * 0.85F;
  }
  return instance.block ? color : glm::clamp(color, 0.15F, 0.85F);
}

Drawable drawableOf(const GeometryInstance& instance, const std::vector<const Surface*>& surfaces,
                    Qt3DRender::QEffect* effect) {
  std::vector<LevelVertex> vertices;
  std::vector<std::uint32_t> indices;
  for (const Surface* surface : surfaces) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const auto shifted = [first](std::uint32_t index) { return first + index; };
    const bool hasTwoSides = instance.hasTwoSides(*surface);
    for (std::size_t at = 0; at < surface->vertices.size(); ++at) {
      const glm::vec4 color(drawnColorOf(instance, *surface, at), hasTwoSides ? 0 : 1);
      vertices.push_back(
          {surface->vertices[at], color, surface->uvs.empty() ? Vec2(0) : surface->uvs[at]});
    }
    std::ranges::transform(surface->indices, std::back_inserter(indices), shifted);
    if (hasTwoSides) {
      std::ranges::transform(surface->indices | std::views::reverse, std::back_inserter(indices),
                             shifted);
    }
  }
  Drawable drawable(effect, {{"position", 3}, {"color", 4}, {"place", 2}});
  drawable.setVertices<LevelVertex>(vertices);
  drawable.setIndices(indices);
  return drawable;
}

}  // namespace

std::vector<Drawable> drawablesOf(const GeometryInstance& instance, const Effects& effects) {
  std::map<TexturePtr, std::vector<const Surface*>> byTexture;
  for (const Surface& surface : instance.shape->surfaces) {
    if (surface.isDrawn) {
      byTexture[surface.texture].push_back(&surface);
    }
  }
  std::vector<Drawable> drawables;
  for (const auto& [texture, surfaces] : byTexture) {
    drawables.push_back(
        drawableOf(instance, surfaces, texture ? effects.texturedLevel : effects.level));
    if (texture) {
      applyTexture(drawables.back(), texture, 1024);
    }
  }
  return drawables;
}

}  // namespace throng::inline editor::qt3d
