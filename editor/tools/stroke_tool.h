#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// A tool that draws a line on the floor, by one drag or by a click at each corner.
class StrokeTool : public FloorTool {
 public:
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool setKey(int key, bool isDown) override;
  bool cancel() override;
  /// The corners stay, so that the cursor may cross a panel between two clicks.
  void leave() override { spot_.reset(); }

 protected:
  struct Line {
    std::vector<Vec3> corners;
    bool isClosed = false;  ///< It has come back to its first corner, which is not repeated.
  };

  using FloorTool::FloorTool;

  bool isDrawing() const { return !corners_.empty(); }
  /// Returns what would be drawn if the designer finished at the cursor.
  Line lineSoFar(const Camera& camera) const;
  /// Beyond the edge of the floor, it keeps to the height of the last corner.
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  virtual Line lineOfDrag(std::span<const Vec3> stroke, const Camera& camera) const;
  virtual void finish(const Line& line) = 0;

 private:
  void end(const Line& line);

  std::vector<Vec3> corners_;
  std::vector<Vec3> stroke_;  ///< Empty unless the button has been down since the first corner.
};

}  // namespace throng::inline editor
