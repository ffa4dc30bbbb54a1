#pragma once

#include <QColor>
#include <vector>

#include <glm/vec4.hpp>

#include "model/geometry/shape.h"

namespace throng {

/// sRGB and opacity, from 0 to 1.
using Rgba = glm::vec4;

inline Rgba toRgba(const QColor& color, float opacity = 1) {
  return {color.redF(), color.greenF(), color.blueF(), opacity};
}

struct Pen {
  Rgba color;
  float width;  ///< Pixels, at any distance.
};

struct OverlayLine {
  Vec3 from;
  Vec3 to;
  Pen pen;
  float arrowSize = 0;  ///< Above 0, only an arrowhead of this many pixels is drawn, at `to`.
};

struct OverlayVertex {
  Vec3 position;
  Rgba color;
};

/// Unlit lines and triangles, drawn over the level and behind whatever stands in front of them.
struct Overlay {
  std::vector<OverlayLine> lines;
  std::vector<OverlayVertex> triangles;

  void addLine(Vec3 from, Vec3 to, Pen pen) { lines.push_back({from, to, pen}); }
  /// A line with an arrowhead partway along, where no marker hides it.
  void addArrow(Vec3 from, Vec3 to, Pen pen);
  void addRing(Vec3 centre, float radius, Pen pen);
  void addDisc(Vec3 centre, float radius, Rgba color);
  void addBox(const Bounds& bounds, const glm::mat4& transform, Pen pen);
  /// Fills the four upright sides of a box.
  void addSides(const Bounds& bounds, const glm::mat4& transform, Rgba color);
};

}  // namespace throng
