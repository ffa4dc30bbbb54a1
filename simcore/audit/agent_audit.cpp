#include <cmath>

#include "simcore/audit/audit.h"
#include "simcore/audit/ranges.h"

namespace throng {

using namespace audit;

namespace {

/// Of one agent, whose archetype exists.
class AgentAudit {
 public:
  AgentAudit(const Simulation& world, const Agents& agents, Slot slot)
      : pack_(world.pack),
        layout_(world.layout),
        graph_(world.navMesh.graph()),
        repertoire_(pack_.repertoires[agents.identity[slot].archetype]),
        agents_(agents),
        slot_(slot) {}

  std::string_view run() const {
    return firstFault({
        {isSound(agents_.identity[slot_]), "an agent's origin"},
        {isSound(agents_.body[slot_]) && isSound(agents_.stance[slot_]), "an agent's body"},
        {isSound(agents_.errand[slot_]), "an agent's errand"},
        {isSound(agents_.target[slot_]) && isSound(agents_.progress[slot_]), "an agent's way"},
        {isSound(agents_.action[slot_]) && isSound(agents_.suspended[slot_]) &&
             isSound(agents_.reaction[slot_]),
         "an agent's behaviour"},
        {isSound(agents_.footwork[slot_]) && isSound(agents_.performance[slot_]) &&
             (!repertoire_.keepsState() ||
              (isIn(slot_, agents_.graph) && isSound(agents_.graph[slot_]))),
         "an agent's animation"},
        {isSound(agents_.rideOf(slot_)), "an agent's ride"},
        {isRestSound(), "an agent's condition"},
    });
  }

 private:
  bool isClip(Index clip) const { return isInOrNone(clip, repertoire_.rig->clips); }
  bool isStop(Index destination) const { return isInOrNone(destination, pack_.destinations); }
  bool isEdge(Index edge) const { return isInOrNone(edge, graph_.edges); }

  bool isSound(const Identity& identity) const {
    return isInOrNone(identity.spawner, pack_.spawners) &&
           isInOrNone(identity.manager, pack_.managers) && isStop(identity.firstStop) &&
           isBetween(identity.size, 0, 1) && isBetween(identity.briskness, 0, 10) &&
           isBetween(identity.lane, 0, 1) && areCounts(identity.spawnedAt);
  }

  bool isSound(const Body& body) const {
    const Intent& intent = body.intent;
    const Manner& manner = body.manner;
    const Archetype& archetype = pack_.archetypes[agents_.identity[slot_].archetype];
    return isOn(graph_, body.point) && body.radius == archetype.avoidOtherRadius &&
           isUpTo(body.freedom, Freedom::Carried) &&
           std::ranges::all_of(body.nearWalls, [this](Index wall) { return isEdge(wall); }) &&
           areShares(intent.direction, intent.throughDoor, body.heading) &&
           areModest(intent.speed, intent.urgency, manner.seconds, manner.topSpeed, manner.hurry,
                     manner.firmness, manner.careForOthers, manner.careForPlayers, body.oncoming,
                     body.crowding) &&
           areFinite(body.velocity, intent.priority, body.leeway);
  }

  static bool isSound(const Stance& stance) {
    return areShares(stance.facing) && areModest(stance.pitch, stance.lift, stance.slope) &&
           areFinite(stance.distanceWalked);
  }

  bool isSound(const Errand& errand) const {
    const bool needsClaim = errand.isPresent || (errand.activity >= Activity::Walking &&
                                                 errand.activity <= Activity::Using);
    return isUpTo(errand.activity, Activity::Dead) && isUpTo(errand.claim, Claim::Held) &&
           isUpTo(errand.waitReason, Refusal::Busy) && isStop(errand.destination) &&
           isStop(errand.lastStop) && isStop(errand.stopBefore) &&
           areDeadlines(errand.due, errand.giveUpAt) &&
           (errand.claim == Claim::None
                ? errand.destination == noIndex && !needsClaim
                : errand.destination != noIndex && layout_.goals[errand.destination].isValid() &&
                      errand.activity != Activity::Dead) &&
           (errand.activity != Activity::Queueing || errand.claim == Claim::Queued);
  }

  bool isSound(const Target& target) const {
    return isUpTo(target.approach, Approach::StopExactly) && areShares(target.facing) &&
           (target.goal == noIndex ||
            (isIn(target.goal, layout_.goals) && layout_.goals[target.goal].isValid())) &&
           (isOn(graph_, target.spot) ||
            (target.approach == Approach::Stand && !target.spot.isValid() &&
             areFinite(target.spot.position)));
  }

  bool isSound(const Progress& progress) const {
    const Waypoint& waypoint = progress.waypoint;
    return isEdge(waypoint.door.post) && isEdge(progress.shunnedPost) &&
           areFinite(waypoint.aim, waypoint.veer, waypoint.range, waypoint.door.start,
                     waypoint.door.end, waypoint.door.height, progress.refreshedAt) &&
           areShares(progress.detourSide) &&
           areCounts(progress.refreshAt, progress.looksForWallsAt, progress.heldUp,
                     progress.keptOut, progress.detourUntil);
  }

  static bool isSound(const Focus& focus) {
    return areFinite(focus.point) && focus.player >= noIndex;
  }

  bool isSound(const Action& action) const {
    return isInOrNone(action.behavior, pack_.behaviors) && isUpTo(action.rank, Rank::Panic) &&
           action.isActive() == (action.rank != Rank::None) &&
           (action.isActive() ||
            (!action.isTurning && !action.holdsStill && action.velocity == Vec2(0))) &&
           isInOrNone(action.node, pack_.nodes) && isSound(action.focus) &&
           areCounts(action.start, action.resumedAt) && areDeadlines(action.end) &&
           areFinite(action.take.loopTime) && isBetween(action.take.loopPhase, 0, 1) &&
           areModest(action.velocity);
  }

  bool isSound(const Reaction& reaction) const {
    return isUpTo(reaction.trigger, Trigger::Contagion) && areDeadlines(reaction.due) &&
           isSound(reaction.focus) && isInOrNone(reaction.behavior, pack_.behaviors) &&
           (reaction.trigger != Trigger::Contagion || reaction.behavior != noIndex);
  }

  bool isSound(const Footwork& footwork) const {
    return isBetween(footwork.phase, 0, Footwork::phaseLimit) && footwork.perMetre > 1e-5F &&
           areFinite(footwork.cadence, footwork.perMetre, footwork.response.atRest,
                     footwork.response.perSpeed, footwork.speed, footwork.foreseen, footwork.pace,
                     footwork.turnRate) &&
           isBetween(footwork.running, 0, 1) && isBetween(footwork.panic, 0, 1) &&
           (footwork.style == noIndex ||
            (isIn(footwork.style, pack_.behaviors) &&
             pack_.behaviors[footwork.style].kind == Behavior::Kind::Locomotion));
  }

  bool isSound(const ClipTime& clip) const {
    return isClip(clip.clip) && areFinite(clip.time) && areShares(clip.weight);
  }

  bool isSound(const Performance& performance) const {
    return isClip(performance.namedClip) && areCounts(performance.namedSince) &&
           std::ranges::all_of(performance.echoes, [this](const Echo& echo) {
             return isInOrNone(echo.behavior, pack_.behaviors) && isSound(echo.clips.playing) &&
                    isSound(echo.clips.fading) && areCounts(echo.since);
           });
  }

  bool isSound(const GraphState& state) const {
    const MachineState& machine = state.machine;
    const std::size_t states = repertoire_.machine ? repertoire_.machine->stateCount() : 0;
    return std::ranges::all_of(state.layers, [](float layer) { return areModest(layer); }) &&
           std::ranges::all_of(state.parameters,
                               [](float value) { return std::isfinite(value); }) &&
           isInOrNone(machine.state, std::views::iota(std::size_t{0}, states)) &&
           areFinite(state.acceleration, machine.seconds, machine.chance) &&
           std::ranges::all_of(machine.stack, [this](const StackEntry& entry) {
             return isSound(ClipTime{entry.clip, entry.time, entry.weight});
           });
  }

  bool isSound(const Ride& ride) const {
    const bool isAtSeat = ride.seat != noIndex;
    const bool isOnLink = ride.transit != noIndex;
    const bool fitsItsStage =
        ride.stage == RideStage::None ? !isAtSeat
        : isAtSeat                    ? ride.stage != RideStage::Along
                   : ride.stage <= RideStage::Along || ride.stage == RideStage::Alighting;
    return isInOrNone(ride.transit, layout_.transits) && isInOrNone(ride.seat, layout_.seats) &&
           isInOrNone(ride.ownSeat, layout_.seats) && isUpTo(ride.stage, RideStage::Alighting) &&
           isUpTo(ride.freedom, Freedom::Anywhere) && fitsItsStage &&
           ride.isUnderWay() == agents_.isCarried(slot_) &&
           (!ride.isUnderWay() || (isAtSeat != isOnLink && isOn(graph_, ride.landing))) &&
           (!ride.isInLine() || (isOnLink && !ride.isUnderWay() && ride.rank >= 0)) &&
           std::ranges::all_of(ride.clips, [this](Index clip) { return isClip(clip); }) &&
           areCounts(ride.start, ride.departs, ride.arrives) && ride.start >= 0 &&
           areDeadlines(ride.end) && areFinite(ride.from, ride.to) && areShares(ride.facing);
  }

  bool isRestSound() const {
    const Exposure& exposure = agents_.exposure[slot_];
    const Awareness& awareness = agents_.awareness[slot_];
    const Membership& membership = agents_.membership[slot_];
    const Vitals& vitals = agents_.vitals[slot_];
    const Errand& errand = agents_.errand[slot_];
    const bool mayCruise = errand.activity == Activity::Walking && errand.claim == Claim::Held;
    return exposure.nearest >= noIndex && exposure.distance >= 0 &&
           areCounts(exposure.lastSeen, agents_.cruise[slot_]) &&
           areDeadlines(awareness.seePlayerAt, awareness.randomAt, vitals.diedAt) &&
           areFinite(awareness.paceNearby, membership.pace, membership.place, membership.lead) &&
           !std::isnan(vitals.health) && isClip(vitals.deathClip) &&
           (errand.activity == Activity::Dead) == (vitals.diedAt != never) &&
           (!agents_.isCruising(slot_) || mayCruise);
  }

  const Pack& pack_;
  const Layout& layout_;
  const NavGraph& graph_;
  const Repertoire& repertoire_;
  const Agents& agents_;
  Slot slot_;
};

}  // namespace

std::string_view auditAgents(const Simulation& world, const WorldState& state) {
  const Agents& agents = state.agents;
  for (const std::vector<Slot>* list : {&agents.living, &agents.dead}) {
    for (const Slot slot : *list) {
      if (!isIn(agents.identity[slot].archetype, world.pack.archetypes)) {
        return "an agent's archetype";
      }
      if (const std::string_view fault = AgentAudit(world, agents, slot).run(); !fault.empty()) {
        return fault;
      }
    }
  }
  // A step prefetches the ground under free slots too.
  const auto hasGround = [&](Slot slot) {
    return isInOrNone(agents.body[slot].point.polygon, world.navMesh.graph().polygons);
  };
  return std::ranges::all_of(agents.freeSlots, hasGround) ? "" : "a free slot";
}

}  // namespace throng
