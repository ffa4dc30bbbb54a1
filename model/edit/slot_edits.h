#pragma once

#include "model/document/transaction.h"

namespace throng {

/// Metres between seats in a row, and between rows.
constexpr float seatSpacing = 0.6F;
constexpr float rowSpacing = 1;

/// Spots along a row from `start` toward `end`, and in rows behind it for `depth` metres, which is
/// to the row's right when positive.
std::vector<Vec3> seatGrid(Vec3 start, Vec3 end, float depth);

/// An entry of `slots`, for a spot and a yaw in the level. At a height of 0 it has no clips.
Value slotValue(const Level& level, const Id& destination, Vec3 spot, float yaw, float height);

void addSlots(Transaction& edit, const Id& destination, const Value::List& entries);

}  // namespace throng
