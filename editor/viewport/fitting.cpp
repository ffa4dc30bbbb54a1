#include "editor/viewport/fitting.h"

namespace throng::inline editor {

void fillView(Camera& camera, const Bounds& bounds) {
  constexpr float fill = 0.92F;
  constexpr float leastPitch = 10;
  if (camera.isOrthographic || camera.pitch < leastPitch) {
    camera.frame(bounds);
    return;
  }
  // Each side of the view is pushed in until it touches the box.
  const Vec2 size(camera.size.width(), camera.size.height());
  const Vec2 slope = size / size.y * (fill * camera.halfHeight());
  const Vec3 forward = camera.forward();
  Vec2 low(0);
  Vec2 high(0);
  for (unsigned corner = 0; corner < 8; ++corner) {
    const Vec3 offset = bounds.corner(corner) - bounds.centre();
    const Vec2 aside(glm::dot(offset, camera.right()), glm::dot(offset, camera.up()));
    const Vec2 spread = slope * glm::dot(offset, forward);
    low = glm::min(low, aside + spread);
    high = glm::max(high, aside - spread);
  }
  const Vec2 distances = (high - low) / (2.0F * slope);
  const Vec2 middle = (high + low) / 2.0F;
  const Vec3 shift = camera.right() * middle.x + camera.up() * middle.y;
  // The pivot goes along the line of sight, to the height of the box.
  const float beyond = -shift.y / forward.y;
  camera.pivot = bounds.centre() + shift + forward * beyond;
  camera.distance = std::max({Camera::nearestFraming, distances.x, distances.y}) + beyond;
}

void frameInSight(Camera& camera, const Bounds& bounds,
                  std::span<const GeometryInstance> geometryInstances) {
  constexpr float pitchStep = 10;
  constexpr float steepest = 85;
  camera.frame(bounds);
  if (camera.isOrthographic || camera.ceiling) {
    return;
  }
  const float radius = std::max(glm::distance(bounds.low, bounds.centre()), 1.0F);
  for (Camera tried = camera; tried.pitch <= steepest; tried.pitch += pitchStep) {
    tried.frame(bounds);
    const Vec3 start = tried.pivot - tried.forward() * radius;
    const auto hit =
        castRay(geometryInstances, {start, -tried.forward()}, Parts::SolidFromEitherSide);
    if (!hit || hit->distance > tried.distance - radius) {
      camera = tried;
      return;
    }
  }
}

std::optional<float> ceilingToShow(Vec3 place, const Camera& camera,
                                   std::span<const GeometryInstance> geometryInstances) {
  const Vec3 chest = place + Vec3(0, 1, 0);
  const auto pixel = camera.project(chest);
  const auto hit = pixel ? castRay(geometryInstances, camera.rayThrough(*pixel)) : std::nullopt;
  const bool isCovered = hit && hit->position.y > place.y + headroom;
  return isCovered || camera.isCutAway(chest) ? place.y + headroom : camera.ceiling;
}

std::optional<float> overlook(Camera& camera, std::span<const Vec3> places,
                              std::span<const GeometryInstance> geometryInstances) {
  constexpr float steepPitch = 65;
  const Vec3 margin(6, 0, 6);
  Bounds bounds;
  for (const Vec3 place : places) {
    bounds.include(place - margin);
    bounds.include(place + margin);
  }
  const auto countShown = [&](std::optional<float> ceiling) {
    Camera cut = camera;
    cut.ceiling = ceiling;
    return std::ranges::count_if(places, [&](Vec3 place) {
      return ceilingToShow(place, cut, geometryInstances) == ceiling;
    });
  };
  const auto showsMost = [&] {
    fillView(camera, bounds);
    return 3 * countShown(camera.ceiling) >= 2 * std::ssize(places);
  };
  if (places.empty() || showsMost()) {
    return camera.ceiling;
  }
  camera.pitch = camera.isOrthographic ? camera.pitch : std::max(camera.pitch, steepPitch);
  if (showsMost()) {
    return camera.ceiling;
  }
  // Of floors that show as many places, the highest is taken.
  const auto meritOf = [&](Vec3 place) {
    return std::pair(countShown(place.y + headroom), place.y);
  };
  return std::ranges::max(places, {}, meritOf).y + headroom;
}

}  // namespace throng::inline editor
