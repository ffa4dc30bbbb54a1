#include "editor/viewport/size_preview.h"

#include <QPainter>

#include "editor/viewport/pin_art.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/pose_blender.h"

namespace throng::inline editor {

SizePreview::SizePreview() {
  setMinimumSize(560, 340);
  camera_.yaw = 205;
  camera_.pitch = 18;
  const Rig& rig = mannequin()->rig;
  Mix mix;
  mix.add(steadyLocomotion(rig, 0, 0));
  instanceBatches_.matrices.resize(rig.bones.size());
  PoseBlender().pose(rig, mix, instanceBatches_.matrices);
  instanceBatches_.batches = {{mannequin()->skin, 0, {{.outfit = outfitOf(1, "#ffb02e")}}}};
}

void SizePreview::showGeometryInstance(const GeometryInstance& instance) {
  instance_ = instance;
  const Bounds bounds = instance.bounds();
  feet_ = {bounds.high.x + 0.5F, bounds.low.y, bounds.high.z};
  instanceBatches_.batches.front().figures.front().placement = {feet_, 0};
  update();
}

float SizePreview::personHeight() const {
  return mannequin()->rig.height;
}

void SizePreview::prepare(Renderer& renderer) {
  Bounds bounds = instance_.bounds();
  bounds.include(feet_ + Vec3(0.5F, personHeight() + 0.5F, 0.5F));
  camera_.frame(bounds);
  camera_.distance = std::pow(camera_.distance, 1 - closeness_) * std::pow(6.0F, closeness_);
  camera_.pivot = glm::mix(
      feet_ + Vec3(0, 1, 0), camera_.pivot,
      (1 - closeness_) * std::pow(std::min(6 / glm::length(bounds.size()), 1.0F), closeness_));
  renderer.setGeometry(std::array{instance_});
  renderer.setInstances(instanceBatches_);
}

void SizePreview::paintOnTop(QPainter& painter) {
  painter.setFont(font());
  if (const auto head = camera_.project(feet_ + Vec3(0, personHeight(), 0))) {
    paintCaption(painter, "A person", {std::min(head->x(), width() - 40.0), head->y()});
  }
}

void SizePreview::mouseMoveEvent(QMouseEvent* event) {
  const QPointF step = event->position() - std::exchange(lastPixel_, event->position());
  camera_.yaw -= 0.5F * static_cast<float>(step.x());
  camera_.pitch = std::clamp(camera_.pitch + 0.4F * static_cast<float>(step.y()), -10.0F, 85.0F);
  update();
}

void SizePreview::wheelEvent(QWheelEvent* event) {
  closeness_ =
      std::clamp(closeness_ + static_cast<float>(event->angleDelta().y()) / 960, 0.0F, 1.0F);
  update();
}

}  // namespace throng::inline editor
