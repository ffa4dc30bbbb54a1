#pragma once

#include "editor/viewport/navigator.h"
#include "editor/viewport/render_view.h"
#include "editor/viewport/scene.h"
#include "editor/viewport/tool.h"

namespace throng::inline editor {

/// The 3D view. It shows the scene, and passes the mouse to the navigator or the current tool.
class Viewport : public RenderView {
  Q_OBJECT

 public:
  enum class View { Perspective, Top, Front, Side };

  explicit Viewport(Session& session);

  Scene& scene() { return scene_; }

  /// The tool must stay alive until another is set. Pass null only when the viewport is closing.
  void setTool(Tool* tool);
  void useToolAt(QPointF pixel);
  /// Moves the camera to these objects, or to the whole level if `ids` is empty.
  void frame(const Ids& ids);

  View view() const;
  void setView(View view);
  /// Looks at `pivot` from `distance` away, in perspective.
  void lookAt(Vec3 pivot, float distance, float yaw, float pitch);
  void setCamera(const Camera& camera);
  void setWide(bool isWide) { camera_.isWide = isWide; }
  void setCeiling(std::optional<float> height);
  Snap& snap() { return snap_; }
  /// Returns the floor point under the cursor, or at the view's centre if the cursor is outside.
  std::optional<Vec3> floorAtCursor() const;

 Q_SIGNALS:
  void viewChanged();
  void toolUsed();
  /// Emitted after `useToolAt`.
  void dropped();

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  bool isInMotion() const override { return session_.preview().isPlaying(); }

  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  Pointer pointerAt(const QMouseEvent& event);
  /// Returns the geometry's point under a pixel, or else a point at the camera pivot's depth.
  Vec3 pointUnder(QPointF pixel) const;

  void requestMenu(const QMouseEvent& event);

  Session& session_;
  Navigator navigator_{camera_};
  Scene scene_;
  Tool* tool_ = nullptr;
  Overlay toolOverlay_;
  Snap snap_;
  Vec2 perspectiveAngles_{camera_.yaw, camera_.pitch};
  std::optional<QPointF> cursor_;
};

}  // namespace throng::inline editor
