#include <algorithm>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/giving_way.h"
#include "simcore/crowd/motion/jam_solver.h"

namespace throng {

// Finds who is in a jam, and gives them the right of way in the order that they were held up.
namespace {

Blocker findBlocker(const Simulation& sim, AgentIndex agent) {
  Blocker blocker = Blocker::None;
  forEachInLane(sim, agent, bodyOf(sim, agent).intent.direction, dealingGap,
                [&](AgentIndex other, const Bearing& /*bearing*/) {
                  if (!areInOneStream(sim, agent, other)) {
                    const bool stands = bodyOf(sim, other).intent.isStanding();
                    blocker = std::max(blocker, stands ? Blocker::Stander : Blocker::Walker);
                  }
                });
  return blocker;
}

/// Whether steering has failed the agent. On open ground it is given longer, because it seldom
/// fails there and moves people more smoothly.
bool isHeldInJam(const Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  const Tick heldUp = sim.motion->progress[agent].heldUp;
  const Body& body = bodyOf(sim, agent);
  if (body.nearWalls[0] == noIndex && body.crowding <= 1.2F && !part.turn.isWithin()) {
    return heldUp >= sim.ticksIn(1.5F) ||
           (part.heldSince != never && sim.secondsSince(part.heldAt) < 0.5F);
  }
  return heldUp >= sim.ticksIn(0.5F) || part.heldSince != never || part.turn.isWithin() ||
         wasJustSteered(sim, agent);
}

/// Notes what blocks an agent on foot, and since when. It writes nothing that others read.
void assessJam(Simulation& sim, AgentIndex agent) {
  JamPart& part = ownMotion(sim).jamParts[agent];
  const Progress& progress = sim.motion->progress[agent];
  const Body& body = bodyOf(sim, agent);
  const bool isTrying = !body.intent.isStanding() && body.tuning.careForOthers > 0;
  part.blocker = isTrying && isHeldInJam(sim, agent) ? findBlocker(sim, agent) : Blocker::None;
  if (part.blocker != Blocker::None) {
    part.heldSince = std::min(part.heldSince, sim.tick);
    part.heldAt = sim.tick;
  } else if (sim.secondsSince(part.heldAt) > 3) {
    part.heldSince = never;
  }
  // One who is kept out of a crowd at its destination joins the edge, and asks nobody.
  const bool isImpatient =
      progress.heldUp >= sim.ticksIn(1.5F) || progress.stalled >= sim.ticksIn(4);
  if (part.blocker != Blocker::None && isImpatient &&
      (progress.keptOut == 0 || targetOf(sim, agent).approach == Approach::StopExactly)) {
    part.asksStandersUntil = sim.after(2);
  }
  const bool isWedged =
      part.blocker != Blocker::None && lengthSquared(body.velocity) < square(0.1F);
  part.wedged = std::clamp(part.wedged + (isWedged ? 1 : -2), 0, sim.ticksIn(8));
}

/// Gives someone who has come to rest inside another a spot beside it, to step across to.
void stepOutOfOverlap(Simulation& sim, AgentIndex agent) {
  JamPart& part = ownMotion(sim).jamParts[agent];
  if (part.isAway || isAtPost(sim, agent) || sim.archetypeOf(agent).avoidOtherStrength == 0) {
    return;
  }
  const Vec3 here = positionOf(sim, agent);
  const float own = fullRadiusOf(sim, agent);
  sim.grid.forEachWithin(here, own + sim.layout.widestRadius, [&](const Neighbor& other) {
    const Vec2 offset = flat(here) - other.position;
    const float touching = own + fullRadiusOf(sim, other.agent);
    // It also makes room for one who is trying to step clear of a third.
    const float share = jamPartOf(sim, other.agent).isAway ? 0.97F : 0.9F;
    if (other.agent != agent && other.velocity == Vec2(0) &&
        lengthSquared(offset) < square(share * touching)) {
      part.isAway = true;
      part.home = other.position + unitOr(offset, {agent < other.agent ? 1 : -1, 0}) * touching;
      part.askedAt = sim.tick - sim.ticksIn(1);
    }
  });
}

bool isCarriedAcross(const Simulation& sim, AgentIndex agent) {
  return isCarried(sim, agent) && !bodyOf(sim, agent).intent.isStanding();
}

/// Assesses the agent if it may be in a jam, and returns whether this tick's jams concern it.
bool isInvolved(Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  if (isCarried(sim, agent)) {
    return isCarriedAcross(sim, agent) || part.slimness > 0;
  }
  if (bodyOf(sim, agent).intent.isStanding() && sim.isTurnOf(agent, sim.ticksIn(2))) {
    stepOutOfOverlap(sim, agent);
  }
  if (!isInJam(sim, agent) && sim.motion->progress[agent].heldUp == 0) {
    return false;
  }
  assessJam(sim, agent);
  return part.blocker != Blocker::None || part.turn.stage != Turn::Stage::None ||
         part.slimness > 0 || part.isAway || needsWayRound(sim, agent);
}

/// Riders cannot give way, so they come first. Next are those in a strait, who must get out of it.
auto rightOfWayOf(const Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  const bool isInside = part.turn.isWithin();
  return std::tuple(!isCarried(sim, agent), !isInside, -sim.archetypeOf(agent).rightOfWay,
                    isInside ? part.turn.enteredAt : part.heldSince, sim.identityOf(agent).number);
}

bool waitsItsTurn(const Simulation& sim, AgentIndex agent) {
  return jamPartOf(sim, agent).turn.stage == Turn::Stage::Waiting;
}

bool presses(const Simulation& sim, AgentIndex agent) {
  const Blocker blocker = jamPartOf(sim, agent).blocker;
  return isCarriedAcross(sim, agent) ||
         (!waitsItsTurn(sim, agent) &&
          (blocker == Blocker::Walker ||
           (blocker == Blocker::Stander && mayAskStanders(sim, agent))));
}

}  // namespace

void setSlimness(Simulation& sim, AgentIndex agent, float share) {
  ownMotion(sim).jamParts[agent].slimness = share;
  ownMotion(sim).bodies[agent].radius = fullRadiusOf(sim, agent) * (1 - share);
  sim.agents.skipTicks(agent, 0);
}

void settleJams(Simulation& sim) {
  std::pmr::vector<AgentIndex> involved(sim.scratch.memory());
  forEachAttentiveWho(
      sim, [&](AgentIndex agent) { return isInvolved(sim, agent); },
      [&](AgentIndex agent) { involved.push_back(agent); });
  takeTurns(sim, involved);
  std::ranges::sort(involved, {}, [&](AgentIndex agent) { return rightOfWayOf(sim, agent); });
  planWaysRound(sim, involved);
  leadPastRings(sim);

  constexpr float unturningRate = 0.15F;  // Of slimness, each second.
  for (const AgentIndex agent : involved) {
    const float slimness = jamPartOf(sim, agent).slimness - unturningRate * sim.tickSeconds;
    setSlimness(sim, agent, std::max(slimness, 0.0F));
  }
  JamSolver solver(sim);
  giveWayToVehicles(sim, solver);
  honourRightOfWay(sim, solver);
  for (const AgentIndex agent : involved) {
    if (presses(sim, agent)) {
      solver.press(agent);
    }
  }
  for (const AgentIndex agent : involved) {
    if (presses(sim, agent) || waitsItsTurn(sim, agent)) {
      solver.holdBack(agent);
    }
  }
  solver.holdBackFollowers();
  for (const AgentIndex agent : involved) {
    solver.returnHome(agent);
  }
  solver.steer();
}

}  // namespace throng
