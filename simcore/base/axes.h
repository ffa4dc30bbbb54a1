#pragma once

#include <span>
#include <string_view>

#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat3x4.hpp>

#include "simcore/base/geometry.h"

namespace throng {

/// An engine's axes and unit, and the way there from Throng's. Each matrix only swaps axes and
/// changes their signs, so it loses nothing.
struct Axes {
  std::string_view name;
  float unit = 1;  ///< How many make a metre.
  /// For the level. It is what the engine's own glTF importer does.
  glm::mat3 world{1};
  /// For a character's own space, so that it faces the way that the engine calls forward.
  glm::mat3 model{1};
  bool reversesWinding = false;

  Vec3 point(Vec3 own) const { return world * own * unit; }
  /// Adding zero turns the -0 of a mirrored axis into 0, so that the hash is the same in any axes.
  Vec3 ownPoint(Vec3 theirs) const { return theirs / unit * world + 0.0F; }
  Vec3 modelPoint(Vec3 own) const { return model * own * unit; }
  /// Of something that is scaled along its own axes.
  Vec3 modelScale(Vec3 own) const { return glm::abs(model * own); }

  /// Takes the engine's forward and up to those of something that is turned like this.
  glm::quat rotation(glm::quat own) const;
  glm::quat modelRotation(glm::quat own) const;
  /// A skinning matrix, whose three vectors are its rows.
  glm::mat3x4 modelMatrix(const glm::mat3x4& own) const;

  /// Puts triangles' corners in the order that the engine takes for their fronts.
  template <class Corner>
  void wind(std::span<Corner> corners) const {
    for (std::size_t at = 0; reversesWinding && at + 2 < corners.size(); at += 3) {
      std::swap(corners[at + 1], corners[at + 2]);
    }
  }
};

/// glTF's, which are Throng's own, and then Unity's, Unreal's and Godot's.
std::span<const Axes> axesPresets();

/// glTF's, for a name that no preset has.
const Axes& axesNamed(std::string_view name);

/// The matrix Ry·Rx·Rz, from degrees.
glm::quat rotationOf(Vec3 degrees);

}  // namespace throng
