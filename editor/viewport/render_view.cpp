#include "editor/viewport/render_view.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLPaintDevice>
#include <QPainter>
#include <QResizeEvent>

namespace throng::inline editor {

RenderView::~RenderView() {
  makeCurrent();
  blitter_.reset();
  doneCurrent();
}

void RenderView::initializeGL() {
  blitter_ = std::make_unique<QOpenGLTextureBlitter>();
  blitter_->create();
}

void RenderView::paintGL() {
  prepare(*renderer_);
  const unsigned texture =
      renderer_->render(camera_, devicePixelRatioF(), isSoftware_ && isInMotion());

  makeCurrent();
  const QSize pixels = size() * devicePixelRatioF();
  context()->functions()->glViewport(0, 0, pixels.width(), pixels.height());
  context()->functions()->glDisable(GL_BLEND);
  blitter_->bind();
  blitter_->blit(texture, QMatrix4x4(), QOpenGLTextureBlitter::OriginBottomLeft);
  blitter_->release();

  // Use a paint device, because what a painter draws on the widget is missing from screenshots.
  QOpenGLPaintDevice device(pixels);
  device.setDevicePixelRatio(devicePixelRatioF());
  QPainter painter(&device);
  paintOnTop(painter);
}

void RenderView::resizeEvent(QResizeEvent* event) {
  camera_.size = event->size();
  QOpenGLWidget::resizeEvent(event);
}

}  // namespace throng::inline editor
