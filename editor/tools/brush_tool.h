#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// Paints an area, or ground that is not walkable. A stroke that touches the selected one adds to
/// its outline, or takes from it while Shift is down.
class BrushTool : public FloorTool {
 public:
  BrushTool(Session& session, std::string_view typeName);

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool setKey(int key, bool isDown) override;
  bool cancel() override { return !std::exchange(stroke_, {}).empty(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  /// Returns the selected object if this brush paints its kind, or else an empty id.
  Id paintedObject() const;
  /// Returns false if the stroke does not touch that object.
  bool repaint(const Id& id, bool erases);

  bool paintsArea_;
  float radius_;
  std::vector<Vec3> stroke_;
};

}  // namespace throng::inline editor
