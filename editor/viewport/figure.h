#pragma once

#include <optional>

#include "model/geometry/skin.h"
#include "simcore/anim/outfit.h"
#include "simcore/anim/poser.h"
#include "simcore/anim/repertoire.h"

namespace throng {

/// How a figure's surface is drawn. These are floats, for the shader.
struct Finish {
  static constexpr float Flat = 0;
  static constexpr float Lit = 1;
  static constexpr float Painted = 2;  ///< All in the colour of its top.
  static constexpr float Ghost = 3;    ///< The same, and see-through.
};

/// A character or a prop, as resources/shaders/figure.vert takes it.
struct Figure {
  glm::vec4 placement{0};  ///< The feet, then the yaw in radians.
  Vec3 scale{1};
  float pitch = 0;        ///< Radians about the feet. Positive leans forward.
  float castsShadow = 1;  ///< 1 or 0.
  float finish = Finish::Lit;
  float firstBone = 0;  ///< Among the troupe's matrices.
  Outfit outfit;
};

/// All the figures of one frame.
struct Troupe {
  /// Those that are drawn with one mesh.
  struct Batch {
    SkinPtr skin;
    std::size_t level = 0;
    std::vector<Figure> figures;
  };

  std::vector<Batch> batches;
  std::vector<BoneMatrix> matrices;

  std::vector<Figure>& figuresOf(const SkinPtr& skin, std::size_t level);
  void addAsGhosts(const Troupe& others);
};

/// A rig's "idle", "walk" and "run" as an archetype with default properties plays them, after
/// some seconds at a steady speed.
Layer steadyLocomotion(const Rig& rig, float speed, float seconds);

}  // namespace throng
