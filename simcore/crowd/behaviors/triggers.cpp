#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

Rank rankOf(const Behavior& behavior, Trigger trigger) {
  if (trigger == Trigger::Panic || behavior.isPanic()) {
    return Rank::Panic;
  }
  if (trigger == Trigger::Stimulus || trigger == Trigger::Bump) {
    return Rank::Reaction;
  }
  return trigger == Trigger::Reached || trigger == Trigger::AtPost ? Rank::Reached : Rank::Casual;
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
  if (const Refusal refusal = behavior.scene() != nullptr
                                  ? refusalOfScene(sim, agent, *behavior.scene())
                                  : Refusal::None;
      refusal != Refusal::None) {
    return refusal;
  }
  // Someone who has been sent somewhere is not drawn aside.
  if (behavior.approachesFocus() && goalOf(sim, agent).sending.destination != noIndex) {
    return Refusal::Busy;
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
    case Trigger::Bump:
      return archetype.bumpBehaviors;
    default:
      return archetype.panicBehaviors;
  }
}

void reactToStimulus(Simulation& sim, AgentIndex agent, const Reaction& cause) {
  const Raising* raising = findRaising(sim, cause.raising);
  if (raising == nullptr || raising->isCutShort) {
    return;
  }
  const auto bands = bandsFor(sim.pack, raising->stimulus, sim.identityOf(agent).archetype);
  if (isIndexOf(cause.band, bands)) {
    drawBehavior(sim, agent, bands[cause.band].behaviors, cause);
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
    Refusal refusal = refusalOfEntry(sim, agent, entry, cause.trigger);
    if (refusal == Refusal::None && !entry.when.empty() &&
        !conditionHolds(sim, agent, entry.when)) {
      refusal = Refusal::Condition;
    }
    sim.candidates.push_back(
        {entry.behavior.index, refusal, refusal == Refusal::None ? entry.frequency : 0});
  }
  const int drawn = sim.randomOf(agent).weighted(
      list.size(), [&](std::size_t entry) { return sim.candidates[entry].weight; });
  const Index behavior = drawn < 0 ? noIndex : list[drawn].behavior.index;
  if (Decision* decision = sim.trace(agent, cause.trigger, behavior);
      decision != nullptr && cause.trigger == Trigger::Stimulus) {
    decision->stimulus = findRaising(sim, cause.raising)->stimulus;
    decision->band = cause.band;
    decision->distance = cause.distance;
    decision->isHearsay = cause.isHearsay;
  }
  if (behavior == noIndex) {
    return false;
  }
  if (list[drawn].neverRepeat) {
    ownBehaviors(sim).spent.add(agent, {behavior});
  }
  const Rank rank = rankOf(*sim.pack.behaviors[behavior], cause.trigger);
  startAction(sim, agent, {behavior, rank, cause.focus, cause.outbreak, noIndex, cause.raising});
  return true;
}

void alert(Simulation& sim, AgentIndex agent, Reaction reaction) {
  Reaction& pending = changePlan(sim.agents, ownBehaviors(sim).reactions, agent);
  if (reaction.trigger == Trigger::Stimulus && pending.trigger != Trigger::Panic) {
    pending = reaction;
  } else if (pending.trigger == Trigger::None || reaction.trigger == Trigger::Panic) {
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
  if (cause.trigger == Trigger::Stimulus) {
    reactToStimulus(sim, agent, cause);
  } else if (cause.trigger == Trigger::Contagion) {
    const BehaviorEntry caught{.behavior = {.index = cause.behavior}};
    drawBehavior(sim, agent, {&caught, 1}, cause);
  } else if (drawBehavior(sim, agent, listFor(archetype, cause.trigger), cause) &&
             cause.trigger == Trigger::SeePlayer) {
    const float interval = archetype.seePlayerInterval;
    ownBehaviors(sim).awareness[agent].seePlayerAt = interval > 0 ? sim.after(interval) : never;
  }
}

}  // namespace throng
