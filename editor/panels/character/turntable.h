#pragma once

#include "editor/viewport/render_view.h"
#include "model/character/actor.h"

namespace throng {

/// One character on a plinth. Dragging turns it, or moves the socket under the pointer.
class Turntable : public RenderView {
 public:
  /// It is given the socket, and its new position along its bone's axes.
  using SocketMover = std::function<void(const std::string&, Vec3)>;

  explicit Turntable(SocketMover moveSocket);

  /// With `weights`, the mesh is tinted by them. `sockets` are those that can be dragged.
  void showActor(ActorPtr actor, std::vector<float> weights, std::vector<Mount> sockets);
  void showMix(const Mix& mix, bool isPlaying);
  void markBone(Index bone);

  QPointF pixelOf(const Mount& socket) const;

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  bool isInMotion() const override { return isPlaying_; }
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void dragSocket(QPointF pixel);

  SocketMover moveSocket_;
  ActorPtr actor_;
  std::vector<float> weights_;
  std::vector<Mount> sockets_;
  Troupe troupe_;
  Index markedBone_ = noIndex;
  Index dragged_ = noIndex;  ///< Among the sockets.
  bool isPlaying_ = false;
  QPointF lastPixel_;
};

}  // namespace throng
