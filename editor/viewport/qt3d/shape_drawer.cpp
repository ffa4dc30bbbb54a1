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

Drawable drawableOf(const std::vector<const Surface*>& surfaces, Qt3DRender::QEffect* effect) {
  std::vector<LevelVertex> vertices;
  std::vector<std::uint32_t> indices;
  for (const Surface* surface : surfaces) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const auto shifted = [first](std::uint32_t index) { return first + index; };
    const glm::vec4 color(surface->color, surface->isDoubleSided ? 0 : 1);
    for (std::size_t at = 0; at < surface->vertices.size(); ++at) {
      vertices.push_back(
          {surface->vertices[at], color, surface->uvs.empty() ? Vec2(0) : surface->uvs[at]});
    }
    std::ranges::transform(surface->indices, std::back_inserter(indices), shifted);
    if (surface->isDoubleSided) {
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

std::vector<Drawable> drawablesOf(const Shape& shape, const Effects& effects) {
  std::map<int, std::vector<const Surface*>> byImage;
  for (const Surface& surface : shape.surfaces) {
    byImage[surface.image].push_back(&surface);
  }
  std::vector<Drawable> drawables;
  for (const auto& [index, surfaces] : byImage) {
    const QImage image = index >= 0 ? QImage::fromData(shape.textures.images[index]) : QImage();
    drawables.push_back(
        drawableOf(surfaces, image.isNull() ? effects.level : effects.texturedLevel));
    if (!image.isNull()) {
      drawables.back().addTexture("image", textureOf(image, 1024));
    }
  }
  return drawables;
}

}  // namespace throng::inline editor::qt3d
