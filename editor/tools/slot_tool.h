#pragma once

#include "editor/tools/floor_tool.h"

namespace throng::inline editor {

/// A drag lays out a row of slots. The cursor then sets which way they face, or adds more rows
/// behind, and a click creates them.
class SlotTool : public FloorTool {
 public:
  explicit SlotTool(Session& session) : FloorTool(session, Destination::typeName) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override;
  Overlay overlay(const Camera& camera) const override;

 private:
  struct Place {
    Vec3 floor;
    float height;
    bool leans = false;  ///< It is a standing spot with a wall just behind.
  };

  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  /// Returns the metres from the row to the cursor, positive to the row's right.
  float depth() const;
  Vec2 facing() const;
  /// Returns the floor and seat height for a slot. Any surface at seat height becomes the seat.
  Place placeAt(Vec3 spot) const;
  std::vector<Place> places() const;
  void commit();

  std::optional<Vec3> start_;
  std::optional<Vec3> end_;
  bool isStanding_ = false;
};

}  // namespace throng::inline editor
