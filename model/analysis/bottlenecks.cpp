#include "model/analysis/bottlenecks.h"

#include <algorithm>
#include <cmath>

namespace throng::inline model {
namespace {

std::vector<double> sumArrivals(const Flows& flows, std::span<const double> passedOn) {
  std::vector<double> arrivals(passedOn.size());
  for (const auto& [ends, flow] : flows) {
    arrivals[ends.second] += flow * (ends.first != noIndex ? passedOn[ends.first] : 1);
  }
  return arrivals;
}

/// Thins the flows again and again, until they settle. `exempt` is taken to have no limit.
std::vector<double> thin(const Flows& flows, std::span<const double> limits,
                         const std::vector<double>& unthinned, Index exempt) {
  constexpr int mostRounds = 200;
  std::vector<double> arrivals = unthinned;
  std::vector<double> passedOn(limits.size(), 1);
  double change = 1;
  for (int round = 0; round < mostRounds && change > 1e-4; ++round) {
    change = 0;
    for (Index index = 0; index < std::ssize(limits); ++index) {
      const bool isLimited = limits[index] > 0 && index != exempt;
      const double leaving = isLimited ? std::min(arrivals[index], limits[index]) : arrivals[index];
      // Half steps keep the flow round a loop from swinging.
      const double step =
          unthinned[index] > 0 ? (leaving / unthinned[index] - passedOn[index]) / 2 : 0;
      passedOn[index] += step;
      change = std::max(change, std::abs(step));
    }
    arrivals = sumArrivals(flows, passedOn);
  }
  return arrivals;
}

}  // namespace

std::vector<double> arrivalsBehindBottlenecks(const Flows& flows, std::span<const double> limits) {
  const std::vector<double> unthinned = sumArrivals(flows, std::vector<double>(limits.size(), 1));
  const std::vector<double> thinned = thin(flows, limits, unthinned, noIndex);
  std::vector<double> arrivals = thinned;
  // In a loop, a bottleneck thins its own arrivals to its limit, which would hide it. Working that
  // out takes a search for each, so in a level with very many the rest keep their first figure.
  int searches = 16;
  for (Index index = 0; index < std::ssize(limits); ++index) {
    if (limits[index] > 0 && unthinned[index] > limits[index] &&
        thinned[index] > 0.98 * limits[index]) {
      arrivals[index] =
          searches-- > 0 ? thin(flows, limits, unthinned, index)[index] : unthinned[index];
    }
  }
  return arrivals;
}

}  // namespace throng::inline model
