#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/players/players.h"
#include "simcore/nav/walk.h"

namespace throng {

// A walker whom standing people hold up looks for a way round them, and asks them to make way only
// where that is much longer.
namespace {

/// Returns the metres that a walker would rather go round, for each step that brushes an agent.
float costOfBrushing(const Simulation& sim, AgentIndex agent) {
  if (isAtPost(sim, agent)) {
    return 100;
  }
  return isCarried(sim, agent) ? 10 : 2;
}

bool isStill(Vec2 velocity) {
  return lengthSquared(velocity) < square(0.2F);
}

void addStanders(Simulation& sim, AgentIndex agent) {
  const Vec3 here = positionOf(sim, agent);
  const float own = sim.archetypeOf(agent).avoidOtherRadius;
  sim.grid.forEachWithin(here, WayRoundPlanner::halfWidth, [&](const Neighbor& other) {
    if (bodyOf(sim, other.agent).intent.isStanding()) {
      const float touching = own + sim.archetypeOf(other.agent).avoidOtherRadius;
      sim.wayRoundPlanner.addStander(other.position, 0.9F * touching,
                                     costOfBrushing(sim, other.agent));
    }
  });
  const auto addFixed = [&](Vec3 position, Vec2 velocity, float radius, float height) {
    if (isStill(velocity) && here.y > position.y - NeighborGrid::floorGap &&
        here.y < position.y + height) {
      sim.wayRoundPlanner.addStander(flat(position), own + radius, 100);
    }
  };
  for (const PlayerState& player : playersOf(sim)) {
    addFixed(player.position, player.velocity, playerRadius, NeighborGrid::floorGap);
  }
  for (const Obstacle& obstacle : obstaclesOf(sim)) {
    if (obstacle.gapTo(flat(here)) > WayRoundPlanner::halfWidth + WayRoundPlanner::reach) {
      continue;
    }
    // A box counts as a row of discs along its length.
    const float narrow = std::min(obstacle.half.x, obstacle.half.y);
    const Vec2 spine = obstacle.core().toLevel(obstacle.half - narrow);
    const int discs = static_cast<int>(std::ceil(glm::length(spine) / std::max(narrow, 0.2F)));
    for (int disc = -discs; disc <= discs; ++disc) {
      const Vec2 along =
          spine * (static_cast<float>(disc) / static_cast<float>(std::max(discs, 1)));
      addFixed(obstacle.position + atHeight(along, 0), obstacle.velocity,
               obstacle.radius + 1.1F * narrow, obstacle.height);
    }
  }
}

void addRings(Simulation& sim, AgentIndex agent) {
  const Vec3 here = positionOf(sim, agent);
  for (const KeepOut& ring : sim.motion->keepOuts) {
    const Vec3 centre = ring.centre.position;
    if (ring.raising == noIndex && isOnSameFloor(here, centre) &&
        glm::distance(here, centre) < ring.radius + WayRoundPlanner::reach) {
      sim.wayRoundPlanner.addStander(flat(centre), ring.innerRadius, 0.5F);
      // Each gives it a berth of their own, so that opposite streams do not share one line.
      sim.wayRoundPlanner.addStander(flat(centre), ring.radius + sim.identityOf(agent).lane, 0.1F);
    }
  }
}

/// Returns the point of the agent's route at which a way round is to rejoin it.
Vec2 rejoiningPoint(Simulation& sim, AgentIndex agent, float reach) {
  Vec3 reached = positionOf(sim, agent);
  if (sim.motion->progress[agent].waypoint.isFinal) {
    return flat(reached) + limitLength(flat(legOf(sim, agent).spot.position - reached), reach);
  }
  for (const NavPoint& point : sim.waysOf(agent).pathOf(walkOf(sim, agent)).corners().subspan(1)) {
    const Vec3 corner = point.position;
    const Vec2 stretch = flat(corner - reached);
    if (glm::length(stretch) > reach) {
      return flat(reached) + limitLength(stretch, reach);
    }
    reach -= glm::length(stretch);
    reached = corner;
  }
  return flat(reached);
}

bool isBesideFixedBody(const Simulation& sim, AgentIndex agent) {
  const auto isBeside = [&](Vec3 position, float radius) {
    return glm::distance(flat(position), flat(positionOf(sim, agent))) <
           radius + bodyOf(sim, agent).radius + 0.6F;
  };
  return std::ranges::any_of(
             playersOf(sim),
             [&](const PlayerState& player) { return isBeside(player.position, playerRadius); }) ||
         sim.obstacleGrid.touches(positionOf(sim, agent), bodyOf(sim, agent).radius + 0.6F);
}

}  // namespace

void planWayRound(Simulation& sim, AgentIndex agent, float reach) {
  sim.wayRoundPlanner.start(footingOf(sim, agent));
  addStanders(sim, agent);
  addRings(sim, agent);
  const ClusterGraphPtr ground =
      sim.waysOf(agent).routes().clusterGraphWithin(limitsOf(sim, agent));
  Progress& progress = ownMotion(sim).progress[agent];
  ownMotion(sim).waysRound[agent] = sim.wayRoundPlanner.plan(
      *ground, rejoiningPoint(sim, agent, std::min(reach, WayRoundPlanner::halfWidth - 1)));
  progress.bendsLeft = sim.motion->waysRound[agent].count;
  progress.plansAgainAt = sim.after(4);
  if (progress.bendsLeft > 0) {
    progress.heldUp = std::min(progress.heldUp, sim.ticksIn(0.5F));
  }
}

bool needsWayRound(const Simulation& sim, AgentIndex agent) {
  const Progress& progress = sim.motion->progress[agent];
  return progress.heldUp >= sim.ticksIn(0.7F) && sim.tick >= progress.plansAgainAt &&
         progress.keptOut == 0 && bodyOf(sim, agent).intent.isWalking() && !isInLine(sim, agent) &&
         bodyOf(sim, agent).movementMode == MovementMode::NavMesh &&
         (jamPartOf(sim, agent).blocker == Blocker::Stander || isBesideFixedBody(sim, agent));
}

void planWaysRound(Simulation& sim, std::span<const AgentIndex> agents) {
  // A search costs as much as steering a thousand people, so a tick has time for few.
  std::size_t searches = 1 + sim.agents.living().size() / 2000;
  for (const AgentIndex agent : agents) {
    if (searches > 0 && needsWayRound(sim, agent)) {
      planWayRound(sim, agent, WayRoundPlanner::reach);
      --searches;
    }
  }
}

void followWayRound(Simulation& sim, AgentIndex agent, Intent& intent) {
  Progress& progress = ownMotion(sim).progress[agent];
  const WayRound& way = sim.motion->waysRound[agent];
  const NavPoint here = footingOf(sim, agent);
  for (; progress.bendsLeft > 0; --progress.bendsLeft) {
    const Vec2 offset =
        way.bends[std::max(way.count - progress.bendsLeft, 0)] - flat(here.position);
    if (lengthSquared(offset) < square(0.25F)) {
      continue;
    }
    // The crowd may have pushed it round a corner, or into a jam that the way did not reckon with.
    const WalkEnd end = walkSliding(sim.graphOf(agent), here.polygon, flat(here.position),
                                    flat(here.position) + limitLength(offset, 0.5F));
    if (glm::distance(end.point, flat(here.position)) < 0.15F ||
        sim.tick > progress.plansAgainAt + sim.ticksIn(40)) {
      progress.bendsLeft = 0;
      return;
    }
    intent.direction = glm::normalize(offset);
    intent.urgency = 6;
    return;
  }
}

}  // namespace throng
