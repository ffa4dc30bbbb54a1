#include "model/mannequin/loft.h"

#include "model/mannequin/skeleton.h"
#include "simcore/base/angles.h"

namespace throng::inline model {
namespace {

/// Gives the weight of a vertex's first bone, which is a left one, to the side that it lies on.
void shareBetweenSides(SkinVertex& vertex) {
  const float nearer = glm::smoothstep(-0.07F, 0.07F, std::abs(vertex.position.x));
  vertex.bones.z = vertex.bones.x + joint::toRight;
  if (vertex.position.x < 0) {
    std::swap(vertex.bones.x, vertex.bones.z);
  }
  vertex.weights.z = vertex.weights.x * (1 - nearer);
  vertex.weights.x *= nearer;
}

}  // namespace

void Loft::add(const LoftMaterial& fabric, std::uint32_t sides, const std::vector<Slice>& slices,
               const glm::mat4& transform) {
  const std::array<std::uint32_t, Skin::lodCount> sidesByLevel = {
      sides, std::max(4U, sides * 3 / 5), sides >= 8 ? 4U : 3U};
  sides = sidesByLevel[level_];
  // A coarse polygon has to be wider than its ellipse, to look as large.
  const float swell = 1 + 2.6F / static_cast<float>(sides * sides);
  const auto first = static_cast<std::uint32_t>(patch_.vertices.size());
  for (const Slice& slice : slices) {
    for (std::uint32_t side = 0; side < sides && level_ <= slice.coarsest; ++side) {
      const Vec2 out =
          directionOfYaw(360 * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides));
      patch_.vertices.push_back(
          {.position = transformPoint(
               transform, atHeight(slice.centre + out * slice.radii * swell, slice.height)),
           .color = fabric.color,
           .tint = static_cast<float>(fabric.tint),
           .feature = static_cast<float>(fabric.feature),
           .bones = {slice.bone, slice.otherBone, 0, 0},
           .weights = {1 - slice.otherWeight, slice.otherWeight, 0, 0}});
      if (slice.isShared) {
        shareBetweenSides(patch_.vertices.back());
      }
    }
  }
  const bool isMirrored = glm::determinant(glm::mat3(transform)) < 0;
  const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto at = [&](std::uint32_t index) { return patch_.vertices[index].position; };
    if (at(a) != at(b) && at(b) != at(c)) {
      patch_.indices.insert(patch_.indices.end(), {a, isMirrored ? c : b, isMirrored ? b : c});
    }
  };
  for (std::uint32_t ring = first; ring + sides < patch_.vertices.size(); ring += sides) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const std::uint32_t here = ring + side;
      const std::uint32_t next = ring + (side + 1) % sides;
      addTriangle(here, next, next + sides);
      addTriangle(here, next + sides, here + sides);
    }
  }
}

void Loft::addBox(const LoftMaterial& fabric, Vec3 centre, Vec3 size) {
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const float way = face % 2 == 0 ? 1 : -1;
    const auto first = static_cast<std::uint32_t>(patch_.vertices.size());
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
      Vec3 offset(way);
      offset[(axis + 1) % 3] = corner.x * way;
      offset[(axis + 2) % 3] = corner.y;
      patch_.vertices.push_back({.position = centre + offset * size / 2.0F,
                                 .color = fabric.color,
                                 .tint = static_cast<float>(fabric.tint)});
    }
    patch_.indices.insert(patch_.indices.end(),
                          {first, first + 1, first + 2, first, first + 2, first + 3});
  }
}

Submesh Loft::finish() {
  for (std::size_t index = 0; index < patch_.indices.size(); index += 3) {
    SkinVertex& a = patch_.vertices[patch_.indices[index]];
    SkinVertex& b = patch_.vertices[patch_.indices[index + 1]];
    SkinVertex& c = patch_.vertices[patch_.indices[index + 2]];
    const Vec3 normal =
        glm::normalize(glm::cross(b.position - a.position, c.position - a.position));
    for (SkinVertex* corner : {&a, &b, &c}) {
      corner->normal += normal;
    }
  }
  for (SkinVertex& vertex : patch_.vertices) {
    vertex.normal = glm::normalize(vertex.normal + Vec3(0, 1e-4F, 0));
  }
  return std::move(patch_);
}

SkinPtr loftSkin(const std::function<void(Loft&)>& build) {
  auto skin = std::make_shared<Skin>();
  for (std::size_t level = 0; level < Skin::lodCount; ++level) {
    Loft loft(level);
    build(loft);
    skin->levels[level].push_back(loft.finish());
  }
  return skin;
}

}  // namespace throng::inline model
