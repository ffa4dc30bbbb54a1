#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/players/players.h"
#include "simcore/movement/integration.h"

namespace throng {
namespace {

void listPlayerBodies(Simulation& sim) {
  std::vector<PlayerBody>& bodies = ownMotion(sim).playerBodies;
  bodies.clear();
  for (const PlayerState& player : playersOf(sim)) {
    bodies.push_back({.body = {.position = flat(player.position),
                               .velocity = player.velocity,
                               .direction = unitOr(player.velocity, {0, 0}),
                               .height = player.position.y,
                               .radius = playerRadius,
                               .agent = noIndex},
                      .isSeenComing = player.warnsCrowd});
  }
}

/// Whether steering less often would change how the agent fares.
bool needsCare(const Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  const Progress& progress = sim.motion->progress[agent];
  const Body& body = bodyOf(sim, agent);
  const auto isWithin = [&](Vec2 point, float metres) {
    return lengthSquared(point - flat(body.point.position)) < square(metres);
  };
  return progress.heldUp > 0 || body.crowding > 0.3F || progress.bendsLeft > 0 ||
         isInJam(sim, agent) || isInLine(sim, agent) || hasMark(sim, agent) ||
         wasJustAskedToGiveWay(sim, agent) || goalOf(sim, agent).activity == Activity::OnRoute ||
         (progress.waypoint.door.isSet() && isWithin(progress.waypoint.door.middle(), 3)) ||
         (target.approach != Approach::Stand && isWithin(flat(target.spot.position), 1.5F));
}

/// Someone who is unseen or far off steers less often while its way is clear. It still moves on
/// every tick, and so never jumps.
Tick steeringPeriod(const Simulation& sim, AgentIndex agent) {
  if ((countsAsSeen(sim, agent) && mindsOthers(sim, agent)) || needsCare(sim, agent)) {
    return 1;
  }
  const float longest = static_cast<float>(sim.ticksIn(0.5F));
  const float factor = std::max(sim.archetypeOf(agent).notVisibleTickScalingFactor, 1 / longest);
  return static_cast<Tick>(std::floor(1 / factor + 0.5F));
}

void attend(Simulation& sim, AgentIndex agent) {
  const Tick lookPeriod = sim.ticksIn(0.2F);
  const Tick sinceLook = sim.ticksSinceTurnOf(agent, std::max(lookPeriod, 1));
  if (playersOf(sim).empty() || sinceLook == 0) {
    updateExposure(sim, agent);
  }
  if (isCarried(sim, agent)) {
    return;
  }
  const Tick period = steeringPeriod(sim, agent);
  if (sim.isTurnOf(agent, period) || sim.identityOf(agent).spawnedAt == sim.tick) {
    guide(sim, agent, static_cast<float>(period) * sim.tickSeconds);
  } else {
    ownMotion(sim).bodies[agent].tuning.seconds = 0;
  }
  sim.agents.skipTicks(agent, period == 1 ? ticksToSkip(sim, agent, lookPeriod - sinceLook) : 0);
}

/// A body leads to its polygon, and the polygon to its edges, so each is prefetched further ahead
/// than the next. A body from `end` on is not read, since another thread may be moving it.
void prefetchMove(const Simulation& sim, AgentIndex agent, AgentIndex end) {
  const std::vector<Body>& bodies = sim.motion->bodies;
  if (agent + 12 >= std::ssize(bodies)) {
    return;
  }
  prefetch(bodies[agent + 12]);
  prefetch(sim.identityOf(agent + 12).look);
  prefetch(stanceOf(sim, agent + 12).facing);
  prefetch(locomotionOf(sim, agent + 12).phase);
  if (agent + 6 >= end) {
    return;
  }
  const std::vector<NavPolygon>& polygons = sim.commonGraph().polygons;
  prefetch(polygons[std::max(bodies[agent + 6].point.polygon, 0)].firstEdge);
  if (const Body& soon = bodies[agent + 2]; soon.leeway < 0.05F && soon.point.isValid()) {
    for (const NavEdge& edge : sim.commonGraph().outlineOf(soon.point.polygon)) {
      prefetch(edge.inward);
    }
  }
}

Surroundings surroundingsOf(const Simulation& sim) {
  return {sim.commonGraph(), sim.grid, sim.motion->playerBodies, sim.obstacleGrid,
          sim.pack.settings.agentRadius};
}

/// The work is split into short loops, which let the processor overlap several agents.
void moveBatch(Simulation& sim, AgentIndex first, AgentIndex end) {
  std::array<std::pair<AgentIndex, Vec3>, batchSize> starts;
  std::size_t count = 0;
  for (AgentIndex agent = first; agent < end; ++agent) {
    prefetchMove(sim, agent, end);
    if (!sim.agents.isAlive(agent)) {
      continue;
    }
    if (isCarried(sim, agent)) {
      advanceAnimation(sim, agent, velocityOnFoot(sim, agent));
    } else {
      starts[count++] = {agent, positionOf(sim, agent)};
      moveBody(ownMotion(sim).bodies[agent], ownMotion(sim).stances[agent].remainder, sim.navMesh,
               sim.graphOf(agent), sim.tickSeconds);
    }
  }
  for (const auto& [agent, start] : std::span(starts).first(count)) {
    followStep(sim, agent, start);
  }
  for (const auto& [agent, start] : std::span(starts).first(count)) {
    advanceAnimation(sim, agent, bodyOf(sim, agent).velocity);
    sim.agents.countDownSkip(agent);
  }
}

}  // namespace

void guideAgents(Simulation& sim) {
  listKeepOuts(sim);
  forEachAttentive(
      sim, [&](AgentIndex agent) { attend(sim, agent); }, sim.destinations->goals,
      sim.behaviors->actions, sim.behaviors->reactions, sim.motion->targets, sim.motion->bodies,
      sim.groups->memberships, sim.motion->progress, sim.agents.identities(),
      sim.players->exposures, sim.motion->stances, sim.behaviors->awareness, sim.motion->jamParts);
}

void steerAgents(Simulation& sim) {
  listPlayerBodies(sim);
  steerBodies(ownMotion(sim).bodies, surroundingsOf(sim), sim.parallelFor);
  keepOutOfVehicles(sim);
}

void moveAgents(Simulation& sim) {
  carryRiders(sim);
  forEachBatch(sim.parallelFor, sim.agents.rowCount(), [&](std::size_t first, std::size_t end) {
    moveBatch(sim, static_cast<AgentIndex>(first), static_cast<AgentIndex>(end));
  });
}

}  // namespace throng
