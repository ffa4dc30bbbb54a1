#pragma once

#include "editor/viewport/render_view.h"
#include "model/character/character_asset.h"

namespace throng::inline editor {

/// One character on a plinth. Dragging turns it, or moves the socket under the pointer.
class Turntable : public RenderView {
  Q_OBJECT

 public:
  /// Receives the socket's name, and its new position along its bone's axes.
  using SocketMover = std::function<void(const std::string&, Vec3)>;

  Turntable();

  void setSocketMover(SocketMover moveSocket) { moveSocket_ = std::move(moveSocket); }

  /// Any `weights` tint the mesh. `sockets` lists the sockets that can be dragged.
  void showAsset(CharacterAssetPtr asset, std::vector<float> weights,
                 std::vector<RigSocket> sockets);
  /// Shows figures that have been posed already. The first has the sockets. `width` is that of a
  /// row of them, in metres, or 0 for one.
  void showFigures(CharacterAssetPtr asset, InstanceBatches figures, std::vector<RigSocket> sockets,
                   float width = 0);
  void setPlaying(bool isPlaying) { isPlaying_ = isPlaying; }
  /// Returns the socket that is being dragged, where it now is.
  std::optional<RigSocket> draggedSocket() const {
    return dragged_ != noIndex ? std::optional(sockets_[dragged_]) : std::nullopt;
  }
  void showMix(const Mix& mix, bool isPlaying);
  void markBone(Index bone);

  QPointF pixelOf(const RigSocket& socket) const;

 Q_SIGNALS:
  void socketDragged();

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  bool isInMotion() const override { return isPlaying_; }
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void frame(const CharacterAssetPtr& asset, float width);
  void fitDistance(const CharacterAsset& asset);
  void dragSocket(QPointF pixel);

  SocketMover moveSocket_;
  CharacterAssetPtr asset_;
  std::vector<float> weights_;
  std::vector<RigSocket> sockets_;
  InstanceBatches instanceBatches_;
  Index markedBone_ = noIndex;
  Index dragged_ = noIndex;  ///< An index into `sockets_`.
  bool isPlaying_ = false;
  bool showsFigures_ = false;
  float width_ = 0;
  QPointF lastPixel_;
};

/// Returns the outfit in which the character panel shows the mannequin.
Outfit plainOutfit();

}  // namespace throng::inline editor
