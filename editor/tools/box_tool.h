#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// Drags out the base of a block or a volume, and then its height. A click places one of the
/// default size.
class BoxTool : public FloorTool {
 public:
  /// Makes volumes if `form` is empty.
  BoxTool(Session& session, std::optional<Block::Form> form)
      : FloorTool(session, form ? Block::typeName : Volume::typeName), form_(form) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override { return std::exchange(stage_, Stage::Idle) != Stage::Idle; }
  Overlay overlay(const Camera& camera) const override;

 private:
  enum class Stage { Idle, Base, Height };

  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  bool slopes() const { return form_ == Block::Form::Ramp || form_ == Block::Form::Stairs; }
  Block draft() const;
  /// Turns a ramp or stairs toward a higher floor that it touches or nearly touches, and fits it to
  /// that floor. Returns false if there is none.
  bool leanOnNeighbor();
  void finish();

  std::optional<Block::Form> form_;
  Stage stage_ = Stage::Idle;
  bool isGround_ = false;  ///< Whether the drag began over no floor, so the box becomes one.
  Vec3 start_{0};
  Vec3 end_{0};
  float yaw_ = 0;
  float height_ = 0;
  float heightOffset_ = 0;  ///< The height minus the height that the cursor points at.
};

}  // namespace throng::inline editor
