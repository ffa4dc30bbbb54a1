#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeTrip(RowLayout& row, const Trip& trip) {
  row.object("lane", trip.lane, IdList::LinkLanes);
  row.time("departs", trip.departs);
  row.time("arrives", trip.arrives);
  row.object("clip", trip.clip, IdList::Clips);
}

void describePlaceInLine(RowLayout& row, const PlaceInLine& place) {
  row.integer("rank", place.rank, noIndex);
}

void describeLinkTraffic(RowLayout& row, const LinkTraffic& traffic) {
  row.integer("riders", traffic.riders, 0, mostAgents);
  row.integer("batch", traffic.batch, 0);
  row.flag("isBack", traffic.isBack);
  row.time("turnedAt", traffic.turnedAt);
  row.time("busyAt", traffic.busyAt);
}

void describeLaneTraffic(RowLayout& row, const LaneTraffic& traffic) {
  row.time("nextDeparture", traffic.nextDeparture);
  row.time("nextArrival", traffic.nextArrival);
  row.integer("lineLength", traffic.lineLength, 0, mostAgents);
  row.flag("isHeld", traffic.isHeld);
}

void mendTrip(Simulation& sim, RestoreContext& restore, AgentIndex agent) {
  const Trip& trip = tripOf(sim, agent);
  const RideStage stage = glideOf(sim, agent).stage;
  const bool isLinkStage =
      (stage >= RideStage::Boarding && stage <= RideStage::Along) || stage == RideStage::Alighting;
  if (restore.isLost(trip.lane)) {
    if (isCarried(sim, agent)) {
      restore.report(RestoreChange::Kind::LostLink, agent, restore.lostId(trip.lane));
    }
    restore.haveWaysChanged = true;
    cancelTrip(sim, agent);
  } else if (trip.lane != noIndex && isCarried(sim, agent) && !isLinkStage) {
    cancelTrip(sim, agent);
  } else if (isInLine(sim, agent) && (trip.lane == noIndex || isCarried(sim, agent))) {
    ownLinks(sim).places[agent] = {};
  }
}

}  // namespace

void startLinks(Simulation& sim) {
  LinkState& own = ownLinks(sim);
  own.links.resize(sim.pack.links.size());
  own.lanes.resize(sim.layout.linkLanes.size());
  own.lines.resize(sim.layout.linkLanes.size());
}

void declareLinks(Simulation& sim) {
  LinkState& own = ownLinks(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("links", 1);
  if (!sim.layout.linkLanes.empty()) {
    tables.perAgent("trips", own.trips, describeTrip);
    tables.perAgent("places", own.places, describePlaceInLine);
  }
  tables.perObject("traffic", own.links, IdList::Links, describeLinkTraffic);
  tables.perObject("lanes", own.lanes, IdList::LinkLanes, describeLaneTraffic);
}

void mendLinks(Simulation& sim, RestoreContext& restore) {
  LinkState& own = ownLinks(sim);
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    mendTrip(sim, restore, agent);
    if (sim.agents.isAlive(agent) && isInLine(sim, agent)) {
      own.lines[tripOf(sim, agent).lane].push_back(agent);
    }
  });
  for (std::vector<AgentIndex>& line : own.lines) {
    std::ranges::stable_sort(line, {}, [&](AgentIndex agent) { return placeInLineOf(sim, agent); });
  }
}

}  // namespace throng
