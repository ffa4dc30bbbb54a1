#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// A stroke becomes evenly spaced queue points, and a click adds one. They go to the destination
/// or the queue that the stroke starts on, or else to the selected destination, or the nearest.
class QueueTool : public FloorTool {
 public:
  explicit QueueTool(Session& session) : FloorTool(session, QueuePoint::typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override;
  Overlay overlay(const Camera& camera) const override;

 private:
  Id findOwner(const Pointer& pointer, Vec3 spot) const;
  /// Returns the destination or queue point that the new points line up behind.
  Id tail() const;
  std::vector<Vec3> spots() const;

  Id owner_;
  /// Whether the stroke starts at the destination, replacing its queue.
  bool isReplacing_ = false;
  QPointF pressedAt_;
  std::vector<Vec3> stroke_;
};

}  // namespace throng::inline editor
