#pragma once

#include "editor/tools/floor_tool.h"
#include "model/edit/setups.h"

namespace throng {

/// Each click puts a new object of one type on the floor.
class PlaceTool : public FloorTool {
 public:
  PlaceTool(Session& session, std::string_view typeName)
      : FloorTool(session, typeName), typeName_(typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  /// The object under the cursor, when a spawner could use it.
  Id findSpawnPoint(const Pointer& pointer) const;
  /// False unless this tool places players, and one is selected.
  bool extendPath(Vec3 spot);
  Id place(Transaction& edit, Vec3 spot, const Id& spawnPoint) const;

  std::string_view typeName_;
};

/// Each click puts down a set-up, which faces the camera.
class SetupTool : public FloorTool {
 public:
  SetupTool(Session& session, const Setup& setup)
      : FloorTool(session, setup.typeName), setup_(setup) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;

 private:
  const Setup& setup_;
};

}  // namespace throng
