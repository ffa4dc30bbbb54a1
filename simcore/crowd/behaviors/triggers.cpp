#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/players/players.h"

namespace throng {
namespace {

Rank rankOf(const Behavior& behavior, Trigger trigger) {
  if (trigger == Trigger::Panic || behavior.isPanic()) {
    return Rank::Panic;
  }
  return trigger == Trigger::Reached ? Rank::Reached : Rank::Casual;
}

Refusal refusalOfEntry(const Simulation& sim, AgentIndex agent, const BehaviorEntry& entry,
                       Trigger trigger) {
  if (entry.behavior.index == noIndex || entry.frequency <= 0) {
    return Refusal::NoWeight;
  }
  const Behavior& behavior = *sim.pack.behaviors[entry.behavior.index];
  const Rank rank = rankOf(behavior, trigger);
  if (sim.behaviors->spent.holds(agent, entry.behavior.index, sim.tick)) {
    return Refusal::AlreadyDone;
  }
  // An alarm is heard at any distance from a player, whatever is played for it.
  const bool isForShow = trigger != Trigger::Panic || behavior.isPanic();
  if (isForShow && exposureOf(sim, agent).distance > behavior.maxPlayerDistance) {
    return Refusal::FarFromPlayers;
  }
  const bool panicsAgain =
      rank == Rank::Panic && trigger != Trigger::Panic && isPanicked(sim, agent);
  return givesWayTo(sim, agent, rank) && !panicsAgain ? Refusal::None : Refusal::Busy;
}

const BehaviorList& listFor(const Archetype& archetype, Trigger trigger) {
  switch (trigger) {
    case Trigger::Encounter:
      return archetype.encounterAgentBehaviors;
    case Trigger::SeePlayer:
      return archetype.seePlayerBehaviors;
    case Trigger::Damage:
      return archetype.takeDamageBehaviors;
    default:
      return archetype.panicBehaviors;
  }
}

}  // namespace

bool hasUsableEntry(const Simulation& sim, AgentIndex agent, const BehaviorList& list,
                    Trigger trigger) {
  return std::ranges::any_of(list, [&](const BehaviorEntry& entry) {
    return refusalOfEntry(sim, agent, entry, trigger) == Refusal::None;
  });
}

bool drawBehavior(Simulation& sim, AgentIndex agent, std::span<const BehaviorEntry> list,
                  const Reaction& cause) {
  if (list.empty()) {
    return false;
  }
  sim.candidates.clear();
  for (const BehaviorEntry& entry : list) {
    const Refusal refusal = refusalOfEntry(sim, agent, entry, cause.trigger);
    sim.candidates.push_back(
        {entry.behavior.index, refusal, refusal == Refusal::None ? entry.frequency : 0});
  }
  const int drawn = sim.randomOf(agent).weighted(
      list.size(), [&](std::size_t entry) { return sim.candidates[entry].weight; });
  const Index behavior = drawn < 0 ? noIndex : list[drawn].behavior.index;
  sim.trace(agent, cause.trigger, behavior);
  if (behavior == noIndex) {
    return false;
  }
  if (list[drawn].neverRepeat) {
    ownBehaviors(sim).spent.add(agent, {behavior});
  }
  const Rank rank = rankOf(*sim.pack.behaviors[behavior], cause.trigger);
  startAction(sim, agent, {behavior, rank, cause.focus, cause.outbreak});
  return true;
}

void alert(Simulation& sim, AgentIndex agent, Reaction reaction) {
  Reaction& pending = changePlan(sim.agents, ownBehaviors(sim).reactions, agent);
  if (pending.trigger == Trigger::None || reaction.trigger == Trigger::Panic) {
    reaction.due = std::min(pending.due, sim.after(sim.randomOf(agent).between(0.1F, 0.5F)));
    pending = reaction;
  }
}

void cancelReaction(Simulation& sim, AgentIndex agent) {
  changePlan(sim.agents, ownBehaviors(sim).reactions, agent) = {};
}

void react(Simulation& sim, AgentIndex agent) {
  if (sim.tick < reactionOf(sim, agent).due) {
    return;
  }
  const Reaction cause = reactionOf(sim, agent);
  cancelReaction(sim, agent);
  const Archetype& archetype = sim.archetypeOf(agent);
  if (cause.trigger == Trigger::Contagion) {
    const BehaviorEntry caught{.behavior = {.index = cause.behavior}};
    drawBehavior(sim, agent, {&caught, 1}, cause);
  } else if (drawBehavior(sim, agent, listFor(archetype, cause.trigger), cause) &&
             cause.trigger == Trigger::SeePlayer) {
    const float interval = archetype.seePlayerInterval;
    ownBehaviors(sim).awareness[agent].seePlayerAt = interval > 0 ? sim.after(interval) : never;
  }
}

}  // namespace throng
