#pragma once

#include "editor/viewport/tool.h"

namespace throng {

/// Each click puts a new object of one type on the floor.
class PlaceTool : public Tool {
 public:
  PlaceTool(Session& session, std::string_view typeName) : session_(session), typeName_(typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  bool cancel() override;
  Overlay overlay() const override;

 private:
  std::optional<Vec3> findSpot(const Pointer& pointer) const;
  /// The object under the cursor, when a spawner could use it.
  Id findSpawnPoint(const Pointer& pointer) const;
  /// False unless this tool places players, and one is selected.
  bool extendPath(Vec3 spot);
  Id place(Transaction& edit, Vec3 spot, const Id& spawnPoint) const;

  Session& session_;
  std::string_view typeName_;
  std::optional<Vec3> spot_;
};

}  // namespace throng
