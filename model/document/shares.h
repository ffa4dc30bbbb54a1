#pragma once

#include "model/document/level.h"

namespace throng {

/// For each item of a weighted list, its share of the draws, from 0 to 1. Empty for a list of any
/// other kind. A destination's links are weighted by their targets, unless it chooses otherwise.
std::vector<double> sharesOf(const Level& level, const Id& owner, const Field& list,
                             const Value::List& items);

}  // namespace throng
