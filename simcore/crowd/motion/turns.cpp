#include <algorithm>

#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {

// Opposing streams take turns at a strait. One side keeps it until the other has waited for a
// turn's length, and the other goes once it is empty.
namespace {

/// In metres from the entrance.
constexpr float enteringDistance = 1;

const Turn& turnOf(const Simulation& sim, AgentIndex agent) {
  return jamPartOf(sim, agent).turn;
}

Index straitOf(const Simulation& sim, AgentIndex agent) {
  return turnOf(sim, agent).entrance.strait;
}

bool goTheSameWay(const Turn& one, const Turn& other) {
  return one.entrance.isSameAs(other.entrance);
}

/// Changing sides wastes the time that it takes to walk a strait, so a long one has long turns.
float turnSecondsAt(const Simulation& sim, Index strait) {
  return std::min(8 + 1.2F * sim.layout.straits.lengthOf(strait), 25.0F);
}

bool isInsideWithoutTurn(const Simulation& sim, AgentIndex agent, Index strait) {
  const Turn::Stage stage = turnOf(sim, agent).stage;
  const NavPoint& point = bodyOf(sim, agent).point;
  // Someone who sets off from the corner of a bend has no wall opposite.
  return (stage == Turn::Stage::None && sim.layout.straits.straitAt(point.position) == strait) ||
         (stage != Turn::Stage::Approaching && isHemmedIn(sim.graphOf(agent), point));
}

/// Returns no turn, unless the agent is held up inside a strait. Nobody may enter until it is out.
Turn turnIfTrapped(const Simulation& sim, AgentIndex agent) {
  const Progress& progress = sim.motion->progress[agent];
  const NavPoint& point = bodyOf(sim, agent).point;
  const JamPart& part = jamPartOf(sim, agent);
  const bool isHeldUp = progress.stalled >= sim.ticksIn(2) && progress.heldUp >= sim.ticksIn(1);
  const Tick opposed =
      part.heldSince != never && part.blocker != Blocker::Stander ? sim.tick - part.heldSince : 0;
  if (!isHeldUp && opposed < sim.ticksIn(2)) {
    return {};
  }
  const Index strait = sim.layout.straits.straitAt(point.position);
  if (strait == noIndex || !isHemmedIn(sim.graphOf(agent), point)) {
    return {};
  }
  // In an alley, one who pushes others back counts too, or they would take the right of way from
  // it.
  const bool isAlley = sim.layout.straits.isAlley(strait);
  if (!isHeldUp && !isAlley) {
    return {};
  }
  return {.stage = Turn::Stage::Trapped,
          .entrance = {strait, flat(point.position)},
          .since = sim.tick,
          .enteredAt = isAlley
                           ? std::max(sim.tick - std::max(progress.stalled, opposed), part.askedAt)
                           : sim.tick - progress.stalled,
          .hemmedInAt = sim.tick};
}

/// Settles who may enter one strait. `agents` are all who are in it or at its doors.
void directStrait(Simulation& sim, std::span<const AgentIndex> agents) {
  // The turn is that of those inside, or else of whoever has waited longest.
  const Turn holder = turnOf(sim, std::ranges::min(agents, {}, [&](AgentIndex agent) {
                               const Turn& turn = turnOf(sim, agent);
                               return std::tuple(turn.stage != Turn::Stage::Inside, turn.since,
                                                 sim.identityOf(agent).number);
                             }));
  const Tick start = holder.stage == Turn::Stage::Inside ? holder.since : sim.tick;
  const Tick length = sim.ticksIn(turnSecondsAt(sim, straitOf(sim, agents.front())));
  const bool isOver = std::ranges::any_of(agents, [&](AgentIndex agent) {
    const Turn& turn = turnOf(sim, agent);
    return turn.stage == Turn::Stage::Trapped ||
           (!goTheSameWay(turn, holder) && sim.tick - std::max(turn.since, start) > length);
  });
  for (const AgentIndex agent : agents) {
    Turn& turn = ownMotion(sim).jamParts[agent].turn;
    if (turn.isWithin()) {
      continue;
    }
    const bool isOwnTurn = goTheSameWay(turn, holder);
    // Those who have just had a turn go behind all who waited through it.
    if (isOwnTurn && holder.stage == Turn::Stage::Inside && isOver) {
      turn.since = sim.tick;
    }
    turn.stage = isOwnTurn && !isOver ? Turn::Stage::Approaching : Turn::Stage::Waiting;
    if (turn.stage == Turn::Stage::Approaching &&
        glm::distance(flat(positionOf(sim, agent)), turn.entrance.point) < enteringDistance) {
      turn.stage = Turn::Stage::Inside;
      turn.since = start;
      turn.enteredAt = sim.tick;
      turn.hemmedInAt = sim.tick;
    }
  }
}

}  // namespace

void noticeStrait(Simulation& sim, AgentIndex agent) {
  const Straits& straits = sim.layout.straits;
  const Body& body = bodyOf(sim, agent);
  if (!straits.isAnyNear(body.point.polygon) && turnOf(sim, agent).stage == Turn::Stage::None) {
    return;
  }
  Turn& turn = ownMotion(sim).jamParts[agent].turn;
  // Someone who stops in a strait must not keep it shut.
  if (body.intent.isStanding() || body.tuning.careForOthers == 0 ||
      (isPaused(sim, agent) && !hasMark(sim, agent))) {
    turn = {};
    return;
  }
  const Straits::Entrance ahead =
      straits.findEntrance(sim.graphOf(agent), body.point, sim.motion->progress[agent].waypoint);
  if (turn.isWithin()) {
    const Index own = turn.entrance.strait;
    if ((ahead.strait == own && turn.stage == Turn::Stage::Inside) ||
        isHemmedIn(sim.graphOf(agent), body.point)) {
      turn.hemmedInAt = sim.tick;
    }
    // To back a column out is slow, so one who is still getting on keeps the right of way.
    const bool isStuck = sim.secondsSince(turn.enteredAt) > 15 + 3 * straits.lengthOf(own) &&
                         sim.motion->progress[agent].stalled > sim.ticksIn(8);
    if (sim.secondsSince(turn.hemmedInAt) > 0.7F ||
        (isStuck && turn.stage == Turn::Stage::Inside)) {
      turn = {};
    } else if (isStuck) {
      turn.enteredAt = sim.tick;
    }
  } else if (ahead.strait == noIndex || isInsideWithoutTurn(sim, agent, ahead.strait)) {
    // Someone who is inside without a turn must not wait there.
    turn = turnIfTrapped(sim, agent);
  } else {
    const bool isNew = ahead.strait != turn.entrance.strait;
    turn = {Turn::Stage::Approaching, ahead, isNew ? sim.tick : turn.since};
  }
}

void takeTurns(Simulation& sim, std::span<const AgentIndex> agents) {
  std::pmr::vector<AgentIndex> near(sim.scratch.memory());
  std::ranges::copy_if(agents, std::back_inserter(near), [&](AgentIndex agent) {
    return turnOf(sim, agent).stage != Turn::Stage::None;
  });
  const auto keyOf = [&](AgentIndex agent) { return straitOf(sim, agent); };
  std::ranges::sort(near, {}, keyOf);
  for (auto first = near.begin(); first != near.end();) {
    const auto end = std::ranges::upper_bound(first, near.end(), keyOf(*first), {}, keyOf);
    directStrait(sim, {first, end});
    first = end;
  }
}

float speedBeforeTurn(const Simulation& sim, AgentIndex agent) {
  const Turn& turn = turnOf(sim, agent);
  if (turn.stage != Turn::Stage::Waiting) {
    return noWay;
  }
  const float distance = glm::distance(flat(positionOf(sim, agent)), turn.entrance.point);
  return (distance - enteringDistance - 0.25F) / 0.4F;
}

}  // namespace throng
