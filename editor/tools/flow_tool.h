#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// A drag draws a flow line, which counts the people who cross it.
class FlowTool : public FloorTool {
 public:
  explicit FlowTool(Session& session);

  QString hint() const override;
  void press(const Pointer& pointer) override { start_ = requireSpot(pointer); }
  void release(const Pointer& pointer) override;
  bool cancel() override { return std::exchange(start_, std::nullopt).has_value(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;

  std::optional<Vec3> start_;
};

}  // namespace throng::inline editor
