#pragma once

#include "model/geometry/skin.h"
#include "simcore/fields/field.h"

namespace throng {

/// A level ellipse, in metres.
struct Slice {
  float height;
  Vec2 radii;  ///< Across, and from front to back.
  Vec2 centre{0};
  Index bone = 0;
  Index otherBone = 0;
  float otherWeight = 0;
  std::size_t coarsest = Skin::levelCount - 1;  ///< The last level of detail that has it.
};

struct Fabric {
  Tint tint = Tint::None;
  unsigned feature = 0;
  Vec3 color{1};
};

/// Builds one level of detail of a mesh by stretching a skin over slices.
class Loft {
 public:
  explicit Loft(std::size_t level) : level_(level) {}

  std::size_t level() const { return level_; }

  /// `slices` go from the lowest up, and `sides` is for the finest level. `transform` may mirror.
  void add(const Fabric& fabric, std::uint32_t sides, const std::vector<Slice>& slices,
           const glm::mat4& transform = glm::mat4(1));

  /// With sharp edges, on bone 0.
  void addBox(const Fabric& fabric, Vec3 centre, Vec3 size);

  /// Gives the mesh, with smooth normals.
  Patch finish();

 private:
  std::size_t level_;
  Patch patch_;
};

/// Has `build` fill a loft for each level of detail.
SkinPtr loftSkin(void (*build)(Loft&));

void buildMannequinBody(Loft& loft);

}  // namespace throng
