#include <algorithm>
#include <utility>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/walk.h"
#include "simcore/pack/level_rules.h"

namespace throng {

// Those who wait for a full destination stand off the ground that its users need, and those in a
// panic who have no destination to run to get clear of the danger.
namespace {

/// The ground within `halfWidth` of a line.
struct Strip {
  Vec3 start;
  Vec3 end;
  float halfWidth;
};

/// The strips that one waiter keeps off.
class BusyGround {
 public:
  BusyGround(Simulation& sim, AgentIndex agent)
      : sim_(sim), agent_(agent), here_(footingOf(sim, agent)), strips_(sim.scratch.memory()) {
    const Goal& goal = goalOf(sim, agent);
    if (goal.hasArrivedAnywhere && goal.lastStop != noIndex &&
        occupancyOf(sim, goal.lastStop).claims > 0) {
      addDisc(goal.lastStop, 0.3F);
      addSeats(goal.lastStop);
    }
    for (const Reference& option : optionsOf(sim, agent)) {
      if (option.index != noIndex && sim.pack.destinations[option.index].capacity > 0 &&
          isNear(option.index)) {
        addDestination(option.index);
      }
    }
  }

  /// Returns the sum of the metres by which a point lies inside the strips.
  float intrusionAt(Vec3 point) const {
    float sum = 0;
    for (const auto& [start, end, halfWidth] : strips_) {
      const Vec3 nearest = glm::mix(start, end, shareAlong(flat(point), flat(start), flat(end)));
      sum += std::max(halfWidth - glm::distance(point, nearest), 0.0F);
    }
    return sum;
  }

 private:
  static constexpr float walkway = 0.9F;

  bool isNear(Index destination) const {
    const auto places = static_cast<float>(sim_.navigation.queuePlacesOf(destination).size());
    return glm::distance(here_.position, centreOf(sim_, destination)) <
           sim_.pack.destinations[destination].radius + places + 15;
  }

  void addDisc(Index destination, float margin) {
    const Vec3 centre = centreOf(sim_, destination);
    strips_.push_back({centre, centre, sim_.pack.destinations[destination].radius + margin});
  }

  void addSeats(Index destination) {
    for (const Index seat : sim_.layout.seatsOf(destination)) {
      if (const Vec3 place = sim_.layout.seats[seat].position;
          glm::distance(place, here_.position) < 10) {
        strips_.push_back({place, place, 1.2F});
      }
    }
  }

  void addDestination(Index destination) {
    addDisc(destination, 1.2F);
    addSeats(destination);
    Index entrance = destination;
    for (const QueuePlace& place : sim_.navigation.queuePlacesOf(destination)) {
      const Vec3 ahead = sim_.layout.routeGoals[std::exchange(entrance, place.routeGoal)].position;
      strips_.push_back({ahead, sim_.layout.routeGoals[entrance].position, 1.2F});
    }
    addWay(goalOf(sim_, agent_).lastStop, entrance);
    for (const Reference& next : sim_.pack.destinations[destination].nextDestinations) {
      addWay(destination, next.index);
    }
  }

  void addWay(Index from, Index to) {
    const std::vector<NavPoint>& goals = sim_.layout.routeGoals;
    if (from == noIndex || to == noIndex ||
        !sim_.graphOf(agent_).connects(goals[from], goals[to])) {
      return;
    }
    const auto corners = sim_.waysOf(agent_).pathTo(to, goals[from]).corners();
    for (std::size_t end = 1; end < corners.size(); ++end) {
      strips_.push_back({corners[end - 1].position, corners[end].position, walkway});
    }
  }

  Simulation& sim_;
  AgentIndex agent_;
  NavPoint here_;
  std::pmr::vector<Strip> strips_;
};

/// Returns the sum of the metres by which others are too near to a spot to walk between.
float crowdingAt(const Simulation& sim, AgentIndex agent, Vec3 spot) {
  constexpr float spacing = 0.9F;
  float sum = 0;
  sim.grid.forEachWithin(spot, spacing, [&](const Neighbor& other) {
    sum += other.agent != agent ? spacing - glm::distance(other.position, flat(spot)) : 0;
  });
  return sum;
}

void runClearOf(Simulation& sim, AgentIndex agent, Vec3 danger) {
  constexpr float safeDistance = 25;
  // Room counts too, or everyone would crush into the farthest corner.
  const auto safetyOf = [&](Vec3 spot) {
    return std::min(glm::distance(spot, danger), safeDistance) - 8 * crowdingAt(sim, agent, spot);
  };
  const NavPoint start = footingOf(sim, agent);
  const Vec2 here = flat(start.position);
  float safest = safetyOf(start.position) + 1;
  Target best = targetOf(sim, agent);
  if (best.approach == Approach::Stop && safetyOf(best.spot.position) > safest - 1) {
    safest = std::max(safest, safetyOf(best.spot.position));
  } else {
    best = {Approach::Stop, start};
  }
  const float away = yawOfDirection(here - flat(danger));
  for (int attempt = 0; attempt < 8 && safest < safeDistance; ++attempt) {
    // The first tries are long runs away, and the rest are short steps to any side.
    const bool isRun = attempt < 4;
    const float spread = isRun ? 80 : 180;
    const Vec2 direction = directionOfYaw(away + sim.randomOf(agent).between(-spread, spread));
    const float length = isRun ? sim.randomOf(agent).between(6, 10) : 2;
    const WalkEnd end =
        walkStraight(sim.graphOf(agent), start.polygon, here, here + direction * length);
    const NavPoint spot = sim.navMesh.onGround(end.polygon, end.point);
    if (const float safety = safetyOf(spot.position); safety > safest) {
      safest = safety;
      best = {Approach::Stop, spot};
    }
  }
  setTarget(sim, agent, best);
}

/// Whether it has got up from a seat, and has nowhere to go.
bool isStrandedAtSeats(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.activity == Activity::Waiting && goal.lastStop != noIndex &&
         !sim.layout.seatsOf(goal.lastStop).empty();
}

void findPlaceToWait(Simulation& sim, AgentIndex agent) {
  const BusyGround busy(sim, agent);
  const NavPoint here = footingOf(sim, agent);
  if (busy.intrusionAt(here.position) < 0.1F) {
    return;
  }
  const auto drawbackOf = [&](Vec3 spot) {
    return 2 * busy.intrusionAt(spot) + crowdingAt(sim, agent, spot) +
           0.05F * glm::distance(spot, here.position);
  };
  float least = 0.7F * drawbackOf(here.position);
  NavPoint best;
  for (int attempt = 0; attempt < 24; ++attempt) {
    const Vec2 offset =
        sim.randomOf(agent).direction() * (0.6F + 0.3F * static_cast<float>(attempt));
    const NavPoint spot = walkFrom(sim, sim.graphOf(agent), here, offset);
    if (const float drawback = spot.isValid() ? drawbackOf(spot.position) : noWay;
        drawback < least) {
      least = drawback;
      best = spot;
    }
  }
  if (best.isValid()) {
    setTarget(sim, agent, {Approach::Stop, best});
  }
}

}  // namespace

void keepWaitersClear(Simulation& sim) {
  for (const AgentIndex agent : sim.destinations->withNowhereToFlee) {
    const Action* panic = sim.agents.isAlive(agent) ? panicOf(sim, partyOf(sim, agent)) : nullptr;
    if (panic != nullptr && panic->focus.isSet &&
        goalOf(sim, agent).activity == Activity::Waiting) {
      runClearOf(sim, agent, panic->focus.point);
    }
  }
  ownDestinations(sim).withNowhereToFlee.clear();
  const auto isAtRest = [&](AgentIndex agent) {
    return (waitsForRoom(sim, agent) || isStrandedAtSeats(sim, agent)) &&
           sim.isTurnOf(agent, sim.ticksIn(1.5F)) && bodyOf(sim, agent).intent.isStanding() &&
           !isCarried(sim, agent) && !isPaused(sim, agent);
  };
  if (std::ranges::any_of(sim.destinations->demands,
                          [](const Demand& demand) { return demand.since != never; })) {
    forEachAttentiveWho(sim, isAtRest, [&](AgentIndex agent) { findPlaceToWait(sim, agent); });
  }
}

}  // namespace throng
