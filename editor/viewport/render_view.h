#pragma once

#include <QWidget>

#include "editor/viewport/renderer.h"

namespace throng::inline editor {

/// A widget that owns a renderer and shows its pictures. It is no OpenGL widget, because with one
/// in a window Qt puts the whole window together again for each frame.
class RenderView : public QWidget {
  Q_OBJECT

 public:
  RenderView();

  const Camera& camera() const { return camera_; }

 Q_SIGNALS:
  void frameDrawn();

 protected:
  /// Called before each frame.
  virtual void prepare(Renderer& renderer) = 0;
  virtual void paintOnTop(QPainter& painter) = 0;
  /// Whether the view is animating. If so, software rendering gives up anti-aliasing for speed.
  virtual bool isInMotion() const { return false; }

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

  Camera camera_;

 private:
  bool isSoftware_ = Renderer::isSoftware();
  std::unique_ptr<Renderer> renderer_ = Renderer::create();
  QImage picture_;
};

}  // namespace throng::inline editor
