#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/nav/walk.h"

// A visitor's first spot may be anywhere in an area. Each later one is a short stroll on, because
// walks between far spots would all cross the middle, and leave the corners empty.

namespace throng {
namespace {

using Spot = AreaGround::Spot;

/// People who look the same stand at least this many metres apart, where there is room to.
constexpr float apartFromTwins = 6;

float distanceToNearest(std::span<const Vec3> points, Vec3 from) {
  float least = std::numeric_limits<float>::max();
  for (const Vec3 point : points) {
    least = std::min(least, glm::distance(point, from));
  }
  return least;
}

bool asksForStay(const Destination& area) {
  return area.dwellTime.high > 0 || !area.reachedBehaviors.empty() || area.fleeDestination;
}

bool hasNoWayOut(const Destination& area) {
  return area.nextDestinations.empty() && !area.killWhenReached;
}

/// Whether a mate holds a place in the same area as the agent.
bool sharesVisit(const Simulation& sim, AgentIndex agent, AgentIndex mate) {
  const Goal& goal = goalOf(sim, mate);
  return goal.destination == goalOf(sim, agent).destination && goal.claim == Claim::Held;
}

/// Returns a spot that is a straight walk away, within the area, or null.
const Spot* drawNearSpot(Simulation& sim, AgentIndex agent, const AreaGround& ground,
                         bool mayTurnBack) {
  Random& random = sim.randomOf(agent);
  const float longest = std::clamp(std::sqrt(ground.squareMetres()) / 2, 2.0F, 14.0F);
  const float turn = mayTurnBack ? random.between(-180, 180) : random.between(-100, 100);
  const Vec2 way = directionOfYaw(yawOfDirection(stanceOf(sim, agent).facing) + turn) *
                   (random.between(0.35F, 1) * std::max(longest, 3 * ground.spacing()));
  const NavPoint here = footingOf(sim, agent);
  const NavPoint end = walkFrom(sim, sim.graphOf(agent), here, way);
  return end.isValid() && !ground.crossesEdge(flat(here.position), flat(end.position))
             ? ground.spotAt(end.position)
             : nullptr;
}

/// Returns a target near a spot, or one that stands still if a gate or an obstacle shuts the agent
/// out of it.
Target targetNear(Simulation& sim, AgentIndex agent, const Spot& spot, Approach approach) {
  const AreaSite& site = sim.layout.areas[goalOf(sim, agent).destination];
  const NavPoint& anchor = site.ground.anchors()[spot.anchor];
  const NavPoint nearby = walkFrom(sim, sim.graphOf(agent), spot.point,
                                   sim.randomOf(agent).inDisc(0.7F * site.ground.spacing()));
  for (const NavPoint& point : {nearby, spot.point}) {
    if (point.isValid() && site.ground.holds(point.position) &&
        canWalkStraight(sim.graphOf(agent), anchor, point) &&
        sim.waysOf(agent).connects(footingOf(sim, agent), point) &&
        !sim.obstacleGrid.touches(point.position, bodyOf(sim, agent).radius)) {
      return {approach, point, site.routeGoals[spot.anchor], spot.facing};
    }
  }
  return {};
}

/// Companions keep their places beside their leader.
Target targetBeside(const Simulation& sim, AgentIndex agent, AgentIndex leader) {
  Target target = targetOf(sim, leader);
  const Vec2 beside = limitLength(flat(positionOf(sim, agent) - positionOf(sim, leader)), 1.3F);
  const NavPoint own = walkFrom(sim, sim.graphOf(agent), target.spot, beside);
  if (own.isValid() &&
      canWalkStraight(sim.graphOf(agent), sim.layout.routeGoals[target.routeGoal], own)) {
    target.spot = own;
    target.facing = unitOr(-beside, target.facing);
  }
  return target;
}

}  // namespace

bool wandersIn(const Simulation& sim, AgentIndex agent) {
  const Destination& destination = destinationOf(sim, agent);
  return destination.isArea && !destination.mustReachExactly && !hasSeat(sim, agent) &&
         !sim.layout.areas[goalOf(sim, agent).destination].routeGoals.empty();
}

Target drawTargetInArea(Simulation& sim, AgentIndex agent) {
  const Index index = goalOf(sim, agent).destination;
  const AgentIndex leader = partyOf(sim, agent).leader();
  if (const Target& led = targetOf(sim, leader); leader != agent &&
                                                 led.approach != Approach::Stand &&
                                                 sim.layout.leadsTo(led.routeGoal, index)) {
    return targetBeside(sim, agent, leader);
  }
  const Destination& area = destinationOf(sim, agent);
  const AreaGround& ground = sim.layout.areas[index].ground;
  Random& random = sim.randomOf(agent);
  const bool runsOn =
      isPanicked(sim, agent) && area.skipBehaviorIfPanicked && !area.fleeDestination;
  const bool stops = !runsOn && !area.killWhenReached &&
                     (asksForStay(area) || (hasNoWayOut(area) && random.unit() < 0.35F));
  const Approach approach = stops ? Approach::Stop : Approach::Pass;
  const bool isInside = ground.holds(positionOf(sim, agent));
  constexpr int attempts = 64;
  const std::pmr::vector<Vec3> twins = stops ? spotsOfTwins(sim, agent) : std::pmr::vector<Vec3>();
  Target best{approach, sim.layout.routeGoals[index], index};
  float mostRoom = -1;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Spot* spot = isInside && attempt < 3 * attempts / 4
                           ? drawNearSpot(sim, agent, ground, attempt >= attempts / 8)
                           : &ground.spots()[random.bits() % ground.spots().size()];
    const bool isChoosy = stops && attempt < attempts / 2;
    if (spot == nullptr ||
        (attempt < attempts - 4 && frightAt(sim, agent, spot->point.position) != nullptr) ||
        (isChoosy && random.unit() * AreaGround::greatestAppeal > spot->appeal)) {
      continue;
    }
    const Target target = targetNear(sim, agent, *spot, approach);
    if (target.approach == Approach::Stand) {
      continue;
    }
    const float room = distanceToNearest(twins, target.spot.position);
    if (room > apartFromTwins) {
      return target;
    }
    if (room > mostRoom) {
      best = target;
      mostRoom = room;
    }
  }
  return best;
}

bool isAtSpotInArea(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const bool passes = targetOf(sim, agent).approach == Approach::Pass &&
                      (goal.isPresent || isWithinArea(sim, agent, goal.destination));
  if (isNearTarget(sim, agent, passes ? 1.2F : 0.3F)) {
    return true;
  }
  // Any other spot in the area is as good as one that cannot be reached.
  const bool isStuck = ticksStalled(sim, agent) >= sim.ticksIn(6) ||
                       (isHeldUp(sim, agent) && isNearTarget(sim, agent, 2.5F));
  return goal.isPresent ? isStuck
                        : (isStuck || !destinationOf(sim, agent).softPerimeter) &&
                              isWithinArea(sim, agent, goal.destination);
}

void drawStops(Simulation& sim, AgentIndex agent) {
  const Interval& stops = destinationOf(sim, agent).wanderStops;
  auto left = static_cast<std::int32_t>(
      sim.randomOf(agent).between(std::round(stops.low) - 1, std::round(stops.high)));
  for (const AgentIndex mate : partyOf(sim, agent)) {
    if (mate != agent && sharesVisit(sim, agent, mate) && goalOf(sim, mate).isPresent) {
      left = goalOf(sim, mate).stopsLeft;
    }
  }
  changeGoal(sim, agent).stopsLeft = left;
}

float drawLingering(Simulation& sim, AgentIndex agent) {
  const bool lingers =
      targetOf(sim, agent).approach == Approach::Stop && !asksForStay(destinationOf(sim, agent));
  return lingers ? 3 + 22 * square(sim.randomOf(agent).unit()) : 0;
}

bool hasStopsLeft(const Simulation& sim, AgentIndex agent) {
  return goalOf(sim, agent).stopsLeft > 0 || hasNoWayOut(destinationOf(sim, agent));
}

void strollOn(Simulation& sim, AgentIndex agent) {
  const Party party = partyOf(sim, agent);
  const auto isBusy = [&](AgentIndex mate) {
    const Goal& goal = goalOf(sim, mate);
    return sharesVisit(sim, agent, mate) &&
           (goal.activity != Activity::Using || sim.tick < goal.due || isPaused(sim, mate));
  };
  if (std::ranges::any_of(party, isBusy)) {
    const bool wasPassing = targetOf(sim, agent).approach == Approach::Pass;
    setApproach(sim, agent, wasPassing ? Approach::Stop : targetOf(sim, agent).approach);
    return;
  }
  for (const AgentIndex member : party) {
    if (sharesVisit(sim, agent, member)) {
      stopActions(sim, member, &Action::belongsToVisit);
      Goal& goal = changeGoal(sim, member);
      goal.activity = Activity::Walking;
      goal.stopsLeft = std::max(goal.stopsLeft - 1, 0);
      headForDestination(sim, member);
    }
  }
}

}  // namespace throng
