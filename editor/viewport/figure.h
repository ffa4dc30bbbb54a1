#pragma once

#include <optional>

#include "model/geometry/skin.h"
#include "simcore/anim/anim_set.h"
#include "simcore/anim/outfit.h"
#include "simcore/anim/pose_blender.h"

namespace throng::inline editor {

/// How a figure's surface is drawn. These are floats, for the shader.
struct FigureMaterial {
  static constexpr float Flat = 0;
  static constexpr float Lit = 1;
  static constexpr float Painted = 2;  ///< Entirely in the colour of the outfit's top.
  static constexpr float Ghost = 3;    ///< Like `Painted`, but see-through.
};

/// The instance data of a character or a prop, as resources/shaders/figure.vert reads it.
struct FigureInstance {
  glm::vec4 placement{0};  ///< The position of the feet, then the yaw in radians.
  Vec3 scale{1};
  float pitch = 0;        ///< Radians about the feet. Positive leans forward.
  float castsShadow = 1;  ///< 1 or 0.
  float finish = FigureMaterial::Lit;
  float firstBone = 0;  ///< An index into `InstanceBatches::matrices`.
  Outfit outfit;
};

/// All the figures of one frame.
struct InstanceBatches {
  /// The figures that are drawn with one mesh.
  struct Batch {
    SkinPtr skin;
    std::size_t level = 0;
    std::vector<FigureInstance> figures;
  };

  std::vector<Batch> batches;
  std::vector<BoneMatrix> matrices;
  /// Where each near person stands, and the radius of the shade round their feet.
  std::vector<glm::vec4> contacts;

  /// Returns the index of a mesh's batch, which is added if there is none.
  Index batchOf(const SkinPtr& skin, std::size_t level);
  std::vector<FigureInstance>& figuresOf(const SkinPtr& skin, std::size_t level) {
    return batches[batchOf(skin, level)].figures;
  }
  void addAsGhosts(const InstanceBatches& others);
};

/// Returns the blend of a rig's "idle", "walk" and "run" that an archetype with default properties
/// plays after `seconds` at a steady speed.
Layer steadyLocomotion(const Rig& rig, float speed, float seconds);

}  // namespace throng::inline editor
