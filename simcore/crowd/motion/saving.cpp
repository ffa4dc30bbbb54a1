#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/tables/restore.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

void describeIntent(RowLayout& row, const Intent& intent) {
  row.unit("direction", intent.direction);
  row.rate("speed", intent.speed);
  row.unit("throughDoor", intent.throughDoor);
  row.amount("priority", intent.priority);
  row.rate("urgency", intent.urgency);
  row.flag("isSettling", intent.isSettling);
  row.flag("isForcing", intent.isForcing);
}

void describeTuning(RowLayout& row, const SteeringTuning& tuning) {
  row.rate("seconds", tuning.seconds);
  row.rate("topSpeed", tuning.topSpeed);
  row.rate("hurry", tuning.hurry);
  row.rate("firmness", tuning.firmness);
  row.rate("careForOthers", tuning.careForOthers);
  row.rate("careForPlayers", tuning.careForPlayers);
}

void describeBody(RowLayout& row, const Body& body) {
  row.navPoint("point", body.point);
  row.amount("velocity", body.velocity);
  row.derived(body.radius);
  row.bits("group", body.group);
  row.nested("intent", body.intent, describeIntent);
  row.nested("tuning", body.tuning, describeTuning);
  row.unit("heading", body.heading);
  row.rate("oncoming", body.oncoming);
  row.rate("crowding", body.crowding);
  row.amount("leeway", body.leeway);
  row.edge("nearWalls", body.nearWalls);
  row.choice("mode", body.movementMode, MovementMode::Taken);
}

void describeStance(RowLayout& row, const Stance& stance) {
  row.unit("facing", stance.facing);
  row.amount("turnRate", stance.turnRate);
  row.rate("pitch", stance.pitch);
  row.rate("lift", stance.lift);
  row.rate("slope", stance.slope);
  row.amount("distanceWalked", stance.distanceWalked);
  row.unit("remainder", stance.remainder);
}

void describeTarget(RowLayout& row, const Target& target) {
  row.choice("approach", target.approach, Approach::StopExactly);
  row.navPoint("spot", target.spot);
  row.object("routeGoal", target.routeGoal, IdList::RouteGoals);
  row.unit("facing", target.facing);
  row.flag("routesToSpot", target.routesToSpot);
}

void describeProgress(RowLayout& row, const Progress& progress) {
  const Waypoint& waypoint = progress.waypoint;
  row.amount("aim", waypoint.aim);
  row.amount("veer", waypoint.veer);
  row.amount("range", waypoint.range);
  row.edge("door.post", waypoint.door.post);
  row.amount("door.start", waypoint.door.start);
  row.amount("door.end", waypoint.door.end);
  row.amount("door.height", waypoint.door.height);
  row.flag("makesForDoor", waypoint.makesForDoor);
  row.flag("isFinal", waypoint.isFinal);
  row.amount("refreshedAt", progress.refreshedAt);
  row.time("refreshAt", progress.refreshAt);
  row.time("guidedAt", progress.guidedAt);
  row.time("looksForWallsAt", progress.looksForWallsAt);
  row.time("heldUp", progress.heldUp);
  row.time("keptOut", progress.keptOut);
  row.edge("blockedWays", progress.blockedWays);
  row.integer("bendsLeft", progress.bendsLeft, 0, WayRound().bends.size());
  row.time("plansAgainAt", progress.plansAgainAt);
  row.amount("leastDistance", progress.leastDistance);
  row.amount("leastToGo", progress.leastToGo);
  row.time("sinceReview", progress.sinceReview, 0);
  row.time("stalled", progress.stalled, 0);
  row.time("paused", progress.paused, 0);
  row.amount("anchor", progress.anchor);
  row.time("lingered", progress.lingered, 0);
  row.object("laneNode", progress.laneNode, IdList::LaneNodes);
  row.amount("laneCostToGo", progress.laneCostToGo);
  row.time("looksForLaneAt", progress.looksForLaneAt);
}

void describeTurn(RowLayout& row, const Turn& turn) {
  row.choice("stage", turn.stage, Turn::Stage::Trapped);
  row.integer("strait", turn.entrance.strait, noIndex);
  row.amount("point", turn.entrance.point);
  row.unit("side", turn.entrance.side);
  row.time("hemmedInAt", turn.hemmedInAt);
  row.time("since", turn.since);
  row.time("enteredAt", turn.enteredAt);
}

void describeJamPart(RowLayout& row, const JamPart& part) {
  row.deadline("heldSince", part.heldSince);
  row.time("heldAt", part.heldAt);
  row.choice("blocker", part.blocker, Blocker::Walker);
  row.time("asksStandersUntil", part.asksStandersUntil);
  row.time("wedged", part.wedged, 0);
  row.number("slimness", part.slimness, 0, 0.9);
  row.time("steeredAt", part.steeredAt);
  row.rate("wanted", part.wanted);
  row.time("askedAt", part.askedAt);
  row.time("gaveWayAt", part.gaveWayAt);
  row.flag("isAway", part.isAway);
  row.amount("home", part.home);
  row.nested("turn", part.turn, describeTurn);
}

void describeWayRound(RowLayout& row, const WayRound& way) {
  row.amount("bends", way.bends);
  row.integer("count", way.count, 0, static_cast<int>(way.bends.size()));
}

void describeGlide(RowLayout& row, const Glide& glide) {
  row.choice("stage", glide.stage, RideStage::Alighting);
  row.time("start", glide.start, 0);
  row.deadline("end", glide.end);
  row.amount("from", glide.from);
  row.amount("to", glide.to);
  row.unit("facing", glide.facing);
  row.navPoint("landing", glide.landing);
}

void describeMark(RowLayout& row, const Mark& mark) {
  row.navPoint("spot", mark.spot);
  row.unit("facing", mark.facing);
  row.flag("runs", mark.runs);
  row.flag("needsRoute", mark.needsRoute);
}

void describeStumble(RowLayout& row, const Stumble& stumble) {
  row.bits("agent", stumble.agent);
  row.time("since", stumble.since);
  row.number("push", stumble.push, -10, 10);
  row.integer("player", stumble.player, noIndex);
  row.flag("falls", stumble.falls);
}

/// Returns the ground that is still under a point, if any. A new bake shifts edges a little.
NavPoint groundUnder(const Simulation& sim, Vec3 position) {
  const NavPoint ground = sim.navMesh.snap(position);
  const Vec3 offset = ground.position - position;
  const bool isUnder =
      ground.isValid() && glm::length(flat(offset)) < 0.3F && std::abs(offset.y) < 0.5F;
  return isUnder ? ground : NavPoint{position};
}

/// Keeps an agent on its link or seat, or returns false if it has none or no place to land.
bool keepGliding(Simulation& sim, AgentIndex agent) {
  if (tripOf(sim, agent).lane == noIndex && seatUseOf(sim, agent).occupied == noIndex) {
    return false;
  }
  MotionState& own = ownMotion(sim);
  NavPoint& landing = changePlan(sim.agents, own.glides, agent).landing;
  if (!landing.isValid()) {
    landing = sim.navMesh.snap(landing.position);
  }
  if (!own.bodies[agent].point.isValid()) {
    own.bodies[agent].point.polygon = landing.polygon;
  }
  return landing.isValid();
}

/// Leaves the body's point invalid when it has no ground where it stands.
void mendBody(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  MotionState& own = ownMotion(sim);
  Body& body = own.bodies[agent];
  own.mobilities[agent] = mobilityFor(sim, agent);
  body.radius = sim.archetypeOf(agent).avoidOtherRadius * (1 - jamPartOf(sim, agent).slimness);
  if (Turn& turn = own.jamParts[agent].turn; !restore.isSameNavMesh ||
                                             turn.entrance.strait == noIndex ||
                                             turn.entrance.strait >= sim.layout.straits.count()) {
    turn = {};
  }
  if (body.movementMode == MovementMode::Carried && keepGliding(sim, agent)) {
    return;
  }
  if (isCarried(sim, agent) || glideOf(sim, agent).stage != RideStage::None) {
    cancelTrip(sim, agent);
    forgetOccupiedSeat(sim, agent);
    if (!own.glides.empty()) {
      changePlan(sim.agents, own.glides, agent) = {};
    }
  }

  if (isTaken(sim, agent)) {
    body.point.polygon = body.point.isValid()
                             ? body.point.polygon
                             : sim.navMesh.nearest(body.point.position, 1e9F).polygon;
    return;
  }
  const MovementMode mode = own.mobilities[agent].mode;
  const bool hasNewMode = std::exchange(body.movementMode, mode) != mode;
  if (body.point.isValid() && !hasNewMode) {
    return;
  }
  restore.haveWaysChanged = true;
  body.leeway = 0;
  body.point = groundUnder(sim, body.point.position);
}

void mendTarget(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const Target& saved = targetOf(sim, agent);
  const Index goal = saved.routeGoal;
  NavPoint spot = saved.spot;
  bool isSound = !restore.isLost(saved.routeGoal) &&
                 (goal == noIndex || sim.layout.routeGoals[goal].isValid());
  if (!restore.isSameNavMesh && (goal != noIndex || saved.approach != Approach::Stand)) {
    spot = groundUnder(sim, spot.position);
  }
  if (isSound && spot.isValid() && goal != noIndex && restore.haveWaysChanged) {
    isSound = canWalkStraight(sim.graphOf(agent), sim.layout.routeGoals[goal], spot);
  }
  const bool isUnset = goal == noIndex && saved.approach == Approach::Stand && !spot.isValid();
  if (!isUnset && (!isSound || !spot.isValid())) {
    changePlan(sim.agents, ownMotion(sim).targets, agent) = {};
    resetProgress(sim, agent);
  } else if (restore.haveWaysChanged) {
    changePlan(sim.agents, ownMotion(sim).targets, agent).spot = spot;
    resetProgress(sim, agent);
  }
}

/// A behaviour sets another mark for an agent who has lost its own, or ends.
void mendMark(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const bool isSound = hasMark(sim, agent) && !isCarried(sim, agent) && !restore.haveWaysChanged;
  const Mark& mark = markOf(sim, agent);
  const bool isBlank = !hasMark(sim, agent) && !mark.runs && mark.facing == Vec2(0);
  if (!isSound && !isBlank) {
    changePlan(sim.agents, ownMotion(sim).marks, agent) = {};
    resetProgress(sim, agent);
  }
}

}  // namespace

void declareMotion(Simulation& sim) {
  MotionState& own = ownMotion(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("motion", 1);
  tables.perAgent("bodies", own.bodies, describeBody);
  tables.perAgent("mobilities", own.mobilities,
                  [](RowLayout& row, const Mobility& mobility) { row.derived(mobility); });
  tables.perAgent("stances", own.stances, describeStance);
  tables.perAgent("targets", own.targets, describeTarget);
  tables.perAgent("progress", own.progress, describeProgress);
  tables.perAgent("jamParts", own.jamParts, describeJamPart);
  tables.perAgent("waysRound", own.waysRound, describeWayRound);
  if (!sim.layout.linkLanes.empty() || !sim.layout.seats.empty()) {
    tables.perAgent("glides", own.glides, describeGlide);
  }
  if (sim.layout.hasMarks) {
    tables.perAgent("marks", own.marks, describeMark);
  }
  tables.list("stumbles", own.stumbles, describeStumble);
}

void mendMotion(Simulation& sim, RestoreContext& restore) {
  std::vector<AgentIndex> groundless;
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    mendBody(sim, restore, agent);
    if (!bodyOf(sim, agent).point.isValid()) {
      restore.report(RestoreChange::Kind::Moved, agent);
      groundless.push_back(agent);
    }
  });
  moveToNearestGround(sim, groundless);
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    mendTarget(sim, restore, agent);
    mendMark(sim, restore, agent);
  });
}

}  // namespace throng
