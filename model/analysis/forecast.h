#pragma once

#include <map>

#include "simcore/pack/pack.h"

namespace throng::inline model {

/// A destination's expected load, when every rate curve is at its peak.
struct DestinationLoad {
  float arrivals = 0;             ///< People a minute.
  float turnover = 0;             ///< People it can serve a minute, or 0 with no limit.
  bool isRelied = false;          ///< Whether people queue for it, or have no other way on.
  float turnoverWithoutWalk = 0;  ///< What it could serve, if nobody held its room while walking.
  float walk = 0;                 ///< The mean seconds for which they do.

  float share() const { return turnover > 0 ? arrivals / turnover : 0; }
};

/// Loads by destination id. Destinations with no arrivals are left out.
using Forecast = std::map<std::string, DestinationLoad>;

/// By destination id, the share of its people that each archetype makes up. Those who start there
/// count too. An archetype is given by its index in the pack.
using PlaceUsers = std::map<std::string, std::map<Index, float>>;

/// Estimates the loads from the spawn rates, weights and service times, without simulating.
Forecast forecastOf(const Pack& pack, PlaceUsers* users = nullptr);

/// Returns text such as "12/min", or "85% load" if the destination has a limit.
std::string summaryOf(const DestinationLoad& load);
/// Returns the text that follows the destination's name: "expects 12 people a minute".
std::string describeLoad(const DestinationLoad& load);

}  // namespace throng::inline model
