#pragma once

#include <span>

#include "model/geometry/pieces.h"

namespace throng {

struct Ray {
  Vec3 origin{0};
  Vec3 direction{0, -1, 0};                           ///< A unit vector.
  float ceiling = std::numeric_limits<float>::max();  ///< It passes through all that is higher.

  Vec3 at(float distance) const { return origin + direction * distance; }
};

struct Hit {
  Id id;
  float distance = 0;
  Vec3 position{0};
  Vec3 normal{0};  ///< Toward the ray.
  std::size_t surface = 0;
};

/// The solid parts are those that no rule ignores.
enum class Parts { All, Solid };

/// The first face that the ray meets from its front, which is the first one drawn there.
std::optional<Hit> castRay(std::span<const Piece> pieces, const Ray& ray, Parts parts = Parts::All);

/// The floor that the ray points at: the face that it meets, or the ground at the foot of a wall.
std::optional<Vec3> findFloor(std::span<const Piece> pieces, const Ray& ray);

/// Where the ray crosses a plane, if it does so in front of its origin.
std::optional<Vec3> crossPlane(const Ray& ray, Vec3 point, Vec3 normal);

/// How far from `point`, along a unit `direction`, the ray passes nearest.
float distanceAlong(const Ray& ray, Vec3 point, Vec3 direction);

/// The same as `crossPlane`, for a level one.
std::optional<Vec3> crossHeight(const Ray& ray, float height);

}  // namespace throng
