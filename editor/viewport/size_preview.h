#pragma once

#include <QMouseEvent>

#include "editor/viewport/render_view.h"

namespace throng {

/// A piece of geometry with a person beside it. A drag turns the view, and the wheel closes in on
/// the person.
class SizePreview : public RenderView {
 public:
  SizePreview();

  void showPiece(const Piece& piece);
  float personHeight() const;

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  void mousePressEvent(QMouseEvent* event) override { lastPixel_ = event->position(); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  Piece piece_;
  Troupe troupe_;
  Vec3 feet_{0};
  float closeness_ = 0;  ///< From 0, with all in view, to 1.
  QPointF lastPixel_;
};

}  // namespace throng
