#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// Each click connects the previous destination to a new or an existing one.
class ChainTool : public FloorTool {
 public:
  explicit ChainTool(Session& session) : FloorTool(session, Destination::typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  bool cancel() override { return !std::exchange(last_, {}).empty(); }
  void leave() override { spot_.reset(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;

  Id last_;
};

/// A drag from one pin to another connects them.
class ConnectTool : public FloorTool {
 public:
  explicit ConnectTool(Session& session) : FloorTool(session, Destination::typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override { return !std::exchange(from_, {}).empty(); }
  Overlay overlay(const Camera& camera) const override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  /// Returns the object whose pin is under the cursor, or else the destination whose ring it is in.
  Id targetAt(const Pointer& pointer) const;

  Id from_;
};

/// One click on an object answers a `Pick`.
class PickTool : public Tool {
 public:
  PickTool(Session& session, Pick pick, std::function<void()> finish)
      : session_(session), pick_(std::move(pick)), finish_(std::move(finish)) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& /*pointer*/) override {}
  bool cancel() override { return false; }

 private:
  Session& session_;
  Pick pick_;
  std::function<void()> finish_;
};

}  // namespace throng::inline editor
