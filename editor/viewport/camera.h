#pragma once

#include <QPointF>
#include <QSize>
#include <optional>

#include "model/geometry/raycast.h"

namespace throng::inline editor {

/// A camera that looks at a pivot. Pixel coordinates are the widget's, from its top left.
struct Camera {
  static constexpr float nearestFraming = 9;  ///< The least framing distance, in metres.

  Vec3 pivot{0};
  float distance = 40;
  float yaw = 200;   ///< The viewing direction in degrees, as for any object's yaw.
  float pitch = 38;  ///< Degrees below the horizon.
  QSize size{800, 600};
  bool isOrthographic = false;   ///< If set, everything is drawn at the pivot's scale.
  std::optional<float> ceiling;  ///< Everything above this height is hidden.
  bool isWide = false;           ///< A wide lens, so that hands are visible in first person.

  bool operator==(const Camera&) const = default;

  /// Returns the tangent of half the vertical field of view.
  float halfHeight() const;
  Vec3 forward() const;
  Vec3 right() const;
  Vec3 up() const { return glm::cross(right(), forward()); }
  Vec3 eye() const { return pivot - forward() * distance; }

  /// Takes positions relative to the eye, which stay precise far from the world's origin.
  glm::mat4 viewProjection() const;
  Ray rayThrough(QPointF pixel) const;
  /// Returns a point's pixel, or nothing if the point is behind the camera.
  std::optional<QPointF> project(Vec3 point) const;
  /// Returns the size of a pixel at a point's depth.
  float metresPerPixel(Vec3 point) const;

  bool isCutAway(Vec3 point) const { return ceiling && point.y > *ceiling; }

  /// Moves, without turning, until the whole box is in view.
  void frame(const Bounds& bounds, float nearest = nearestFraming);
};

}  // namespace throng::inline editor
