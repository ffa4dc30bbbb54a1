#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// Two clicks, or a drag, make a `Link` from one spot of floor to another.
class LinkTool : public FloorTool {
 public:
  explicit LinkTool(Session& session) : FloorTool(session, Link::typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override { return std::exchange(start_, std::nullopt).has_value(); }
  void leave() override { spot_.reset(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  std::optional<Vec3> start_;
};

}  // namespace throng::inline editor
