#pragma once

#include <functional>

#include "model/geometry/skin.h"
#include "simcore/types/fields/field.h"

namespace throng::inline model {

/// A horizontal ellipse, in metres.
struct Slice {
  float height;
  Vec2 radii;  ///< Across, and from front to back.
  Vec2 centre{0};
  Index bone = 0;
  Index otherBone = 0;
  float otherWeight = 0;
  std::size_t coarsest = Skin::lodCount - 1;  ///< The coarsest LOD that includes the slice.
  bool isShared =
      false;  ///< Whether `bone` is a left one, and its right twin moves the right half.
};

struct LoftMaterial {
  Tint tint = Tint::None;
  unsigned feature = 0;
  Vec3 color{1};
};

/// Builds one LOD of a mesh by stretching a skin over slices.
class Loft {
 public:
  explicit Loft(std::size_t level) : level_(level) {}

  std::size_t level() const { return level_; }

  /// `slices` go from the lowest up, and `sides` is for the finest LOD. `transform` may mirror.
  void add(const LoftMaterial& fabric, std::uint32_t sides, const std::vector<Slice>& slices,
           const glm::mat4& transform = glm::mat4(1));

  /// Adds a box with sharp edges, skinned to bone 0.
  void addBox(const LoftMaterial& fabric, Vec3 centre, Vec3 size);

  /// Returns the mesh, with smooth normals.
  Submesh finish();

 private:
  std::size_t level_;
  Submesh patch_;
};

/// Makes a skin by calling `build` on a loft for each LOD.
SkinPtr loftSkin(const std::function<void(Loft&)>& build);

}  // namespace throng::inline model
