#include "model/analysis/forecast.h"

#include <set>

#include "model/analysis/traffic_chain.h"
#include "simcore/base/text.h"
#include "simcore/pack/level_rules.h"
#include "simcore/types/objects/on_start.h"

namespace throng::inline model {
namespace {

/// A spawner, or the population manager.
struct Source {
  Index agentList;
  double rate;  ///< Agents spawned per second.
  float most;   ///< The most agents alive at once.
  std::vector<StartPoint> startPoints;
};

Source sourceOf(const Pack& pack, const Spawner& spawner, float hour) {
  const float peak = spawner.rateCurve.empty()
                         ? 1
                         : std::ranges::max(spawner.rateCurve, {}, &RatePoint::factor).factor;
  Source source{spawner.agentList.index, spawner.spawnRate * peak,
                static_cast<float>(spawner.spawnNum) * spawner.factorAt(hour)};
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

Source sourceOf(const Pack& pack, const PopulationManager& manager, float hour) {
  Source source{manager.agentList.index, manager.spawnRate,
                static_cast<float>(manager.maxAgents) * manager.factorAt(hour)};
  for (Index stop = 0; stop < std::ssize(pack.destinations); ++stop) {
    const Destination& place = pack.destinations[stop];
    if (place.isEnabled && place.allowsSpawning && !place.nextDestinations.empty()) {
      source.startPoints.push_back({place.position, stop, place.nextDestinations});
    }
  }
  return source;
}

Source sourceOfArea(const Pack& pack, Index index, float hour) {
  const Destination& area = pack.destinations[index];
  return {agentListOf(pack, area),
          refillRateOf(area.population),
          static_cast<float>(area.population) * area.factorAt(hour),
          {{area.position, index, area.nextDestinations}}};
}

bool isBurst(const Spawner& spawner) {
  return !spawner.respawnDeadAgents &&
         static_cast<float>(spawner.spawnNum) < 60 * spawner.spawnRate;
}

/// What all the sources send through the level, in a minute.
struct Demand {
  Flows flows;
  std::vector<double> arrivals;
  std::vector<double> reservedSeconds;
  std::vector<std::map<Index, double>> byArchetype;
};

void addParty(std::map<Index, double>& counts, const AgentListEntry& party, double people) {
  const double each = people / static_cast<double>(party.headcount());
  counts[party.archetype.index] += each;
  for (const Reference& member : party.groupMembers) {
    counts[member.index] += each;
  }
}

void addDemand(const Pack& pack, TrafficChain& chain, Source source, Demand& demand) {
  for (StartPoint& startPoint : source.startPoints) {
    startPoint.share /= static_cast<float>(source.startPoints.size());
  }
  std::vector<std::tuple<double, Lifetime, const AgentListEntry*>> lives;
  double people = 0;
  double seconds = 0;
  for (const AgentListEntry& entry : entriesOf(pack, source.agentList)) {
    const double weight = entry.frequency * static_cast<double>(entry.headcount());
    lives.emplace_back(weight, chain.follow(entry, source.startPoints), &entry);
    people += weight;
    seconds += weight * std::get<Lifetime>(lives.back()).seconds;
  }
  if (seconds <= 0) {
    return;
  }
  // Once the source is at its limit, it spawns agents only as fast as they leave.
  const double rate = std::min(source.rate, source.most * people / seconds);
  for (const auto& [weight, life, party] : lives) {
    const double perMinute = 60 * rate * weight / people;
    for (const auto& [ends, count] : life.trips) {
      demand.flows[ends] += perMinute * count;
      demand.arrivals[ends.second] += perMinute * count;
      addParty(demand.byArchetype[ends.second], *party, perMinute * count);
    }
    for (const StartPoint& start : source.startPoints) {
      if (start.stop != noIndex) {
        addParty(demand.byArchetype[start.stop], *party, perMinute * start.share);
      }
    }
    for (std::size_t index = 0; index < life.reservedSeconds.size(); ++index) {
      demand.reservedSeconds[index] += perMinute * life.reservedSeconds[index];
    }
  }
}

/// Returns the manager whose settings the population has once the level has started, or null. Where
/// none starts by itself or at once, it is the first that the script can start.
const PopulationManager* runningManagerOf(const Pack& pack) {
  const PopulationManager* running = nullptr;
  for (const PopulationManager& manager : pack.managers) {
    running = manager.autoStart ? &manager : running;
  }
  for (const ScriptNode& node : pack.nodes) {
    for (const Wire& wire : node.wires) {
      const auto* manager = pack.nodes[wire.target].as<PopulationManager>();
      if (manager != nullptr && wire.input == "start" &&
          (running == nullptr || node.as<OnStart>() != nullptr)) {
        running = manager;
      }
    }
  }
  return running;
}

Demand demandOf(const Pack& pack, TrafficChain& chain, float hour) {
  chain.setHour(hour);
  Demand demand;
  demand.arrivals.resize(pack.destinations.size());
  demand.reservedSeconds.resize(pack.destinations.size());
  demand.byArchetype.resize(pack.destinations.size());
  const PopulationManager* manager = runningManagerOf(pack);
  const bool isSteady = manager != nullptr || !std::ranges::all_of(pack.spawners, isBurst);
  for (const Spawner& spawner : pack.spawners) {
    if (!isSteady || !isBurst(spawner)) {
      addDemand(pack, chain, sourceOf(pack, spawner, hour), demand);
    }
  }
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    if (const Destination& area = pack.destinations[index]; area.population > 0 && area.isEnabled) {
      addDemand(pack, chain, sourceOfArea(pack, index, hour), demand);
    }
  }
  if (manager != nullptr) {
    addDemand(pack, chain, sourceOf(pack, *manager, hour), demand);
  }
  return demand;
}

int queueLengthOf(const Pack& pack, const Destination& destination) {
  std::set<Index> seen;
  int length = 0;
  for (Index point = destination.queueHead.index; point != noIndex && seen.insert(point).second;
       point = pack.queuePoints[point].nextQueuePosition.index) {
    length += pack.queuePoints[point].isEnabled ? 1 : 0;
  }
  return length;
}

/// `walk` is the mean seconds from reserving room to getting there.
DestinationLoad supplyOf(const Pack& pack, const Destination& place, float walk) {
  const float stay = serviceTime(pack, pack.rigs->of(noIndex), place);
  const auto capacity = static_cast<float>(place.capacity);
  const float best = 60 * capacity / (changeoverTime + stay);
  // Someone on the way holds a place, or one in the queue. The walk includes the changeover.
  const float room = capacity + static_cast<float>(queueLengthOf(pack, place));
  return {.turnover = std::min(best, 60 * room / (std::max(walk, changeoverTime) + stay)),
          .turnoverWithoutWalk = best,
          .walk = walk};
}

void addUsers(const Pack& pack, const Demand& demand, PlaceUsers& users) {
  for (std::size_t index = 0; index < pack.destinations.size(); ++index) {
    for (const auto& [archetype, people] : demand.byArchetype[index]) {
      if (people > 0 && archetype != noIndex) {
        users[pack.destinations[index].id][archetype] += static_cast<float>(people);
      }
    }
  }
}

void turnCountsIntoShares(PlaceUsers& users) {
  for (auto& [place, archetypes] : users) {
    float all = 0;
    for (const auto& [archetype, people] : archetypes) {
      all += people;
    }
    for (auto& [archetype, people] : archetypes) {
      people /= all;
    }
  }
}

std::string perMinute(float people) {
  return formatNumber(people < 10 ? std::round(people * 10.0) / 10 : std::round(people));
}

std::string percent(float share) {
  return formatNumber(std::round(100 * share)) + "%";
}

Forecast forecastFrom(const Pack& pack, TrafficChain& chain, const Demand& demand) {
  std::vector<DestinationLoad> loads;
  std::vector<double> limits;
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    const Destination& place = pack.destinations[index];
    const double walk = demand.reservedSeconds[index] / std::max(demand.arrivals[index], 1e-12);
    DestinationLoad& load = loads.emplace_back(supplyOf(pack, place, static_cast<float>(walk)));
    load.isRelied = place.queueHead.index != noIndex || chain.isSoleWay(index);
    limits.push_back(load.isRelied ? load.turnover : 0);
  }
  const std::vector<double> arrivals = arrivalsBehindBottlenecks(demand.flows, limits);
  Forecast forecast;
  for (std::size_t index = 0; index < loads.size(); ++index) {
    if (arrivals[index] > 0) {
      loads[index].arrivals = static_cast<float>(arrivals[index]);
      forecast[pack.destinations[index].id] = loads[index];
    }
  }
  return forecast;
}

/// Returns the hours at which some curve bends, or with no curves, the starting hour.
std::set<float> turningHoursOf(const Pack& pack) {
  std::set<float> hours;
  const auto add = [&](const ByHour& curve) {
    std::ranges::transform(curve.byHour, std::inserter(hours, hours.end()), &HourPoint::hour);
  };
  std::ranges::for_each(pack.spawners, add);
  std::ranges::for_each(pack.managers, add);
  std::ranges::for_each(pack.destinations, add);
  return hours.empty() ? std::set{pack.settings.startHour} : hours;
}

}  // namespace

Forecast forecastOf(const Pack& pack, PlaceUsers* users) {
  const auto strainOf = [](const DestinationLoad& load) {
    return std::tuple(load.isRelied && load.share() > 1, load.share(), load.arrivals);
  };
  TrafficChain chain(pack);
  Forecast busiest;
  for (const float hour : turningHoursOf(pack)) {
    const Demand demand = demandOf(pack, chain, hour);
    if (users != nullptr) {
      addUsers(pack, demand, *users);
    }
    for (const auto& [id, load] : forecastFrom(pack, chain, demand)) {
      DestinationLoad& kept = busiest.try_emplace(id, load).first->second;
      kept = std::ranges::max(kept, load, {}, strainOf);
    }
  }
  if (users != nullptr) {
    turnCountsIntoShares(*users);
  }
  return busiest;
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
