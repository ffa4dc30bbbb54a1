#pragma once

#include <span>
#include <string_view>

#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat3x4.hpp>

#include "simcore/base/geometry.h"

namespace throng {

/// An engine's axes and unit, and the conversions to them from Throng's. Each matrix only swaps
/// axes and changes their signs, so it loses no precision.
struct Axes {
  std::string_view name;
  float unit = 1;  ///< Engine units per metre.
  /// Converts world space, as the engine's own glTF importer does.
  glm::mat3 world{1};
  /// Converts model space, so that a character faces along the engine's forward axis.
  glm::mat3 model{1};
  bool reversesWinding = false;

  Vec3 point(Vec3 own) const { return world * own * unit; }
  /// Adding zero turns the -0 of a mirrored axis into 0, so that the hash is the same in any axes.
  Vec3 ownPoint(Vec3 theirs) const { return theirs / unit * world + 0.0F; }
  Vec3 modelPoint(Vec3 own) const { return model * own * unit; }
  /// Converts a scale along an object's local axes.
  Vec3 modelScale(Vec3 own) const { return glm::abs(model * own); }

  /// Converts an object's rotation. The result turns the engine's forward and up to the object's.
  glm::quat rotation(glm::quat own) const;
  glm::quat modelRotation(glm::quat own) const;
  /// Converts a skinning matrix, whose three vectors are its rows.
  glm::mat3x4 modelMatrix(const glm::mat3x4& own) const;

  /// Reorders triangles' corners to match the engine's front-face winding.
  template <class Corner>
  void wind(std::span<Corner> corners) const {
    for (std::size_t at = 0; reversesWinding && at + 2 < corners.size(); at += 3) {
      std::swap(corners[at + 1], corners[at + 2]);
    }
  }
};

/// Returns the axes of glTF (which are Throng's own), Unity, Unreal and Godot, in that order.
std::span<const Axes> axesPresets();

/// Returns the preset with this name, or glTF's if there is none.
const Axes& axesNamed(std::string_view name);

/// Returns the rotation Ry·Rx·Rz, from Euler angles in degrees.
glm::quat rotationOf(Vec3 degrees);

}  // namespace throng
