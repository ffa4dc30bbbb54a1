#pragma once

#include <QImage>

#include "editor/viewport/camera.h"
#include "editor/viewport/figure.h"
#include "editor/viewport/overlay.h"

namespace throng::inline editor {

/// Draws meshes, instances and overlay shapes. Only its implementation knows the 3D library.
class Renderer {
 public:
  /// Overlay layers, in drawing order. Each is replaced separately.
  enum class Layer { Ground, Live, Markers, Tool };

  /// Call before the application object is made.
  static void prepare();
  /// Returns the reason that this machine cannot render, or an empty string if it can.
  static QString unsupportedReason();
  /// Whether OpenGL renders on the CPU.
  static bool isSoftware();
  static std::unique_ptr<Renderer> create();

  virtual ~Renderer() = default;

  virtual void setGeometry(std::span<const GeometryInstance> geometryInstances) = 0;
  virtual void setInstances(const InstanceBatches& instanceBatches) = 0;
  virtual void setOverlay(Layer layer, const Overlay& overlay) = 0;
  /// Sets the time of day that lights the scene, or none for an even afternoon.
  virtual void setHour(std::optional<float> hour) = 0;

  /// A draft is quicker, and has no anti-aliasing.
  virtual QImage render(const Camera& camera, double pixelRatio, bool isDraft) = 0;
};

}  // namespace throng::inline editor
