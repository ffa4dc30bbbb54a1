#include "model/geometry/raycast.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "simcore/base/rays.h"

namespace throng::inline model {
namespace {

void castAtInstance(const GeometryInstance& instance, const Ray& ray, Parts parts, Hit& nearest) {
  const glm::mat4 toLocal = glm::inverse(instance.transform);
  const Vec3 origin = transformPoint(toLocal, ray.origin);
  const Vec3 direction = glm::mat3(toLocal) * ray.direction;
  if (distanceToBounds(instance.shape->bounds.grown(1e-3F), origin, direction) == miss) {
    return;
  }
  for (std::size_t part = 0; part < instance.shape->surfaces.size(); ++part) {
    const Surface& surface = instance.shape->surfaces[part];
    if ((parts == Parts::Drawn ? !surface.isDrawn : instance.roleOf(part) == PartRole::Ignore) ||
        distanceToBounds(instance.shape->surfaceBounds[part].grown(1e-3F), origin, direction) ==
            miss) {
      continue;
    }
    for (std::size_t index = 0; index < surface.indices.size(); index += 3) {
      const Vec3 corner = surface.vertices[surface.indices[index]];
      const Vec3 sideA = surface.vertices[surface.indices[index + 1]] - corner;
      const Vec3 sideB = surface.vertices[surface.indices[index + 2]] - corner;
      const float distance =
          distanceToTriangle(origin - corner, direction, sideA, sideB,
                             parts == Parts::SolidFromEitherSide || instance.hasTwoSides(surface));
      if (distance < nearest.distance && ray.at(distance).y <= ray.ceiling) {
        const Vec3 normal =
            glm::normalize(glm::mat3(instance.transform) * glm::cross(sideA, sideB));
        nearest = {instance.id,
                   distance,
                   ray.at(distance),
                   glm::faceforward(normal, ray.direction, normal),
                   part,
                   glm::dot(normal, ray.direction) > 0};
      }
    }
  }
}

}  // namespace

std::optional<Hit> castRay(std::span<const GeometryInstance> geometryInstances, const Ray& ray,
                           Parts parts) {
  Hit nearest{.distance = miss};
  for (const GeometryInstance& instance : geometryInstances) {
    castAtInstance(instance, ray, parts, nearest);
  }
  if (nearest.distance == miss && parts == Parts::Drawn) {
    return castRay(geometryInstances, ray, Parts::Solid);
  }
  return nearest.distance < miss ? std::optional(nearest) : std::nullopt;
}

std::optional<Vec3> findFloor(std::span<const GeometryInstance> geometryInstances, const Ray& ray) {
  constexpr float steepestFloor = 0.5F;
  constexpr float offTheWall = 0.3F;
  auto hit = castRay(geometryInstances, ray, Parts::Solid);
  if (hit && hit->normal.y < steepestFloor) {
    hit = castRay(geometryInstances, {hit->position + hit->normal * offTheWall, {0, -1, 0}},
                  Parts::Solid);
  }
  return hit ? std::optional(hit->position) : std::nullopt;
}

std::optional<Vec3> crossPlane(const Ray& ray, Vec3 point, Vec3 normal) {
  constexpr float farthest = 30000;
  const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
  return distance > 0 && distance < farthest ? std::optional(ray.at(distance)) : std::nullopt;
}

float distanceAlong(const Ray& ray, Vec3 point, Vec3 direction) {
  const Vec3 across = direction - ray.direction * glm::dot(direction, ray.direction);
  return glm::dot(ray.origin - point, across) / std::max(glm::dot(across, across), 1e-4F);
}

std::optional<Vec3> crossHeight(const Ray& ray, float height) {
  const auto point = crossPlane(ray, {0, height, 0}, {0, 1, 0});
  return point ? std::optional(atHeight(flat(*point), height)) : std::nullopt;
}

}  // namespace throng::inline model
