#include "model/geometry/raycast.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "simcore/base/rays.h"

namespace throng {
namespace {

void castAtPiece(const Piece& piece, const Ray& ray, Hit& nearest) {
  const glm::mat4 toLocal = glm::inverse(piece.transform);
  const Vec3 origin = transformPoint(toLocal, ray.origin);
  const Vec3 direction = glm::mat3(toLocal) * ray.direction;
  if (distanceToBounds(piece.shape->bounds.grown(1e-3F), origin, direction) == miss) {
    return;
  }
  for (const Surface& surface : piece.shape->surfaces) {
    for (std::size_t index = 0; index < surface.indices.size(); index += 3) {
      const Vec3 corner = surface.vertices[surface.indices[index]];
      const Vec3 sideA = surface.vertices[surface.indices[index + 1]] - corner;
      const Vec3 sideB = surface.vertices[surface.indices[index + 2]] - corner;
      const float distance =
          distanceToTriangle(origin - corner, direction, sideA, sideB, surface.isDoubleSided);
      if (distance < nearest.distance) {
        const Vec3 normal = glm::normalize(glm::mat3(piece.transform) * glm::cross(sideA, sideB));
        nearest = {piece.id, distance, ray.at(distance),
                   glm::faceforward(normal, ray.direction, normal)};
      }
    }
  }
}

}  // namespace

std::optional<Hit> castRay(std::span<const Piece> pieces, const Ray& ray) {
  Hit nearest{.distance = miss};
  for (const Piece& piece : pieces) {
    castAtPiece(piece, ray, nearest);
  }
  return nearest.distance < miss ? std::optional(nearest) : std::nullopt;
}

std::optional<Vec3> findFloor(std::span<const Piece> pieces, const Ray& ray) {
  constexpr float steepestFloor = 0.5F;
  constexpr float offTheWall = 0.3F;
  auto hit = castRay(pieces, ray);
  if (hit && hit->normal.y < steepestFloor) {
    hit = castRay(pieces, {hit->position + hit->normal * offTheWall, {0, -1, 0}});
  }
  return hit ? std::optional(hit->position) : std::nullopt;
}

std::optional<Vec3> crossHeight(const Ray& ray, float height) {
  constexpr float farthest = 10000;
  const float distance = (height - ray.origin.y) / ray.direction.y;
  if (distance > 0 && distance < farthest) {
    return atHeight(flat(ray.at(distance)), height);
  }
  return std::nullopt;
}

}  // namespace throng
