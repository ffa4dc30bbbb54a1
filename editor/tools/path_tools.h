#pragma once

#include "editor/tools/stroke_tool.h"

namespace throng::inline editor {

/// Draws a lane, a route, or a route with a vehicle on it.
class PathTool : public StrokeTool {
 public:
  PathTool(Session& session, std::string_view typeName)
      : StrokeTool(session, typeName), typeName_(typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  Overlay overlay(const Camera& camera) const override;

 private:
  void finish(const Line& line) override;

  std::string_view typeName_;
};

/// Places a person at a post or on a route, or gives one a companion.
class PersonTool : public FloorTool {
 public:
  explicit PersonTool(Session& session);

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override { return std::exchange(post_, std::nullopt).has_value(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  void add(const Value::Map& values);

  std::optional<Vec3> post_;
};

}  // namespace throng::inline editor
