#pragma once

#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>

#include "editor/viewport/navigator.h"
#include "editor/viewport/scene.h"
#include "editor/viewport/tool.h"

namespace throng {

/// The 3D view. It shows the scene, and passes the mouse to the navigator or the current tool.
class Viewport : public QOpenGLWidget {
  Q_OBJECT

 public:
  explicit Viewport(Session& session);
  ~Viewport() override;

  Scene& scene() { return scene_; }
  const Camera& camera() const { return camera_; }

  /// The tool must stay alive until another is set. Null is only for a viewport on its way out.
  void setTool(Tool* tool);
  /// Moves the camera to these objects, or with none to the whole level.
  void frame(const Ids& ids);

 protected:
  void initializeGL() override;
  void paintGL() override;
  void resizeEvent(QResizeEvent* event) override;
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  Pointer pointerAt(const QMouseEvent& event);
  /// The level under a pixel, or failing that a point as far off as the camera's pivot.
  Vec3 pointUnder(QPointF pixel) const;
  void paintOnTop(QPainter& painter);

  Session& session_;
  Camera camera_;
  Navigator navigator_{camera_};
  Scene scene_;
  Tool* tool_ = nullptr;
  std::unique_ptr<Renderer> renderer_ = Renderer::create();
  std::unique_ptr<QOpenGLTextureBlitter> blitter_;
};

}  // namespace throng
