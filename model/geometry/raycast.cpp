#include "model/geometry/raycast.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace throng {
namespace {

constexpr float miss = std::numeric_limits<float>::infinity();

bool passesThrough(const Bounds& bounds, Vec3 origin, Vec3 direction) {
  const Vec3 toLow = (bounds.low - 1e-3F - origin) / direction;
  const Vec3 toHigh = (bounds.high + 1e-3F - origin) / direction;
  const Vec3 enter = glm::min(toLow, toHigh);
  const Vec3 leave = glm::max(toLow, toHigh);
  return std::max({enter.x, enter.y, enter.z, 0.0F}) <= std::min({leave.x, leave.y, leave.z});
}

/// How many lengths of `direction` lead from the triangle's corner-relative `origin` to it.
float distanceToTriangle(Vec3 origin, Vec3 direction, Vec3 sideA, Vec3 sideB, bool isDoubleSided) {
  const Vec3 normal = glm::cross(sideA, sideB);
  const float facing = -glm::dot(direction, normal);
  if (facing == 0 || (facing < 0 && !isDoubleSided)) {
    return miss;
  }
  constexpr float slack = 1e-5F;  // So that a ray cannot slip between two triangles.
  const Vec3 sweep = glm::cross(origin, direction);
  const float alongA = glm::dot(sideB, sweep) / facing;
  const float alongB = -glm::dot(sideA, sweep) / facing;
  const float distance = glm::dot(origin, normal) / facing;
  const bool isHit = alongA >= -slack && alongB >= -slack && alongA + alongB <= 1 + slack;
  return isHit && distance >= 0 ? distance : miss;
}

void castAtPiece(const Piece& piece, const Ray& ray, Hit& nearest) {
  const glm::mat4 toLocal = glm::inverse(piece.transform);
  const Vec3 origin = transformPoint(toLocal, ray.origin);
  const Vec3 direction = glm::mat3(toLocal) * ray.direction;
  if (!passesThrough(piece.shape->bounds, origin, direction)) {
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
