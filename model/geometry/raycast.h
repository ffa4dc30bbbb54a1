#pragma once

#include <span>

#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

struct Ray {
  Vec3 origin{0};
  Vec3 direction{0, -1, 0};                           ///< A unit vector.
  float ceiling = std::numeric_limits<float>::max();  ///< Hits above this height are ignored.

  Vec3 at(float distance) const { return origin + direction * distance; }
};

struct Hit {
  Id id;
  float distance = 0;
  Vec3 position{0};
  Vec3 normal{0};  ///< Faces the ray.
  std::size_t surface = 0;
  bool isBackFace = false;
};

enum class Parts {
  Drawn,  ///< Or, where nothing is drawn, the solid ones.
  Solid,  ///< Those that are baked, collision meshes among them.
  SolidFromEitherSide,
};

/// Returns the first front face that the ray hits, which is the face visible there.
std::optional<Hit> castRay(std::span<const GeometryInstance> geometryInstances, const Ray& ray,
                           Parts parts = Parts::Drawn);

/// Returns the floor that the ray points at: the face it hits, or the ground at the foot of a wall.
std::optional<Vec3> findFloor(std::span<const GeometryInstance> geometryInstances, const Ray& ray);

/// Returns where the ray crosses a plane, if it does so in front of its origin.
std::optional<Vec3> crossPlane(const Ray& ray, Vec3 point, Vec3 normal);

/// Returns the distance from `point`, along a unit `direction`, at which the ray passes nearest.
float distanceAlong(const Ray& ray, Vec3 point, Vec3 direction);

/// Returns where the ray crosses a horizontal plane, as `crossPlane` does.
std::optional<Vec3> crossHeight(const Ray& ray, float height);

}  // namespace throng::inline model
