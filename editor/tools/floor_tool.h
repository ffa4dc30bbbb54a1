#pragma once

#include <optional>

#include "editor/session/session.h"
#include "editor/viewport/tool.h"

namespace throng::inline editor {

/// A tool that works on a spot of the floor, and marks the one under the cursor.
class FloorTool : public Tool {
 public:
  void move(const Pointer& pointer) override { spot_ = findSpot(pointer); }
  bool cancel() override { return false; }
  void leave() override;
  Overlay overlay(const Camera& camera) const override;

 protected:
  /// The tool draws in the colour of the type `typeName`.
  FloorTool(Session& session, std::string_view typeName);

  /// Returns the snapped floor point under the cursor. With no geometry, the floor is at height 0.
  virtual std::optional<Vec3> findSpot(const Pointer& pointer) const;
  /// Like `findSpot`, but tells the designer when there is no floor.
  std::optional<Vec3> requireSpot(const Pointer& pointer);
  /// Returns the object whose pin is under the cursor if it has the role, or else an empty id.
  Id pinnedAt(const Pointer& pointer, std::string_view role) const;
  /// Selects a new object. Nobody is there before the first step, so this also takes the preview
  /// past that.
  void showAdded(const Id& id);
  Pen pen(float width = 2) const { return {toRgba(color_), width}; }

  Session& session_;
  std::optional<Vec3> spot_;

 private:
  QColor color_;
};

}  // namespace throng::inline editor
