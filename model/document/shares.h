#pragma once

#include "model/document/level.h"

namespace throng::inline model {

/// Returns the probability of each item of a weighted list, from 0 to 1, or nothing for any other
/// list. A destination's connections take their targets' weights, unless it has another `choice`.
std::vector<double> sharesOf(const Level& level, const Id& owner, const Field& list,
                             const Value::List& items);

}  // namespace throng::inline model
