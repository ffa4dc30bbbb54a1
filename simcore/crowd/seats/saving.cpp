#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeSeatUse(RowLayout& row, const SeatUse& use) {
  row.object("claimed", use.claimed, IdList::Seats);
  row.object("occupied", use.occupied, IdList::Seats);
  row.time("seatedAt", use.seatedAt);
  row.object("clips", use.clips, IdList::Clips);
}

bool mayStayAtSeat(const Simulation& sim, AgentIndex agent) {
  const Index seat = seatUseOf(sim, agent).occupied;
  const Glide& glide = glideOf(sim, agent);
  if (seat == noIndex || !isCarried(sim, agent) || tripOf(sim, agent).lane != noIndex ||
      glide.stage == RideStage::None || glide.stage == RideStage::Along) {
    return false;
  }
  const bool isInPlace = glide.stage != RideStage::Seated ||
                         glm::distance(glide.to, sim.layout.seats[seat].position) < 0.01F;
  return isInPlace && (!sim.agents.isAlive(agent) || sim.seats->holders[seat].occupant == noIndex);
}

bool mayKeepClaimedSeat(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const Index seat = seatUseOf(sim, agent).claimed;
  return goal.claim == Claim::Held &&
         std::ranges::binary_search(sim.layout.seatsOf(goal.destination), seat) &&
         sim.seats->holders[seat].owner == noIndex;
}

}  // namespace

void startSeats(Simulation& sim) {
  ownSeats(sim).holders.resize(sim.layout.seats.size());
}

void declareSeats(Simulation& sim) {
  sim.tables.beginSystem("seats", 1);
  if (!sim.layout.seats.empty()) {
    sim.tables.perAgent("uses", ownSeats(sim).uses, describeSeatUse);
  }
}

void mendOccupiedSeats(Simulation& sim, RestoreContext& /*restore*/) {
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (!mayStayAtSeat(sim, agent)) {
      forgetOccupiedSeat(sim, agent);
    } else if (sim.agents.isAlive(agent)) {
      ownSeats(sim).holders[seatUseOf(sim, agent).occupied].occupant = agent;
    }
  });
}

void mendClaimedSeats(Simulation& sim, RestoreContext& restore) {
  SeatState& own = ownSeats(sim);
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (mayKeepClaimedSeat(sim, agent)) {
      own.holders[own.uses[agent].claimed].owner = agent;
    } else if (hasSeat(sim, agent)) {
      own.uses[agent].claimed = noIndex;
    }
  });

  // Those who have kept their seats are settled before anyone picks another.
  forEachAlive(sim, [&](AgentIndex agent) {
    const Goal& goal = goalOf(sim, agent);
    if (goal.claim != Claim::Held) {
      return;
    }
    const SeatUse& use = seatUseOf(sim, agent);
    const bool hasLostSeat = restore.isLost(use.claimed);
    if (hasLostSeat) {
      restore.report(RestoreChange::Kind::LostSeat, agent, restore.lostId(use.claimed));
    }
    const bool hasNewSeat = !hasSeat(sim, agent) && takeSeat(sim, agent);
    const bool waitsToSit = goal.activity == Activity::Turning && use.occupied != use.claimed;
    if (hasLostSeat || hasNewSeat || waitsToSit) {
      walkThereAgain(sim, agent);
    }
  });
}

}  // namespace throng
