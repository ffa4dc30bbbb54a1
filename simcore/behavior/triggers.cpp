#include "simcore/behavior/triggers.h"

#include "simcore/behavior/actions.h"

namespace throng {
namespace {

Rank rankOf(const Behavior& behavior, Trigger trigger) {
  if (trigger == Trigger::Panic || behavior.kind == Behavior::Kind::RunFromPanic) {
    return Rank::Panic;
  }
  return trigger == Trigger::Reached ? Rank::Reached : Rank::Casual;
}

Refusal refusalOf(const Simulation& sim, Slot slot, const BehaviorEntry& entry, Trigger trigger) {
  if (entry.behavior.index == noIndex || entry.frequency <= 0) {
    return Refusal::NoWeight;
  }
  const Behavior& behavior = sim.pack.behaviors[entry.behavior.index];
  const Rank rank = rankOf(behavior, trigger);
  if (sim.agents.memories.holds(slot, Memory::Kind::Spent, entry.behavior.index, sim.tick)) {
    return Refusal::AlreadyDone;
  }
  if (sim.agents.exposure[slot].distance > behavior.maxPlayerDistance) {
    return Refusal::FarFromPlayers;
  }
  const bool panicsAgain =
      rank == Rank::Panic && trigger != Trigger::Panic && sim.agents.isPanicked(slot);
  return givesWayTo(sim, slot, rank) && !panicsAgain ? Refusal::None : Refusal::Busy;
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

bool hasUsableEntry(const Simulation& sim, Slot slot, const BehaviorList& list, Trigger trigger) {
  return std::ranges::any_of(list, [&](const BehaviorEntry& entry) {
    return refusalOf(sim, slot, entry, trigger) == Refusal::None;
  });
}

bool drawBehavior(Simulation& sim, Slot slot, std::span<const BehaviorEntry> list,
                  const Reaction& cause) {
  if (list.empty()) {
    return false;
  }
  sim.candidates.clear();
  for (const BehaviorEntry& entry : list) {
    const Refusal refusal = refusalOf(sim, slot, entry, cause.trigger);
    sim.candidates.push_back(
        {entry.behavior.index, refusal, refusal == Refusal::None ? entry.frequency : 0});
  }
  const int drawn = sim.agents.random[slot].weighted(
      list.size(), [&](std::size_t entry) { return sim.candidates[entry].weight; });
  const Index behavior = drawn < 0 ? noIndex : list[drawn].behavior.index;
  sim.trace(slot, cause.trigger, behavior);
  if (behavior == noIndex) {
    return false;
  }
  if (list[drawn].neverRepeat) {
    sim.agents.memories.add(slot, {Memory::Kind::Spent, static_cast<std::uint32_t>(behavior)});
  }
  startAction(
      sim, slot,
      {behavior, rankOf(sim.pack.behaviors[behavior], cause.trigger), cause.focus, cause.outbreak});
  return true;
}

void alert(Simulation& sim, Slot slot, Reaction reaction) {
  sim.agents.interrupt(slot);
  Reaction& pending = sim.agents.reaction[slot];
  if (pending.trigger == Trigger::None || reaction.trigger == Trigger::Panic) {
    reaction.due = std::min(pending.due, sim.after(sim.agents.random[slot].between(0.1F, 0.5F)));
    pending = reaction;
  }
}

void react(Simulation& sim, Slot slot) {
  if (sim.tick < sim.agents.reaction[slot].due) {
    return;
  }
  const Reaction cause = std::exchange(sim.agents.reaction[slot], {});
  const Archetype& archetype = sim.archetypeOf(slot);
  if (cause.trigger == Trigger::Contagion) {
    const BehaviorEntry caught{.behavior = {.index = cause.behavior}};
    drawBehavior(sim, slot, {&caught, 1}, cause);
  } else if (drawBehavior(sim, slot, listFor(archetype, cause.trigger), cause) &&
             cause.trigger == Trigger::SeePlayer) {
    const float interval = archetype.seePlayerInterval;
    sim.agents.awareness[slot].seePlayerAt = interval > 0 ? sim.after(interval) : never;
  }
}

}  // namespace throng
