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
  /// Whether the processor does the drawing.
  static bool isSoftware();
  static std::unique_ptr<Renderer> create();

  virtual ~Renderer() = default;

  virtual void setPieces(std::span<const Piece> pieces) = 0;
  virtual void setTroupe(const Troupe& troupe) = 0;
  virtual void setOverlay(Layer layer, const Overlay& overlay) = 0;

  /// Gives an OpenGL texture in the shared context, and leaves no context current. A draft
  /// is quicker, and has jagged edges.
  virtual unsigned render(const Camera& camera, double pixelRatio, bool isDraft) = 0;
};

}  // namespace throng
