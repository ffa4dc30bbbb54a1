#pragma once

#include <set>

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// Walks the level as the player. Each step is recorded as a preview input, which replaces the
/// level's own players.
class WalkTool : public FloorTool {
 public:
  /// Puts the camera at a pivot, a distance, a yaw and a pitch.
  using Look = std::function<void(Vec3, float, float, float)>;

  WalkTool(Session& session, Look look);

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool setKey(int key, bool isDown) override;
  /// Ends the walk.
  bool cancel() override;
  void leave() override;
  bool isWalking() const override { return player_.has_value(); }

 private:
  void start(Vec3 spot, float yaw);
  void advance();
  bool entersClosedGate(Vec3 next) const;
  void showView();

  Look look_;
  std::optional<PlayerState> player_;
  double time_ = 0;  ///< The playhead at the player's last step.
  float pitch_ = 5;
  bool isFirstPerson_ = true;
  std::set<int> keysDown_;
  std::optional<QPointF> lastPixel_;
  QPointF pressedAt_;
  QObject listener_;
};

/// Saves the recorded walk as the path of the level's first player, creating one if needed.
Result<Id> saveWalk(Transaction& edit, const PreviewInputs& inputs);

}  // namespace throng::inline editor
