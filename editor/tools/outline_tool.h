#pragma once

#include "editor/tools/stroke_tool.h"

namespace throng::inline editor {

/// Draws an area, or ground that is closed. A straight drag gives a rectangle, a curved one gives
/// its own shape, and clicks give corners.
class OutlineTool : public StrokeTool {
 public:
  OutlineTool(Session& session, std::string_view typeName)
      : StrokeTool(session, typeName), typeName_(typeName) {}

  QString hint() const override;
  Overlay overlay(const Camera& camera) const override;

 private:
  Line lineOfDrag(std::span<const Vec3> stroke, const Camera& camera) const override;
  void finish(const Line& line) override;

  std::string_view typeName_;
};

}  // namespace throng::inline editor
