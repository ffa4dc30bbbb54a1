#include "model/analysis/forecast.h"

#include "model/analysis/traffic_chain.h"
#include "simcore/base/text.h"
#include "simcore/pack/level_rules.h"

namespace throng::inline model {
namespace {

/// A spawner, or the population manager.
struct Source {
  Index agentList;
  double rate;  ///< Agents spawned per second.
  int most;     ///< The most agents alive at once.
  std::vector<StartPoint> startPoints;
};

Source sourceOf(const Pack& pack, const Spawner& spawner) {
  const float peak = spawner.rateCurve.empty()
                         ? 1
                         : std::ranges::max(spawner.rateCurve, {}, &RatePoint::factor).factor;
  Source source{spawner.agentList.index, spawner.spawnRate * peak, spawner.spawnNum};
  for (const Reference& point : spawner.spawnPoints) {
    const Index stop = findById(pack.destinations, point.id);
    const Destination* own = stop != noIndex ? &pack.destinations[stop] : nullptr;
    if (point.index != noIndex && (own == nullptr || (own->isEnabled && own->allowsSpawning))) {
      source.startPoints.push_back({pack.places[point.index].position, stop,
                                    own != nullptr && spawner.destinations.empty()
                                        ? own->nextDestinations
                                        : spawner.destinations});
    }
  }
  return source;
}

Source sourceOf(const Pack& pack, const PopulationManager& manager) {
  Source source{manager.agentList.index, manager.spawnRate, manager.maxAgents};
  for (Index stop = 0; stop < std::ssize(pack.destinations); ++stop) {
    const Destination& place = pack.destinations[stop];
    if (place.isEnabled && place.allowsSpawning && !place.nextDestinations.empty()) {
      source.startPoints.push_back({place.position, stop, place.nextDestinations});
    }
  }
  return source;
}

bool isBurst(const Spawner& spawner) {
  return !spawner.respawnDeadAgents &&
         static_cast<float>(spawner.spawnNum) < 60 * spawner.spawnRate;
}

/// Adds the source's arrivals per minute to each destination.
void addArrivals(const Pack& pack, TrafficChain& chain, Source source,
                 std::vector<double>& arrivals) {
  for (StartPoint& startPoint : source.startPoints) {
    startPoint.share /= static_cast<float>(source.startPoints.size());
  }
  Lifetime sum{std::vector<double>(arrivals.size())};
  double people = 0;
  for (const AgentListEntry& entry : entriesOf(pack, source.agentList)) {
    const Lifetime life = chain.follow(entry, source.startPoints);
    const double weight = entry.frequency * static_cast<double>(entry.headcount());
    people += weight;
    sum.seconds += weight * life.seconds;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
      sum.visits[index] += weight * life.visits[index];
    }
  }
  if (sum.seconds <= 0) {
    return;
  }
  // Once the source is at its limit, it spawns agents only as fast as they leave.
  const double rate = std::min(source.rate, source.most * people / sum.seconds);
  for (std::size_t index = 0; index < arrivals.size(); ++index) {
    arrivals[index] += 60 * rate * sum.visits[index] / people;
  }
}

std::string perMinute(float people) {
  return formatNumber(people < 10 ? std::round(people * 10.0) / 10 : std::round(people));
}

std::string percent(float share) {
  return formatNumber(std::round(100 * share)) + "%";
}

}  // namespace

Forecast forecastOf(const Pack& pack) {
  TrafficChain chain(pack);
  std::vector<double> arrivals(pack.destinations.size());
  const bool isSteady = !pack.managers.empty() || !std::ranges::all_of(pack.spawners, isBurst);
  for (const Spawner& spawner : pack.spawners) {
    if (!isSteady || !isBurst(spawner)) {
      addArrivals(pack, chain, sourceOf(pack, spawner), arrivals);
    }
  }
  if (!pack.managers.empty()) {
    addArrivals(pack, chain, sourceOf(pack, pack.managers.front()), arrivals);
  }
  Forecast forecast;
  for (Index index = 0; index < std::ssize(arrivals); ++index) {
    const Destination& place = pack.destinations[index];
    const float each = changeoverTime + serviceTime(pack, pack.rigs->of(noIndex), place);
    if (arrivals[index] > 0) {
      forecast[place.id] = {static_cast<float>(arrivals[index]),
                            60 * static_cast<float>(place.capacity) / each,
                            place.queueHead.index != noIndex || chain.isSoleWay(index)};
    }
  }
  return forecast;
}

std::string summaryOf(const DestinationLoad& load) {
  if (load.share() > 1 && !load.isRelied) {
    return "often full";
  }
  return load.turnover > 0 ? percent(load.share()) + " load" : perMinute(load.arrivals) + "/min";
}

std::string describeLoad(const DestinationLoad& load) {
  return "expects " + perMinute(load.arrivals) + " people a minute" +
         (load.turnover > 0 ? ", and can serve " + perMinute(load.turnover) : "");
}

}  // namespace throng::inline model
