#include <algorithm>

#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/link_timetable.h"

namespace throng {

// Where people stand in a lift, and where it puts them down. It takes only as many as its far
// landing has room for.
namespace {

constexpr float landingSpacing = 0.5F;

/// Visits the spots on which a lift can put people down.
template <class Visit>
void forEachLandingSpot(const Simulation& sim, const LinkLane& lane, Visit visit) {
  const float reach = 1.5F + 0.75F * sim.pack.links[lane.link].width;
  const int steps = static_cast<int>(reach / landingSpacing);
  for (int row = -steps; row <= steps; ++row) {
    for (int column = -steps; column <= steps; ++column) {
      const Vec2 offset = Vec2(column, row) * landingSpacing;
      const NavPoint spot =
          glm::length(offset) <= reach
              ? walkFrom(sim, sim.navigation.graphAt(lane.exit), lane.exit, offset)
              : NavPoint();
      if (spot.isValid()) {
        visit(spot);
      }
    }
  }
}

/// Returns how near an agent who set off for a spot now would come to one who is already gliding.
float closestApproach(const Simulation& sim, AgentIndex agent, Vec3 spot, AgentIndex other) {
  const Vec2 here = flat(positionOf(sim, agent));
  const Vec2 there = flat(positionOf(sim, other));
  float closest = noWay;
  for (int sample = 1; sample <= 16; ++sample) {
    const float seconds = 0.15F * static_cast<float>(sample);
    const Vec2 own = limitLength(flat(spot) - here, boardingPaceOf(sim, agent) * seconds);
    const Vec2 theirs =
        limitLength(flat(glideOf(sim, other).to) - there, boardingPaceOf(sim, other) * seconds);
    closest = std::min(closest, glm::distance(here + own, there + theirs));
  }
  return closest;
}

/// Whether a walker has yet to get out of a lift's cabin, where riders would shut it in.
bool isEdgingOutOfCabin(const Simulation& sim, const LinkLane& lane, const Neighbor& walker) {
  return glm::distance(walker.position, flat(lane.from)) < 0.7F * sim.pack.links[lane.link].width &&
         walker.direction != Vec2(0) && lengthSquared(walker.velocity) < square(0.7F);
}

/// Returns how much others are in the way of an agent's walk to a spot in its lift, in metres that
/// it would rather walk. It is `noWay` if the spot cannot be had now.
float hindranceOfBoarding(const Simulation& sim, AgentIndex agent, Vec3 spot) {
  const Index index = tripOf(sim, agent).lane;
  const Vec2 here = flat(positionOf(sim, agent));
  const bool hasRiders = sim.links->links[sim.layout.linkLanes[index].link].batch > 0;
  float sum = 0;
  const auto addHindrance = [&](const Neighbor& other) {
    if (isRiding(sim, other.agent) && tripOf(sim, other.agent).lane == index) {
      const float gap = closestApproach(sim, agent, spot, other.agent);
      const bool isTaken = glm::distance(flat(glideOf(sim, other.agent).to), flat(spot)) < 0.01F;
      const bool isWalkingIn = glideOf(sim, other.agent).stage == RideStage::Boarding;
      sum += isTaken || (isWalkingIn && gap < 0.25F) ? noWay : 30 * std::max(0.4F - gap, 0.0F);
    } else if (other.agent != agent && !isCarried(sim, other.agent)) {
      const bool isLeaving =
          !isInLineFor(sim, other.agent, index) &&
          (glm::distance(other.position, flat(spot)) < landingSpacing ||
           (hasRiders && isEdgingOutOfCabin(sim, sim.layout.linkLanes[index], other)));
      const float gap = distanceToSegment(other.position, here, flat(spot));
      sum += isLeaving ? noWay : 10 * std::max(0.3F - gap, 0.0F);
    }
  };
  sim.grid.forEachWithin(sim.layout.linkLanes[index].from, linkOf(sim, agent).width + 3,
                         addHindrance);
  return sum;
}

/// The same, for a walk out of the lift. Those who stepped out before it have their spots, though
/// they are not yet on them.
float hindranceOfAlighting(const Simulation& sim, AgentIndex agent, Vec3 spot) {
  const Vec3 here = positionOf(sim, agent);
  float sum = 0;
  const auto addCrowding = [&](Vec2 position) {
    sum += 30 * std::max(0.45F - glm::distance(position, flat(spot)), 0.0F);
  };
  sim.grid.forEachWithin(here, glm::distance(here, spot) + 2, [&](const Neighbor& other) {
    if (!isCarried(sim, other.agent)) {
      addCrowding(other.position);
      sum += 10 * std::max(0.3F - distanceToSegment(other.position, flat(here), flat(spot)), 0.0F);
    } else if (const Glide& glide = glideOf(sim, other.agent);
               glide.stage == RideStage::Alighting) {
      addCrowding(flat(glide.to));
      sum += 20 * std::max(0.35F - closestApproach(sim, agent, spot, other.agent), 0.0F);
    }
  });
  return sum;
}

bool isRailBetween(const Simulation& sim, Vec3 from, Vec3 to) {
  const Vec3 toKnee(0, 0.5F, 0);
  return sim.pack.collisionMesh->blocks(from + toKnee, to + toKnee);
}

}  // namespace

int roomAtFarEnd(const Simulation& sim, const LinkLane& lane) {
  // Those who wait for this lift will leave by it, so they change places with its riders.
  const auto isInTheWay = [&](AgentIndex agent) {
    const bool takesThisLift = tripOf(sim, agent).lane != noIndex &&
                               sim.layout.linkLanes[tripOf(sim, agent).lane].link == lane.link;
    return !takesThisLift && lengthSquared(bodyOf(sim, agent).velocity) < square(0.3F);
  };
  int room = 0;
  forEachLandingSpot(sim, lane, [&](const NavPoint& spot) {
    bool isFree = true;
    sim.grid.forEachWithin(spot.position, 0.4F,
                           [&](const Neighbor& other) { isFree &= !isInTheWay(other.agent); });
    room += isFree ? 1 : 0;
  });
  return room;
}

std::optional<Vec3> findSpotInCabin(const Simulation& sim, AgentIndex agent, float seconds) {
  const LinkLane& lane = sim.layout.linkLanes[tripOf(sim, agent).lane];
  const Link& link = sim.pack.links[lane.link];
  const int side = static_cast<int>(
      std::ceil(std::sqrt(static_cast<float>(std::min(cabinCapacityOf(link), 400)))));
  std::optional<Vec3> best;
  float least = noWay;
  for (int number = 0; number < side * side; ++number) {
    const Vec2 cell(glm::ivec2(number % side, number / side));
    const Vec2 place = ((cell + 0.5F) / static_cast<float>(side) - 0.5F) * link.width;
    const Vec3 spot =
        lane.from + atHeight(perpendicular(lane.ahead) * place.x + lane.ahead * place.y, 0);
    const float distance = glm::distance(positionOf(sim, agent), spot);
    if (distance >= seconds * boardingPaceOf(sim, agent)) {
      continue;
    }
    if (const float cost = hindranceOfBoarding(sim, agent, spot) - distance; cost < least) {
      least = cost;
      best = spot;
    }
  }
  return best;
}

NavPoint findLandingFromLift(const Simulation& sim, AgentIndex agent) {
  const LinkLane& lane = sim.layout.linkLanes[tripOf(sim, agent).lane];
  const Link& link = sim.pack.links[lane.link];
  const Vec3 here = positionOf(sim, agent);
  NavPoint best = glideOf(sim, agent).landing;
  float least = noWay;
  forEachLandingSpot(sim, lane, [&](const NavPoint& spot) {
    const bool isInCabin = glm::distance(spot.position, lane.to) < 0.7F * link.width;
    float cost = glm::distance(here, spot.position) + (isInCabin ? 1.5F : 0);
    cost += cost < least ? hindranceOfAlighting(sim, agent, spot.position) : 0;
    cost += cost < least && isRailBetween(sim, here, spot.position) ? 100 : 0;
    if (cost < least) {
      least = cost;
      best = spot;
    }
  });
  return best;
}

}  // namespace throng
