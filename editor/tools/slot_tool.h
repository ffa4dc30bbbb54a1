#pragma once

#include "editor/tools/floor_tool.h"

namespace throng {

/// A drag lays out a row of slots. Then the cursor shows which way they face, or draws more rows
/// behind, and a click makes them.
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
  };

  std::optional<Vec3> findSpot(const Pointer& pointer) const override;
  /// Metres from the row to the cursor, which are positive to its right.
  float depth() const;
  Vec2 facing() const;
  /// Whatever is at a seat's height under a spot is sat on.
  Place placeAt(Vec3 spot) const;
  std::vector<Place> places() const;
  void commit();

  std::optional<Vec3> start_;
  std::optional<Vec3> end_;
  bool isStanding_ = false;
};

}  // namespace throng
