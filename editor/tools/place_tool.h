#pragma once

#include "editor/tools/floor_tool.h"
#include "model/edit/setups.h"

namespace throng::inline editor {

/// Each click puts a new object of one type on the floor.
class PlaceTool : public FloorTool {
 public:
  PlaceTool(Session& session, std::string_view typeName)
      : FloorTool(session, typeName), typeName_(typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  /// Returns the object under the cursor, if a spawner could use it as a spawn point.
  Id findSpawnPoint(const Pointer& pointer) const;
  /// Adds a point to the selected player's path. Returns false unless this tool places players and
  /// one is selected.
  bool extendPath(Vec3 spot);
  Id place(Transaction& edit, Vec3 spot, const Id& spawnPoint) const;

  std::string_view typeName_;
};

/// Each click places a set-up, facing the camera.
class SetupTool : public FloorTool {
 public:
  SetupTool(Session& session, const Setup& setup)
      : FloorTool(session, setup.typeName), setup_(setup) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;

 private:
  const Setup& setup_;
};

/// One click gives a spot of the floor to whoever asked for it.
class SpotTool : public FloorTool {
 public:
  SpotTool(Session& session, SpotRequest request)
      : FloorTool(session, Stimulus::typeName), request_(std::move(request)) {}

  QString hint() const override { return request_.hint; }
  void press(const Pointer& pointer) override;
  Overlay overlay(const Camera& camera) const override;

 private:
  SpotRequest request_;
};

}  // namespace throng::inline editor
