#pragma once

#include <span>

#include "model/document/transaction.h"

namespace throng::inline model {

/// Metres between people who stand in line.
constexpr float queueSpacing = 0.8F;

/// Returns spots along a stroke, `queueSpacing` apart. The first is where the stroke first gets
/// `gap` away from `front`.
std::vector<Vec3> spaceEvenly(std::span<const Vec3> stroke, Vec3 front, float gap);

/// Returns `ids`, followed by the queue points of the destinations among them.
Ids withQueues(const Level& level, Ids ids);

/// Adds points to the back of a destination's queue, and returns their ids. A destination with no
/// limit gets a capacity of 1, since otherwise nobody would queue for it.
Ids extendQueue(Transaction& edit, const Id& destination, std::span<const Vec3> spots);

}  // namespace throng::inline model
