#pragma once

#include "editor/viewport/render_view.h"
#include "model/character/character_asset.h"

namespace throng::inline editor {

/// One character on a plinth. Dragging turns it, or moves the socket under the pointer.
class Turntable : public RenderView {
 public:
  /// Receives the socket's name, and its new position along its bone's axes.
  using SocketMover = std::function<void(const std::string&, Vec3)>;

  explicit Turntable(SocketMover moveSocket);

  /// Any `weights` tint the mesh. `sockets` lists the sockets that can be dragged.
  void showAsset(CharacterAssetPtr asset, std::vector<float> weights,
                 std::vector<RigSocket> sockets);
  void showMix(const Mix& mix, bool isPlaying);
  void markBone(Index bone);

  QPointF pixelOf(const RigSocket& socket) const;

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
  CharacterAssetPtr asset_;
  std::vector<float> weights_;
  std::vector<RigSocket> sockets_;
  InstanceBatches instanceBatches_;
  Index markedBone_ = noIndex;
  Index dragged_ = noIndex;  ///< An index into `sockets_`.
  bool isPlaying_ = false;
  QPointF lastPixel_;
};

}  // namespace throng::inline editor
