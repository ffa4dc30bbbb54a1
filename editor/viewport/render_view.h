#pragma once

#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>

#include "editor/viewport/renderer.h"

namespace throng::inline editor {

/// A widget that owns a renderer and shows its output.
class RenderView : public QOpenGLWidget {
 public:
  ~RenderView() override;

  const Camera& camera() const { return camera_; }

 protected:
  /// Called before each frame.
  virtual void prepare(Renderer& renderer) = 0;
  virtual void paintOnTop(QPainter& painter) = 0;
  /// Whether the view is animating. If so, software rendering gives up anti-aliasing for speed.
  virtual bool isInMotion() const { return false; }

  void initializeGL() override;
  void paintGL() override;
  void resizeEvent(QResizeEvent* event) override;

  Camera camera_;

 private:
  bool isSoftware_ = Renderer::isSoftware();
  std::unique_ptr<Renderer> renderer_ = Renderer::create();
  std::unique_ptr<QOpenGLTextureBlitter> blitter_;
};

}  // namespace throng::inline editor
