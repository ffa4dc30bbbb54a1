#pragma once

#include <glm/vec4.hpp>

#include "editor/preview/preview.h"

// The simple jointed figure that stands for an agent. resources/shaders/figure.vert bends it.

namespace throng {

struct FigureVertex {
  Vec3 position;  ///< Standing straight, with the feet at the origin and facing +Z.
  Vec3 normal;
  float limb;      ///< 0 for the body; then thigh, shin, upper arm and forearm.
  float material;  ///< Top, bottom, skin, hair or shoe, from 0.
};

struct FigureMesh {
  std::vector<FigureVertex> vertices;
  std::vector<std::uint32_t> indices;
};

FigureMesh buildFigureMesh();

/// One agent, as the renderer draws it. Angles are in radians, and swing a limb forward.
struct Figure {
  glm::vec4 placement;  ///< The feet, then the yaw.
  Vec3 scale;
  float pitch;        ///< About the feet. Positive leans forward.
  float castsShadow;  ///< These two are 1 or 0.
  float isLit;
  glm::vec4 legs;  ///< Left and right hip, then left and right knee.
  glm::vec4 arms;  ///< Left and right shoulder, then left and right elbow.
  Vec3 top;        ///< The colours are sRGB.
  Vec3 bottom;
  Vec3 skin;
  Vec3 hair;
};

std::vector<Figure> poseFigures(const Frame& frame);

}  // namespace throng
