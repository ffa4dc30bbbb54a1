#include "model/analysis/traffic_chain.h"

#include "model/geometry/preview_path.h"
#include "simcore/pack/level_rules.h"

namespace throng::inline model {

using Rule = Destination::Choice;

TrafficChain::TrafficChain(const Pack& pack)
    : pack_(pack),
      linkLanes_(linkLanesOf(*pack.navMesh, pack.links)),
      reachability_(pack.navMesh->graph(), linkLanes_),
      isSoleWay_(pack.destinations.size()) {
  for (const Destination& destination : pack.destinations) {
    grounds_.push_back(pack.navMesh->snapMarker(destination.position));
  }
}

Lifetime TrafficChain::follow(const AgentListEntry& party,
                              std::span<const StartPoint> startPoints) {
  party_ = &party;
  pace_ = 20;
  for (const Index member : party.archetypes()) {
    pace_ = std::clamp(pack_.archetypes[member].maxWalkingSpeed, 0.05F, pace_);
  }
  legs_.clear();
  legNumbers_.clear();
  std::vector<double> next;
  const auto spread = [&](const std::vector<Hop>& hops, double share) {
    next.resize(legs_.size());
    for (const Hop& hop : hops) {
      next[hop.leg] += share * hop.chance;
    }
  };
  for (const StartPoint& startPoint : startPoints) {
    spread(hopsFrom(startPoint, noIndex), startPoint.share);
  }
  std::vector<double> walks;  // The expected number, of each leg.
  std::vector<double> firstWalks = next;
  constexpr std::size_t mostWork = 200000;
  for (std::size_t work = 0; !next.empty() && work < mostWork; work += legs_.size() + 100) {
    const std::vector<double> shares = std::exchange(next, {});
    walks.resize(shares.size());
    for (Index leg = 0; leg < std::ssize(shares); ++leg) {
      if (shares[leg] > 1e-9) {
        walks[leg] += shares[leg];
        spread(hopsAfter(leg), shares[leg]);
      }
    }
  }
  firstWalks.resize(walks.size());
  Lifetime life{.reservedSeconds = std::vector<double>(pack_.destinations.size())};
  for (std::size_t index = 0; index < walks.size(); ++index) {
    const Leg& leg = legs_[index];
    life.trips[{leg.from, leg.to}] += walks[index] - firstWalks[index];
    life.trips[{noIndex, leg.to}] += firstWalks[index];
    life.reservedSeconds[leg.to] += walks[index] * leg.reservedSeconds;
    life.seconds += walks[index] * leg.seconds;
  }
  return life;
}

void TrafficChain::setHour(float hour) {
  hour_ = hour;
  isSoleWay_.assign(isSoleWay_.size(), false);
}

bool TrafficChain::isEligible(const NavPoint& from, Index destination) const {
  const Destination& place = pack_.destinations[destination];
  return place.isEnabled && place.factorAt(hour_) > 0 &&
         reachability_.connects(from, grounds_[destination]) &&
         (place.capacity == 0 || place.groupsMayQueue || place.capacity >= party_->headcount()) &&
         std::ranges::all_of(party_->archetypes(),
                             [&](Index member) { return admits(pack_.archetypes, place, member); });
}

/// Returns a destination's weight. Waits even out when each is weighted by its service rate.
double TrafficChain::weightOf(Rule rule, Index destination) const {
  const Destination& place = pack_.destinations[destination];
  if (rule == Rule::Weighted) {
    return place.frequency * place.factorAt(hour_);
  }
  return place.capacity / (changeoverTime + serviceTime(pack_, pack_.rigs->of(noIndex), place));
}

float TrafficChain::metresBetween(Vec3 from, Index to) {
  // Finding every path in a large level would delay each edit.
  constexpr std::size_t mostTraced = 100;
  const Vec3 end = pack_.destinations[to].position;
  if (pack_.destinations.size() > mostTraced) {
    return 1.1F * glm::distance(from, end);
  }
  const auto [known, isNew] = metres_.try_emplace({{from.x, from.y, from.z}, to});
  if (isNew) {
    for (const Vec3 corner : findPreviewPath(*pack_.navMesh, linkLanes_, from, end).corners) {
      known->second += glm::distance(std::exchange(from, corner), corner);
    }
  }
  return known->second;
}

Index TrafficChain::legOf(const StartPoint& from, Index to) {
  const auto fresh = static_cast<Index>(legs_.size());
  const Index leg =
      from.stop == noIndex ? fresh : legNumbers_.try_emplace({from.stop, to}, fresh).first->second;
  if (leg == fresh) {
    const Destination& place = pack_.destinations[to];
    const Rig& rig = *pack_.animSets[party_->archetype.index].rig;
    const float stay = place.killWhenReached ? 0 : serviceTime(pack_, rig, place);
    const float metres = metresBetween(from.position, to);
    const float reserved =
        place.reserveDistance > 0 ? std::min(metres, place.reserveDistance) : metres;
    legs_.push_back({from.stop, to, metres / pace_ + stay + 0.1F, reserved / pace_});
  }
  return leg;
}

std::vector<TrafficChain::Hop> TrafficChain::hopsFrom(const StartPoint& from, Index before) {
  const Rule rule = from.stop == noIndex ? Rule::Weighted : pack_.destinations[from.stop].choice;
  const NavPoint ground =
      from.stop == noIndex ? pack_.navMesh->snapMarker(from.position) : grounds_[from.stop];
  std::vector<Index> ways;
  for (const Reference& way : from.ways) {
    if (way.index != noIndex && isEligible(ground, way.index) &&
        (rule != Rule::Weighted || weightOf(rule, way.index) > 0)) {
      ways.push_back(way.index);
    }
  }
  if (ways.size() == 1) {
    isSoleWay_[ways.front()] = true;
  }
  if (std::ranges::count(ways, before) < std::ssize(ways) && before != noIndex &&
      !pack_.destinations[before].allowAsPreviousDestination) {
    std::erase(ways, before);
  }
  const auto hasNoLimit = [&](Index way) { return pack_.destinations[way].capacity == 0; };
  if (!ways.empty() && (rule == Rule::Nearest ||
                        (rule == Rule::ShortestWait && std::ranges::any_of(ways, hasNoLimit)))) {
    const Index nearest =
        std::ranges::min(ways, {}, [&](Index way) { return metresBetween(from.position, way); });
    return {{legOf(from, nearest), 1}};
  }
  double total = 0;
  std::vector<Hop> hops;
  for (const Index way : ways) {
    total += hops.emplace_back(Hop{legOf(from, way), weightOf(rule, way)}).chance;
  }
  for (Hop& hop : hops) {
    hop.chance /= total;
  }
  return hops;
}

const std::vector<TrafficChain::Hop>& TrafficChain::hopsAfter(Index leg) {
  if (!legs_[leg].hops) {
    const Index stop = legs_[leg].to;
    const Destination& place = pack_.destinations[stop];
    // Finding the hops can add legs, which invalidates references into `legs_`.
    std::vector<Hop> hops =
        place.killWhenReached
            ? std::vector<Hop>()
            : hopsFrom({place.position, stop, place.nextDestinations}, legs_[leg].from);
    legs_[leg].hops = std::move(hops);
  }
  return *legs_[leg].hops;
}

}  // namespace throng::inline model
