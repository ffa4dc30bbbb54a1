#pragma once

#include <map>
#include <span>
#include <vector>

#include "simcore/base/index.h"

namespace throng::inline model {

/// People a minute from one destination to another. Those who have just appeared are from
/// `noIndex`.
using Flows = std::map<std::pair<Index, Index>, double>;

/// Returns the people a minute who come to each destination, when each passes on no more than its
/// limit. A limit of 0 is none. A bottleneck's own figure is what would come if it kept up.
std::vector<double> arrivalsBehindBottlenecks(const Flows& flows, std::span<const double> limits);

}  // namespace throng::inline model
