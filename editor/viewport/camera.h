#pragma once

#include <QPointF>
#include <QSize>
#include <optional>

#include "model/geometry/raycast.h"

namespace throng {

/// A view that looks at a pivot. Pixels are the widget's own, from its top left.
struct Camera {
  static constexpr float nearestFraming = 9;  ///< Metres from what is framed.

  Vec3 pivot{0};
  float distance = 40;
  float yaw = 200;   ///< Degrees. The way that it looks, as for any object.
  float pitch = 38;  ///< Degrees below the horizon.
  QSize size{800, 600};
  bool isOrthographic = false;   ///< Then everything is at the scale of the pivot.
  std::optional<float> ceiling;  ///< All that is higher is left out.
  bool isWide = false;           ///< For the first person, whose own hands must be in view.

  bool operator==(const Camera&) const = default;

  /// The tangent of half the vertical field of view.
  float halfHeight() const;
  Vec3 forward() const;
  Vec3 right() const;
  Vec3 up() const { return glm::cross(right(), forward()); }
  Vec3 eye() const { return pivot - forward() * distance; }

  /// From positions relative to the eye, which stay precise far from the world's origin.
  glm::mat4 viewProjection() const;
  Ray rayThrough(QPointF pixel) const;
  /// Nothing for a point behind the camera.
  std::optional<QPointF> project(Vec3 point) const;
  /// How long a pixel is at a point's depth.
  float metresPerPixel(Vec3 point) const;

  bool isCutAway(Vec3 point) const { return ceiling && point.y > *ceiling; }

  /// Moves, without turning, until the whole box is in view.
  void frame(const Bounds& bounds);
};

}  // namespace throng
