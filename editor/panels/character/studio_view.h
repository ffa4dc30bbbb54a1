#pragma once

#include "editor/preview/build_service.h"
#include "editor/viewport/render_view.h"
#include "editor/viewport/stager.h"

namespace throng {

/// Follows the person of a studio level round it. Dragging turns the camera.
class StudioView : public RenderView {
 public:
  StudioView();

  /// Runs it through once. One with errors shows the first of them.
  void showStudio(CompilationPtr studio);
  void showMoment(double seconds, bool isPlaying);
  void setSkipped(std::uint32_t steps);
  void setFirstPerson(bool isOn);

  /// One for each tick of its round.
  const std::vector<Frame>& frames() const { return frames_; }
  double length() const { return frames_.empty() ? 0 : frames_.back().seconds; }
  /// As it was last drawn.
  const Troupe& troupe() const { return troupe_; }

 protected:
  void prepare(Renderer& renderer) override;
  void paintOnTop(QPainter& painter) override;
  bool isInMotion() const override { return isPlaying_; }
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void aimCamera(const AgentView& person, float ahead);

  CompilationPtr studio_;
  bool isSetCurrent_ = false;
  std::vector<Frame> frames_;
  Stager stager_{2, {}};
  Troupe troupe_;
  QString caption_ = "Setting up…";
  double seconds_ = 0;
  bool isPlaying_ = false;
  bool isFirstPerson_ = false;
  Vec2 orbit_{115, 10};  ///< The camera's yaw and pitch.
  Vec2 gaze_{0, 25};     ///< Likewise in the first person, from the way that it faces.
  float zoom_ = 1.9F;    ///< In heights of the person.
  QPointF lastPixel_;
};

}  // namespace throng
