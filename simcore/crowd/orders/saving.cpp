#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeOrder(RowLayout& row, const Order& order) {
  row.choice("kind", order.kind, Command::Take);
  row.flag("owesKind", order.owesKind);
  row.flag("owesFace", order.owesFace);
  row.flag("owesBehavior", order.owesBehavior);
  row.navPoint("spot", order.spot);
  row.flag("hasFocus", order.hasFocus);
  row.amount("focus", order.focus);
  row.time("since", order.since);
  row.flag("wasMoved", order.wasMoved);
  row.bits("leader", order.leader);
  row.integer("player", order.player, noIndex);
  row.number("distance", order.distance, 0, 1000);
  row.object("destination", order.destination, IdList::Destinations);
}

void mendOrder(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  Order& order = ownOrders(sim).orders[agent];
  const bool isAlive = sim.agents.isAlive(agent);
  const bool isWalk =
      order.kind == Command::GoTo || order.kind == Command::Stop || order.kind == Command::Follow;
  if (isTaken(sim, agent) && order.kind == Command::Take && (!isAlive || isDirected(sim, agent))) {
    order.focus =
        order.hasFocus && std::abs(glm::length(order.focus) - 1) < 0.01F ? order.focus : Vec3(0);
    return;
  }
  if (isTaken(sim, agent)) {
    putDown(sim, agent, sim.navMesh.nearest(positionOf(sim, agent), 1e9F));
  }
  if (isAlive && isWalk && isDirected(sim, agent)) {
    if (!restore.isSameNavMesh && order.kind == Command::GoTo) {
      order.spot = sim.navMesh.snapMarker(order.spot.position);
    }
    return;
  }
  if (order.kind != Command::None) {
    order = {};
  }
  if (isAlive && isDirected(sim, agent)) {
    setBodyGroup(sim, agent, 0);
    resumeGoal(sim, agent, noIndex);
  }
}

}  // namespace

void declareOrders(Simulation& sim) {
  OrderState& own = ownOrders(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("orders", 1);
  tables.perAgent("orders", own.orders, describeOrder);
  tables.perAgent("paces", own.paces, [](RowLayout& row, const OrderedPace& pace) {
    row.number("given", pace.given, 0, 20);
    row.number("toKeepUp", pace.toKeepUp, 0, 1000);
  });
  tables.perAgent("userData", own.userData,
                  [](RowLayout& row, const std::uint64_t& value) { row.bits("value", value); });
  tables.single("use", own.isInUse,
                [](RowLayout& row, const Bool& flag) { row.flag("isInUse", flag); });
}

void mendOrders(Simulation& sim, RestoreContext& restore) {
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    mendOrder(sim, restore, agent);
    if (orderOf(sim, agent).kind != Command::None) {
      ownOrders(sim).isInUse = true;
    }
  });
}

}  // namespace throng
