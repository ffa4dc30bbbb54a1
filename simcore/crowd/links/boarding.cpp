#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/link_timetable.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Where one lane goes both ways, the two sides take turns.
bool mustGiveWay(const Simulation& sim, Index index) {
  const LinkLane& lane = sim.layout.linkLanes[index];
  const LinkTraffic& traffic = sim.links->links[lane.link];
  if (traffic.riders[lane.isBack ? 0 : 1] > 0) {
    return true;
  }
  const Index other = index + (lane.isBack ? -1 : 1);
  return !sim.pack.links[lane.link].isLift() && !sim.links->lines[other].empty() &&
         lane.isBack == static_cast<bool>(traffic.isBack) &&
         sim.tick - traffic.turnedAt > sim.ticksIn(6) && sim.tick - traffic.busyAt < sim.ticksIn(2);
}

bool hasRoomAboard(const Simulation& sim, Index index) {
  const LinkLane& lane = sim.layout.linkLanes[index];
  const Link& link = sim.pack.links[lane.link];
  if (lane.isShared && mustGiveWay(sim, index)) {
    return false;
  }
  return link.isLift() ? sim.links->links[lane.link].batch < cabinCapacityOf(link)
                       : link.capacity == 0 || riderCountOf(sim, lane.link) < link.capacity;
}

/// A clip that travels plays a whole number of times, and sets the pace.
float secondsAboard(const Simulation& sim, AgentIndex agent, const Link& link, Index clip) {
  if (clip == noIndex || link.speed > 0 || link.isLift() || link.isJump() ||
      !sim.rigOf(agent).clips[clip].travels()) {
    return travelTimeOf(link, paceOf(sim, agent));
  }
  const Clip& own = sim.rigOf(agent).clips[clip];
  return own.duration *
         std::max(1.0F, std::floor(link.length() / (own.speed() * own.duration) + 0.5F));
}

NavPoint landingFor(const Simulation& sim, const LinkLane& lane, Vec3 spot) {
  const WalkEnd end =
      walkSliding(sim.navigation.graphAt(lane.exit), lane.exit.polygon, flat(lane.exit.position),
                  flat(lane.exit.position + spot - lane.from));
  return sim.navMesh.onGround(end.polygon, end.point);
}

void countBoarding(Simulation& sim, const LinkLane& lane) {
  LinkTraffic& traffic = ownLinks(sim).links[lane.link];
  traffic.turnedAt = lane.isBack != static_cast<bool>(traffic.isBack) ? sim.tick : traffic.turnedAt;
  traffic.isBack = lane.isBack;
  ++traffic.riders[lane.isBack ? 1 : 0];
  ++traffic.batch;
}

void board(Simulation& sim, AgentIndex agent, Vec3 spot, float openFor) {
  LinkState& own = ownLinks(sim);
  Trip& trip = changePlan(sim.agents, own.trips, agent);
  const LinkLane& lane = sim.layout.linkLanes[trip.lane];
  const Link& link = sim.pack.links[lane.link];
  own.places[agent] = {};
  takeOff(sim, agent, landingFor(sim, lane, spot));
  walkOff(sim, agent, RideStage::Boarding, spot, boardingPaceOf(sim, agent));

  const Tick aboardAt = glideOf(sim, agent).end;
  trip.clip = sim.rigOf(agent).findClip(link.clip);
  trip.departs = link.isLift() ? std::max(sim.after(openFor), aboardAt) : aboardAt;
  trip.arrives =
      trip.departs + sim.ticksIn(std::min(secondsAboard(sim, agent, link, trip.clip), 86400.0F));

  LaneTraffic& traffic = own.lanes[trip.lane];
  const Tick headway = sim.ticksIn(headwayOf(link, paceOf(sim, agent)));
  traffic.nextDeparture = (link.isLift() ? sim.tick : trip.departs) + headway;
  if (!link.isLift()) {
    // Nobody overtakes in a lane.
    trip.arrives = std::max(trip.arrives, traffic.nextArrival);
    traffic.nextArrival = trip.arrives + headway;
  }
  countBoarding(sim, lane);
}

/// A lift's riders leave together.
bool isAnyoneStillWalkingIn(const Simulation& sim, AgentIndex agent) {
  const Index lane = tripOf(sim, agent).lane;
  bool isWalkingIn = false;
  if (const Link& link = linkOf(sim, agent); link.isLift()) {
    sim.grid.forEachWithin(
        sim.layout.linkLanes[lane].from, link.width + 3, [&](const Neighbor& other) {
          const Glide& glide = glideOf(sim, other.agent);
          isWalkingIn |= isRiding(sim, other.agent) && tripOf(sim, other.agent).lane == lane &&
                         glide.stage == RideStage::Boarding && glide.end > sim.tick;
        });
  }
  return isWalkingIn;
}

}  // namespace

/// At a lift, slow walkers hurry so as not to miss the doors, and nobody runs.
float boardingPaceOf(const Simulation& sim, AgentIndex agent) {
  const float pace = paceOf(sim, agent);
  // Someone who is getting up from a seat has no link.
  const bool isAtLift = tripOf(sim, agent).lane != noIndex && linkOf(sim, agent).isLift();
  return isAtLift ? std::clamp(pace, 1.2F, 1.7F) : std::max(pace, 0.05F);
}

void boardIfDue(Simulation& sim, Index lane) {
  const LinkLane& own = sim.layout.linkLanes[lane];
  const Link& link = sim.pack.links[own.link];
  const float openFor = timetableOf(link, sim.clockSeconds()).openFor[own.isBack ? 1 : 0];
  if (link.isLift() && !sim.links->lines[lane].empty() && openFor > 0 &&
      roomAtFarEnd(sim, own) <= sim.links->links[own.link].riders[own.isBack ? 1 : 0]) {
    ownLinks(sim).lanes[lane].isHeld = true;
  }
  if (sim.links->lines[lane].empty() || openFor <= 0 || sim.links->lanes[lane].isHeld ||
      !sim.waysOf(sim.links->lines[lane].front()).reachability().isOpen(lane) ||
      !hasRoomAboard(sim, lane)) {
    return;
  }
  const auto mayBoard = [&](AgentIndex agent) {
    return isInLineFor(sim, agent, lane) && !isPaused(sim, agent) && isAtTheFront(sim, agent);
  };
  const auto front = sim.links->lines[lane] | std::views::take(6);
  const auto next = std::ranges::find_if(front, mayBoard);
  if (next == front.end()) {
    return;
  }
  const Tick due = sim.links->lanes[lane].nextDeparture;
  if (!link.isLift()) {
    const float walk = glm::distance(own.from, positionOf(sim, *next)) / boardingPaceOf(sim, *next);
    if (sim.after(walk) >= due) {
      board(sim, *next, own.from, openFor);
    }
  } else if (sim.tick >= due) {
    // An empty lift waits for its first rider, so that no stop is too short to be of use.
    const float seconds = sim.links->links[own.link].batch == 0 ? noWay : openFor;
    if (const std::optional<Vec3> spot = findSpotInCabin(sim, *next, seconds)) {
      board(sim, *next, *spot, openFor);
    }
  }
}

void advanceOnLink(Simulation& sim, AgentIndex agent) {
  const Trip& trip = tripOf(sim, agent);
  const Glide& glide = glideOf(sim, agent);
  const LinkLane& lane = sim.layout.linkLanes[trip.lane];
  const Vec3 here = positionOf(sim, agent);
  if (glide.stage == RideStage::Along && linkOf(sim, agent).isLift()) {
    setLanding(sim, agent, findLandingFromLift(sim, agent));
  }
  if (glide.stage < RideStage::Along && sim.tick < trip.departs) {
    glideTo(sim, agent, RideStage::Holding, here, trip.departs, lane.ahead);
  } else if (glide.stage < RideStage::Along && isAnyoneStillWalkingIn(sim, agent)) {
    glideTo(sim, agent, RideStage::Holding, here, sim.tick + 1, lane.ahead);
  } else if (glide.stage < RideStage::Along) {
    // Riders who waited for a latecomer catch up with the lift's timetable.
    const Tick arrives = std::max(trip.arrives, sim.tick + (trip.arrives - trip.departs) / 2);
    glideTo(sim, agent, RideStage::Along, here + lane.to - lane.from, arrives, lane.ahead);
  } else if (glide.stage == RideStage::Along &&
             glm::distance(here, glide.landing.position) > 0.03F) {
    walkOff(sim, agent, RideStage::Alighting, glide.landing.position, boardingPaceOf(sim, agent));
  } else {
    cancelTrip(sim, agent);
    land(sim, agent);
    planTrip(sim, agent);
  }
}

}  // namespace throng
