#pragma once

#include "editor/viewport/tool.h"

namespace throng {

/// Drags the selection, as one step to undo. Markers stick to the floor, and boxes keep their
/// height. Destroying the gesture before `commit` puts everything back.
class MoveGesture {
 public:
  /// `grabbed` is a point of the object `lead`, and stays `grip` pixels from the cursor.
  MoveGesture(Session& session, const Id& lead, Vec3 grabbed, QPointF grip);

  void moveTo(const Pointer& pointer);
  void commit() { edit_.commit(); }

 private:
  Vec3 dropToFloor(Vec3 position) const;

  Transaction edit_;
  Vec3 grabbed_;
  QPointF grip_;
  bool followsFloor_;
  std::map<Id, Vec3> starts_;
  std::vector<Piece> floors_;  ///< The geometry that stays put.
};

}  // namespace throng
