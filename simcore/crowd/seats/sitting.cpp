#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/internal.h"

namespace throng {
namespace {

const SeatPlace& occupiedPlace(const Simulation& sim, AgentIndex agent) {
  return sim.layout.seats[seatUseOf(sim, agent).occupied];
}

float edgingSpeed(const Simulation& sim, AgentIndex agent) {
  return paceOf(sim, agent) * (isPanicked(sim, agent) ? 0.6F : 0.5F);
}

struct ClipTravel {
  Vec3 offset;
  float seconds;
};

/// Returns how the enter or the exit clip moves the agent. Without that clip, the agent fades into
/// or out of the loop.
ClipTravel travelOf(const Simulation& sim, AgentIndex agent, SeatUse::Clips which) {
  const auto& clips = seatUseOf(sim, agent).clips;
  if (clips[which] == noIndex) {
    return {Vec3(0), clips[SeatUse::Loop] != noIndex ? 0.7F : 0};
  }
  const Clip& clip = sim.rigOf(agent).clips[clips[which]];
  const Vec2 own = clip.velocity * clip.duration * flat(sim.scaleOf(agent));
  const Vec2 facing = occupiedPlace(sim, agent).facing;
  return {atHeight(facing * own.y - perpendicular(facing) * own.x, 0), clip.duration};
}

void occupySeat(Simulation& sim, AgentIndex agent) {
  SeatUse& use = ownSeats(sim).uses[agent];
  use.occupied = use.claimed;
  ownSeats(sim).holders[use.occupied].occupant = agent;
  const Seat& seat = *occupiedPlace(sim, agent).seat;
  const Rig& rig = sim.rigOf(agent);
  use.clips = {rig.findClip(seat.enterClip), rig.findClip(seat.loopClip),
               rig.findClip(seat.exitClip)};
  cancelTrip(sim, agent);
  takeOff(sim, agent, targetOf(sim, agent).spot);
}

void settleInSeat(Simulation& sim, AgentIndex agent) {
  glideTo(sim, agent, RideStage::Seated, occupiedPlace(sim, agent).position, never);
  ownSeats(sim).uses[agent].seatedAt = sim.tick;
}

void stepAway(Simulation& sim, AgentIndex agent) {
  walkOff(sim, agent, RideStage::Alighting, glideOf(sim, agent).landing.position,
          edgingSpeed(sim, agent));
}

void startNextStage(Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  const SeatPlace& place = occupiedPlace(sim, agent);
  switch (glide.stage) {
    case RideStage::Boarding:
      glideTo(sim, agent, RideStage::Holding, glide.to,
              sim.after(sim.archetypeOf(agent).maxTargetAcquireTime), place.facing);
      break;
    case RideStage::Holding:
      glideTo(sim, agent, RideStage::Entering, place.position,
              sim.after(travelOf(sim, agent, SeatUse::Enter).seconds));
      break;
    case RideStage::Entering:
      settleInSeat(sim, agent);
      break;
    case RideStage::Exiting:
      stepAway(sim, agent);
      break;
    default:
      forgetOccupiedSeat(sim, agent);
      land(sim, agent);
      planTrip(sim, agent);
  }
}

void advanceAtSeat(Simulation& sim, AgentIndex agent) {
  const SeatUse& use = seatUseOf(sim, agent);
  const Glide& glide = glideOf(sim, agent);
  const bool hasClaim = use.claimed == use.occupied && goalOf(sim, agent).isPresent;
  const bool hasTurned = glide.stage == RideStage::Holding &&
                         glm::dot(stanceOf(sim, agent).facing, glide.facing) > 0.9999F;
  if (!hasClaim && glide.stage < RideStage::Entering) {
    stepAway(sim, agent);
  } else if (sim.tick >= glide.end || hasTurned) {
    startNextStage(sim, agent);
  } else if (!hasClaim) {
    standUp(sim, agent);
  }
}

}  // namespace

bool isSeatClear(const Simulation& sim, AgentIndex agent) {
  return sim.seats->holders[seatUseOf(sim, agent).claimed].occupant == noIndex;
}

void sitDown(Simulation& sim, AgentIndex agent) {
  occupySeat(sim, agent);
  walkOff(sim, agent, RideStage::Boarding,
          occupiedPlace(sim, agent).position - travelOf(sim, agent, SeatUse::Enter).offset,
          edgingSpeed(sim, agent));
}

void seatAtOnce(Simulation& sim, AgentIndex agent) {
  occupySeat(sim, agent);
  const SeatPlace& place = occupiedPlace(sim, agent);
  placeBody(sim, agent, {place.position, bodyOf(sim, agent).point.polygon});
  setFacing(sim, agent, place.facing);
  settleInSeat(sim, agent);
  // Each sitter starts somewhere else in its loop.
  ownSeats(sim).uses[agent].seatedAt -= sim.ticksIn(sim.randomOf(agent).between(1, 9));
}

void standUp(Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  if (glide.stage == RideStage::Seated && !isWalledIn(sim, agent) &&
      sim.tick - seatUseOf(sim, agent).seatedAt >= sim.ticksIn(rideFade)) {
    const auto [offset, seconds] = travelOf(sim, agent, SeatUse::Exit);
    glideTo(sim, agent, RideStage::Exiting, glide.to + offset, sim.after(seconds));
  }
}

void vacateSeat(Simulation& sim, AgentIndex agent) {
  const Index seat = seatUseOf(sim, agent).occupied;
  if (seat != noIndex && sim.seats->holders[seat].occupant == agent) {
    ownSeats(sim).holders[seat].occupant = noIndex;
  }
}

void forgetOccupiedSeat(Simulation& sim, AgentIndex agent) {
  vacateSeat(sim, agent);
  if (!sim.seats->uses.empty()) {
    SeatUse& use = ownSeats(sim).uses[agent];
    use = {.claimed = use.claimed};
  }
}

void runSeats(Simulation& sim) {
  if (!sim.seats->uses.empty()) {
    forEachAliveWho(
        sim, [&](AgentIndex agent) { return sim.seats->uses[agent].occupied != noIndex; },
        [&](AgentIndex agent) { advanceAtSeat(sim, agent); });
  }
}

}  // namespace throng
