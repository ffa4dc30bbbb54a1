#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// An agent who holds a place at a destination with slots is given one, sits down and gets up again.

inline const SeatUse& seatUseOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.seats->uses, agent);
}
/// Whether its claim comes with a seat.
inline bool hasSeat(const Simulation& sim, AgentIndex agent) {
  return seatUseOf(sim, agent).claimed != noIndex;
}
/// Whether it has started in a seat that no way leads to, and so can never leave.
inline bool isWalledIn(const Simulation& sim, AgentIndex agent) {
  const Index seat = seatUseOf(sim, agent).occupied;
  return seat != noIndex && sim.layout.seats[seat].isWalledOff;
}
/// Whether whoever had the agent's seat before has left it.
bool isSeatClear(const Simulation& sim, AgentIndex agent);

/// Picks a seat for an agent who has just been given a place. Returns false if there are none.
bool takeSeat(Simulation& sim, AgentIndex agent);
void giveUpSeat(Simulation& sim, AgentIndex agent);

/// Starts to seat an agent who is near the approach to its seat.
void sitDown(Simulation& sim, AgentIndex agent);
/// Seats an agent who has only just appeared, with no walk and no clip.
void seatAtOnce(Simulation& sim, AgentIndex agent);
/// Does nothing unless the agent has settled in a seat.
void standUp(Simulation& sim, AgentIndex agent);
/// Frees the seat of an agent who has died or gone. A body keeps no seat from anyone.
void vacateSeat(Simulation& sim, AgentIndex agent);

/// Takes everyone who is at a seat through one tick. One who has lost its claim gets up.
void runSeats(Simulation& sim);

void startSeats(Simulation& sim);
void declareSeats(Simulation& sim);
/// Takes people off the seats that have gone. This comes before motion is mended.
void mendOccupiedSeats(Simulation& sim, RestoreContext& restore);
/// Takes an agent off its seat during a restore, without moving it.
void forgetOccupiedSeat(Simulation& sim, AgentIndex agent);
/// Gives a seat to everyone whose claim should come with one. The claims must be mended.
void mendClaimedSeats(Simulation& sim, RestoreContext& restore);

}  // namespace throng
