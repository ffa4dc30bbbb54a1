#include "editor/viewport/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

/// The depth of an orthographic view in metres, both in front of and behind the pivot.
constexpr float orthographicDepth = 2000;

float aspectOf(QSize size) {
  return static_cast<float>(size.width()) / static_cast<float>(std::max(size.height(), 1));
}

}  // namespace

float Camera::halfHeight() const {
  return isWide ? 0.8F : 0.38F;
}

Vec3 Camera::forward() const {
  const Vec2 tilt = directionOfYaw(pitch);
  return atHeight(directionOfYaw(yaw) * tilt.y, -tilt.x);
}

Vec3 Camera::right() const {
  return atHeight(perpendicular(directionOfYaw(yaw)), 0);
}

glm::mat4 Camera::viewProjection() const {
  const glm::mat4 view = glm::lookAt(Vec3(0), forward(), up());
  if (isOrthographic) {
    const Vec2 half = Vec2(aspectOf(size), 1) * (halfHeight() * distance);
    return glm::ortho(-half.x, half.x, -half.y, half.y, distance - orthographicDepth,
                      distance + orthographicDepth) *
           view;
  }
  const float nearest = std::clamp(distance / 100, 0.05F, 5.0F);
  return glm::perspective(2 * std::atan(halfHeight()), aspectOf(size), nearest, nearest * 40000) *
         view;
}

Ray Camera::rayThrough(QPointF pixel) const {
  const Vec2 fromCentre(pixel.x() - size.width() / 2.0, size.height() / 2.0 - pixel.y());
  const Vec2 slope = fromCentre * (2 * halfHeight() / static_cast<float>(size.height()));
  const Vec3 aside = right() * slope.x + up() * slope.y;
  Ray ray = isOrthographic
                ? Ray{pivot + aside * distance - forward() * orthographicDepth, forward()}
                : Ray{eye(), glm::normalize(forward() + aside)};
  ray.ceiling = ceiling.value_or(ray.ceiling);
  return ray;
}

std::optional<QPointF> Camera::project(Vec3 point) const {
  const float scale = metresPerPixel(point);
  if (scale < 1e-5F) {
    return std::nullopt;
  }
  const Vec3 offset = (point - eye()) / scale;
  return QPointF(size.width() / 2.0 + glm::dot(offset, right()),
                 size.height() / 2.0 - glm::dot(offset, up()));
}

float Camera::metresPerPixel(Vec3 point) const {
  const float depth = isOrthographic ? distance : glm::dot(point - eye(), forward());
  return depth * 2 * halfHeight() / static_cast<float>(size.height());
}

void Camera::frame(const Bounds& bounds, float nearest) {
  pivot = bounds.centre();
  distance = nearest;
  for (unsigned corner = 0; corner < 8; ++corner) {
    const Vec3 offset = bounds.corner(corner) - pivot;
    const float reach = std::max(std::abs(glm::dot(offset, right())) / aspectOf(size),
                                 std::abs(glm::dot(offset, up())));
    distance =
        std::max(distance, isOrthographic ? 1.1F * reach / halfHeight()
                                          : reach / halfHeight() - glm::dot(offset, forward()));
  }
}

}  // namespace throng::inline editor
