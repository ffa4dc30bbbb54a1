#pragma once

#include "editor/viewport/camera.h"
#include "editor/viewport/figure.h"
#include "editor/viewport/overlay.h"

namespace throng {

/// Draws meshes, instances and overlay shapes. Only its implementation knows the 3D library.
class Renderer {
 public:
  /// Each is replaced on its own, and they are drawn in this order.
  enum class Layer { Ground, Live, Markers, Tool };

  /// Call before the application object is made.
  static void prepare();
  /// Why this machine cannot draw, or no text when it can.
  static QString findObstacle();
  static std::unique_ptr<Renderer> create();

  virtual ~Renderer() = default;

  virtual void setPieces(std::span<const Piece> pieces) = 0;
  virtual void setFigures(std::span<const Figure> figures) = 0;
  virtual void setOverlay(Layer layer, const Overlay& overlay) = 0;

  /// Gives an OpenGL texture in the shared context, and leaves no context current.
  virtual unsigned render(const Camera& camera, double pixelRatio) = 0;
};

}  // namespace throng
