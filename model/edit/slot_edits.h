#pragma once

#include "model/document/transaction.h"

namespace throng::inline model {

/// Metres between seats in a row, and between rows.
constexpr float seatSpacing = 0.6F;
constexpr float rowSpacing = 1;

/// Returns spots along a row from `start` toward `end`, and in further rows for `depth` metres. A
/// positive depth is to the row's right.
std::vector<Vec3> seatGrid(Vec3 start, Vec3 end, float depth);

/// Returns a `slots` entry for a spot and a yaw in level space. At a height of 0 it has no clips.
Value slotValue(const Level& level, const Id& destination, Vec3 spot, float yaw, float height);

/// Returns such an entry for leaning on the wall behind the spot.
Value leaningSlotValue(const Level& level, const Id& destination, Vec3 spot, float yaw);

void addSlots(Transaction& edit, const Id& destination, const Value::List& entries);

}  // namespace throng::inline model
