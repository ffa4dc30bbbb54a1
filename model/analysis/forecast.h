#pragma once

#include <map>

#include "simcore/pack/pack.h"

namespace throng {

/// What a destination can expect, if nobody is turned away and every rate curve is at its peak.
struct Load {
  float arrivals = 0;     ///< People a minute.
  float turnover = 0;     ///< How many a minute it can serve. 0 with no limit.
  bool isRelied = false;  ///< People queue for it, or have no other way on.

  float share() const { return turnover > 0 ? arrivals / turnover : 0; }
};

/// By id. Those that nobody comes to are left out.
using Forecast = std::map<std::string, Load>;

/// From the spawn rates, the weights and the service times, with no run.
Forecast forecastOf(const Pack& pack);

/// "12/min", or "85% load" where there is a limit.
std::string summaryOf(const Load& load);
/// What follows the destination's name: "expects 12 people a minute".
std::string describeLoad(const Load& load);

}  // namespace throng
