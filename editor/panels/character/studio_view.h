#pragma once

#include "editor/preview/build_service.h"
#include "editor/viewport/crowd_renderer.h"
#include "editor/viewport/render_view.h"

namespace throng::inline editor {

/// Follows the agent of a studio level along its route. Dragging turns the camera.
class StudioView : public RenderView {
 public:
  StudioView();

  /// Simulates one lap of the studio. If the level has errors, shows the first one.
  void showStudio(CompilationPtr studio);
  void showMoment(double seconds, bool isPlaying);
  void setSkipped(std::uint32_t steps);
  void setFirstPerson(bool isOn);

  /// Returns one frame for each tick of the lap.
  const std::vector<Frame>& frames() const { return frames_; }
  double length() const { return frames_.empty() ? 0 : frames_.back().seconds; }
  /// Returns the instance batches that were last drawn.
  const InstanceBatches& instanceBatches() const { return instanceBatches_; }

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
  CrowdRenderer crowdRenderer_{2, {}};
  InstanceBatches instanceBatches_;
  QString caption_ = "Setting up…";
  double seconds_ = 0;
  bool isPlaying_ = false;
  bool isFirstPerson_ = false;
  Vec2 orbit_{115, 10};  ///< The camera's yaw and pitch.
  Vec2 gaze_{0, 25};     ///< First-person yaw and pitch, relative to the agent's facing.
  float zoom_ = 1.9F;    ///< The camera's distance, in multiples of the agent's height.
  QPointF lastPixel_;
};

}  // namespace throng::inline editor
