#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describePlace(RowLayout& row, const SequencePlace& place) {
  row.object("sequence", place.sequence, IdList::Behaviors);
  row.integer("step", place.step, 0);
  row.choice("rank", place.rank, Rank::Reaction);
  row.deadline("end", place.end);
}

void describeExcursion(RowLayout& row, const Excursion& excursion) {
  row.flag("hasLeft", excursion.hasLeft);
  row.flag("isReturning", excursion.isReturning);
  row.amount("home", excursion.home);
}

void describeAction(RowLayout& row, const Action& action) {
  row.object("behavior", action.behavior, IdList::Behaviors);
  row.choice("rank", action.rank, Rank::Reaction);
  row.flag("isTurning", action.isTurning);
  row.flag("holdsStill", action.holdsStill);
  row.flag("hasTakenFlight", action.hasTakenFlight);
  row.time("start", action.start);
  row.deadline("end", action.end);
  row.time("resumedAt", action.resumedAt);
  row.amount("loopTime", action.variation.loopTime);
  row.number("loopPhase", action.variation.loopPhase, 0, 1);
  row.nested("focus", action.focus, describeFocus);
  row.bits("outbreak", action.outbreak);
  row.object("node", action.node, IdList::Nodes);
  row.rate("velocity", action.velocity);
  row.bits("raising", action.raising);
  row.integer("ringPlace", action.ringPlace, noIndex);
  row.nested("place", action.place, describePlace);
  row.nested("excursion", action.excursion, describeExcursion);
  row.flag("isOrdered", action.isOrdered);
}

void describeReaction(RowLayout& row, const Reaction& reaction) {
  row.choice("trigger", reaction.trigger, Trigger::Bump);
  row.deadline("due", reaction.due);
  row.nested("focus", reaction.focus, describeFocus);
  row.bits("outbreak", reaction.outbreak);
  row.object("behavior", reaction.behavior, IdList::Behaviors);
  row.bits("raising", reaction.raising);
  row.integer("band", reaction.band, 0);
  row.amount("distance", reaction.distance);
  row.flag("isHearsay", reaction.isHearsay);
}

void describeAwareness(RowLayout& row, const Awareness& awareness) {
  row.deadline("seePlayerAt", awareness.seePlayerAt);
  row.deadline("randomAt", awareness.randomAt);
  row.amount("paceNearby", awareness.paceNearby);
}

void describeAlarm(RowLayout& row, const Alarm& alarm) {
  row.amount("position", alarm.position);
  row.number("radius", alarm.radius, 0, std::numeric_limits<double>::infinity());
  row.deadline("until", alarm.until);
  row.bits("outbreak", alarm.outbreak);
  row.object("node", alarm.node, IdList::Nodes);
}

bool isBlank(const Action& action) {
  return !action.isActive() && action.rank == Rank::None && !action.isTurning &&
         !action.holdsStill && action.velocity == Vec2(0);
}

bool mayGoOn(const Simulation& sim, AgentIndex agent, const Action& action) {
  return action.isActive() && action.rank != Rank::None && sim.agents.isAlive(agent) &&
         (!action.belongsToVisit() || goalOf(sim, agent).isPresent || isAtPost(sim, agent));
}

/// An action that had no end gets one, if its behaviour has been given one.
void giveEndIfEdited(Simulation& sim, AgentIndex agent) {
  if (const Action& saved = actionOf(sim, agent);
      !saved.isActive() || saved.end != never || saved.isTurning) {
    return;
  }
  Action& action = changeAction(sim, agent);
  const Playlist* playlist = behaviorOf(sim, action).playlist();
  if (playlist != nullptr && action.variation.loopTime < 0 && playlist->loopTime >= 0) {
    action.variation.loopTime = playlist->loopTime;
  }
  action.end = sim.after(lengthOfAction(sim, agent));
}

void mendActions(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const Action& suspended = sim.behaviors->suspended[agent];
  if (restore.isLost(action.behavior)) {
    restore.report(RestoreChange::Kind::LostBehavior, agent, restore.lostId(action.behavior));
  }
  if (!isBlank(suspended) &&
      (!mayGoOn(sim, agent, suspended) || behaviorOf(sim, suspended).scene() != nullptr)) {
    changeSuspended(sim, agent) = {};
  }
  if (!mayGoOn(sim, agent, action) && (!isBlank(action) || suspended.isActive())) {
    ownBehaviors(sim).forgotten.emplace_back(agent, action);
    const Action next = std::exchange(changeSuspended(sim, agent), {});
    changeAction(sim, agent) = next.isActive() ? shiftedAction(next, sim.tick) : Action();
    clearMark(sim, agent);
  }
  if (!action.isActive()) {
    clearMark(sim, agent);
  }
  if (action.place.sequence != noIndex && action.place.rank == Rank::None) {
    changeAction(sim, agent).place = {};
  }
  if (!restore.isSamePack) {
    giveEndIfEdited(sim, agent);
  }
  const Reaction& reaction = reactionOf(sim, agent);
  if (reaction.trigger == Trigger::Contagion && reaction.behavior == noIndex) {
    cancelReaction(sim, agent);
  }
}

}  // namespace

void describeFocus(RowLayout& row, const Focus& focus) {
  row.flag("isSet", focus.isSet);
  row.amount("point", focus.point);
  row.bits("agent", focus.agent);
  row.integer("player", focus.player, noIndex);
}

void declareBehaviors(Simulation& sim) {
  BehaviorState& own = ownBehaviors(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("behaviors", 1);
  tables.perAgent("actions", own.actions, describeAction);
  tables.perAgent("suspended", own.suspended, describeAction);
  tables.perAgent("reactions", own.reactions, describeReaction);
  tables.perAgent("awareness", own.awareness, describeAwareness);
  tables.memories("spent", own.spent, IdList::Behaviors);
  tables.memories("met", own.met);
  tables.memories("caught", own.caught);
  tables.list("ringMembers", own.ringMembers,
              [](RowLayout& row, const AgentHandle& member) { row.bits("agent", member); });
  tables.list("alarms", own.alarms, describeAlarm);
  tables.single("totals", own.outbreakCount,
                [](RowLayout& row, const std::uint32_t& count) { row.bits("outbreaks", count); });
}

void forgetActions(Simulation& sim, AgentIndex agent) {
  ownBehaviors(sim).forgotten.emplace_back(agent, std::exchange(changeAction(sim, agent), {}));
  changeSuspended(sim, agent) = {};
  clearMark(sim, agent);
}

void mendBehaviors(Simulation& sim, RestoreContext& restore) {
  ownBehaviors(sim).forgotten.clear();
  forEachAliveOrDead(sim, [&](AgentIndex agent) { mendActions(sim, restore, agent); });
  // Nothing could call off the alarm of a node that has gone.
  for (Alarm& alarm : ownBehaviors(sim).alarms) {
    alarm.until = restore.isLost(alarm.node) ? std::min(alarm.until, sim.tick) : alarm.until;
  }
}

}  // namespace throng
