#pragma once

#include <optional>

#include "editor/session/session.h"
#include "editor/viewport/tool.h"

namespace throng {

/// A tool that works on a spot of the floor, and marks the one under the cursor.
class FloorTool : public Tool {
 public:
  void move(const Pointer& pointer) override { spot_ = findSpot(pointer); }
  bool cancel() override { return false; }
  void leave() override;
  Overlay overlay(const Camera& camera) const override;

 protected:
  /// It takes the colour of a type.
  FloorTool(Session& session, std::string_view typeName);

  /// On the grid. A level with no geometry has a floor at height 0.
  virtual std::optional<Vec3> findSpot(const Pointer& pointer) const;
  /// The same, but says so when there is none.
  std::optional<Vec3> requireSpot(const Pointer& pointer);
  /// The object whose pin is under the cursor, if it has the role.
  Id pinnedAt(const Pointer& pointer, std::string_view role) const;
  Pen pen(float width = 2) const { return {toRgba(color_), width}; }

  Session& session_;
  std::optional<Vec3> spot_;

 private:
  QColor color_;
};

}  // namespace throng
