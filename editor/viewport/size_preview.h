#pragma once

#include <QMouseEvent>

#include "editor/viewport/render_view.h"

namespace throng::inline editor {

/// Shows a geometry instance with a person beside it. A drag turns the view, and the wheel zooms in
/// on the person.
class SizePreview : public RenderView {
 public:
  SizePreview();

  void showGeometryInstance(const GeometryInstance& instance);
  float personHeight() const;

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  void mousePressEvent(QMouseEvent* event) override { lastPixel_ = event->position(); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  GeometryInstance instance_;
  InstanceBatches instanceBatches_;
  Vec3 feet_{0};
  float closeness_ = 0;  ///< From 0, with everything in view, to 1, close to the person.
  QPointF lastPixel_;
};

}  // namespace throng::inline editor
