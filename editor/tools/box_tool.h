#pragma once

#include "editor/tools/floor_tool.h"

namespace throng {

/// Drags out the base of a block or a volume, and then raises it. A click puts down one of the
/// usual size.
class BoxTool : public FloorTool {
 public:
  /// With no form, it makes volumes.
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
  /// Turns a slope toward a higher floor that it touches or nearly does, and makes it meet that.
  bool leanOnNeighbor();
  void finish();

  std::optional<Block::Form> form_;
  Stage stage_ = Stage::Idle;
  bool isGround_ = false;  ///< There was no floor where it started, so it is to be one.
  Vec3 start_{0};
  Vec3 end_{0};
  float yaw_ = 0;
  float height_ = 0;
  float heightOffset_ = 0;  ///< From where the cursor points to the height.
};

}  // namespace throng
