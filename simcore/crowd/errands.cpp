#include "simcore/crowd/errands.h"

#include "simcore/behavior/actions.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/targets.h"

namespace throng {
namespace {

void wait(Simulation& sim, const Party& party, Refusal reason) {
  const Action* panic = panicOf(sim, party);
  const bool hasNoWayOn = panic == nullptr && waysOn(sim, party.leader()).empty();
  const Tick retry = sim.after(sim.agents.random[party.leader()].between(0.75F, 1.25F));
  for (const Slot member : party) {
    Errand& errand = sim.agents.errand[member];
    errand.activity = hasNoWayOn ? Activity::Staying : Activity::Waiting;
    errand.due = retry;
    errand.waitReason = reason;
    if (panic != nullptr && panic->focus.isSet) {
      runClearOf(sim, member, panic->focus.point);
    }
  }
}

/// A gate can close between the members of a group. One who is past a one-way link is only ahead.
void shedStrays(Simulation& sim, Slot leader) {
  const NavPoint& led = sim.agents.body[leader].point;
  for (Slot member = sim.agents.membership[leader].next; member != noIndex;) {
    const Slot next = sim.agents.membership[member].next;
    const bool isInGate = sim.graph().polygons[led.polygon].isClosed;
    const NavPoint& point = sim.agents.body[member].point;
    const bool canMeet = sim.network.connections().connects(point, led) ||
                         sim.network.connections().connects(led, point);
    if (!isInGate && !canMeet && !sim.agents.passesThroughWalls(member)) {
      strayFromGroup(sim, member);
    }
    member = next;
  }
}

void leaveDestination(Simulation& sim, Slot slot) {
  const Index index = sim.agents.errand[slot].destination;
  const float delay = sim.pack.destinations[index].interactionDelay;
  stopActions(sim, slot, [](const Action& action) {
    return action.rank == Rank::Reached && action.holdsStill;
  });
  sim.report(EventKind::Left, slot, index);
  if (sim.layout.tags[index] != noIndex && delay != 0) {
    sim.agents.memories.add(slot,
                            {Memory::Kind::Tag, static_cast<std::uint32_t>(sim.layout.tags[index]),
                             delay < 0 ? never : sim.after(delay)});
  }
}

}  // namespace

void setOff(Simulation& sim, const Party& party, const Choice& choice) {
  if (choice.destination == noIndex) {
    wait(sim, party, choice.whyNone);
    return;
  }
  for (const Slot member : party) {
    Errand& errand = sim.agents.errand[member];
    errand.activity = Activity::Walking;
    errand.waitReason = Refusal::None;
    intend(sim, member, choice.destination);
    sim.report(EventKind::DestinationChosen, member, choice.destination);
    headForDestination(sim, member);
  }
  for (const Slot member : party) {
    if (sim.agents.errand[member].claim == Claim::Intended && isNearEnoughToReserve(sim, member)) {
      reserve(sim, member);
    }
  }
}

void chooseWhenGathered(Simulation& sim, Slot slot) {
  const auto isFree = [&](Slot member) { return sim.agents.errand[member].claim == Claim::None; };
  if (std::ranges::all_of(sim.partyOf(slot), isFree)) {
    shedStrays(sim, sim.partyOf(slot).leader());
    const Party party = sim.partyOf(slot);
    setOff(sim, party, chooseDestination(sim, party));
  }
}

void dropErrand(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  Approach& approach = sim.agents.target[slot].approach;
  // Someone who was passing through walks on to its spot, and so is seldom seen to falter.
  approach = errand.isPresent && approach == Approach::Pass ? Approach::Stop : Approach::Stand;
  if (errand.isPresent) {
    leaveDestination(sim, slot);
  }
  release(sim, slot);
  errand.isPresent = false;
  errand.activity = Activity::Gathering;
}

void moveOn(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  const Index index = errand.destination;
  const bool isInTheWay =
      errand.claim == Claim::Queued || (errand.isPresent && isScarce(sim.pack.destinations[index]));
  dropErrand(sim, slot);
  chooseWhenGathered(sim, slot);
  if (isInTheWay && errand.activity != Activity::Walking && !sim.agents.isPanicked(slot)) {
    stepAside(sim, slot, index);
  }
}

void strayFromGroup(Simulation& sim, Slot slot) {
  leaveGroup(sim.agents, slot);
  sim.agents.body[slot].group = 0;
}

}  // namespace throng
