#pragma once

#include <QColor>
#include <span>
#include <vector>

#include <glm/vec4.hpp>

#include "model/geometry/shape.h"

namespace throng::inline editor {

/// sRGB and opacity, from 0 to 1.
using Rgba = glm::vec4;

inline Rgba toRgba(const QColor& color, float opacity = 1) {
  return {color.redF(), color.greenF(), color.blueF(), opacity};
}

struct Pen {
  Rgba color;
  float width;  ///< Pixels, at any distance.

  bool operator==(const Pen&) const = default;
};

struct OverlayLine {
  Vec3 from;
  Vec3 to;
  Pen pen;
  /// If not 0, only a mark of this many pixels is drawn, at `to`: an arrowhead if positive, or a
  /// square if negative.
  float arrowSize = 0;

  bool operator==(const OverlayLine&) const = default;
};

struct OverlayLabel {
  Vec3 position;
  QString text;
};

struct OverlayVertex {
  Vec3 position;
  Rgba color;
};

/// Unlit lines and triangles, drawn over the level and behind whatever stands in front of them.
struct Overlay {
  std::vector<OverlayLine> lines;
  std::vector<OverlayVertex> triangles;
  std::vector<OverlayLabel> labels;  ///< The viewport paints these.

  void addLine(Vec3 from, Vec3 to, Pen pen) { lines.push_back({from, to, pen}); }
  /// Adds a line with an arrowhead partway along, where no marker hides it.
  void addArrow(Vec3 from, Vec3 to, Pen pen);
  /// Adds such an arrow along a polyline, and returns the arrowhead's position.
  Vec3 addArrow(std::span<const Vec3> corners, Pen pen);
  /// Adds a square `pixels` wide, with a dark edge.
  void addSquare(Vec3 centre, float pixels, Rgba color);
  void addRing(Vec3 centre, float radius, Pen pen);
  void addDisc(Vec3 centre, float radius, Rgba color);
  void addBox(const Bounds& bounds, const glm::mat4& transform, Pen pen);
};

}  // namespace throng::inline editor
