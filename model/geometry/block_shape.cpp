#include "model/geometry/block_shape.h"

#include "simcore/base/angles.h"
#include "simcore/base/color.h"

namespace throng::inline model {
namespace {

/// Builds a solid in the unit cube about the origin, from the triangles of its faces.
class SolidBuilder {
 public:
  explicit SolidBuilder(Vec3 size) : size_(size) {}

  /// Adds a convex face, whose corners run anticlockwise as seen from outside.
  void addFace(const std::vector<Vec3>& corners) {
    const auto first = static_cast<std::uint32_t>(surface.vertices.size());
    for (const Vec3 corner : corners) {
      surface.vertices.push_back(corner * size_);
    }
    for (std::uint32_t last = 2; last < corners.size(); ++last) {
      surface.indices.insert(surface.indices.end(), {first, first + last - 1, first + last});
    }
  }

  /// Adds the solid that a convex face sweeps out as it moves backward by `depth`.
  void addPrism(const std::vector<Vec3>& front, Vec3 depth) {
    addFace(front);
    std::vector<Vec3> back;
    for (std::size_t index = front.size(); index-- > 0;) {
      const Vec3 corner = front[index];
      const Vec3 next = front[(index + 1) % front.size()];
      addFace({next, corner, corner + depth, next + depth});
      back.push_back(corner + depth);
    }
    addFace(back);
  }

  /// Adds a slab from the floor of the cube up to `top`, between two values of z.
  void addSlab(float nearZ, float farZ, float top) {
    addPrism({{-0.5F, top, nearZ}, {-0.5F, top, farZ}, {0.5F, top, farZ}, {0.5F, top, nearZ}},
             {0, -0.5F - top, 0});
  }

  Surface surface;

 private:
  Vec3 size_;
};

void addStairs(SolidBuilder& solid, float height) {
  constexpr float usualRise = 0.17F;
  const int steps = std::clamp(static_cast<int>(std::lround(height / usualRise)), 1, 1000);
  const auto edge = [&](int step) {
    return static_cast<float>(step) / static_cast<float>(steps) - 0.5F;
  };
  for (int step = 0; step < steps; ++step) {
    solid.addSlab(edge(step), edge(step + 1), edge(step + 1));
  }
}

void addCylinder(SolidBuilder& solid) {
  constexpr int sides = 32;
  std::vector<Vec3> top(sides);
  for (int side = 0; side < sides; ++side) {
    top[side] = atHeight(directionOfYaw(360.0F * static_cast<float>(side) / sides) * 0.5F, 0.5F);
  }
  solid.addPrism(top, {0, -1, 0});
}

}  // namespace

ShapePtr shapeOf(const Block& block) {
  SolidBuilder solid(block.size);
  switch (block.shape) {
    case Block::Form::Box:
      solid.addSlab(-0.5F, 0.5F, 0.5F);
      break;
    case Block::Form::Ramp:
      solid.addPrism({{0.5F, -0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}}, {-1, 0, 0});
      break;
    case Block::Form::Stairs:
      addStairs(solid, block.size.y);
      break;
    case Block::Form::Cylinder:
      addCylinder(solid);
      break;
  }
  solid.surface.color = parseColor(block.color, {0.6F, 0.61F, 0.63F});
  return std::make_shared<Shape>(ShapeSource{{std::move(solid.surface)}});
}

bool isInside(const Block& block, Vec3 point) {
  const Vec3 unit = point / block.size;
  if (std::max({std::abs(unit.x), std::abs(unit.y), std::abs(unit.z)}) >= 0.5F) {
    return false;
  }
  if (block.shape == Block::Form::Cylinder) {
    return glm::length(flat(unit)) < 0.5F;
  }
  return block.shape == Block::Form::Box || unit.y < unit.z;
}

}  // namespace throng::inline model
