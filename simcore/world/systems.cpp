#include "simcore/world/systems.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {
namespace {

void describeClock(RowLayout& row, const Clock& clock) {
  row.derived(clock.seed);
  row.time("tick", clock.tick, 0);
  row.time("startTick", clock.startTick, 0);
}

}  // namespace

void declareSystems(Simulation& sim) {
  sim.tables.beginSystem("world", 1);
  sim.tables.single<Clock>("clock", sim, describeClock);
  // The agents come first, because an index into an archetype's clips needs the archetype.
  sim.agents.declare(sim.tables);
  declareAnimation(sim);
  declareBehaviors(sim);
  declareDestinations(sim);
  declareGroups(sim);
  declareLifecycle(sim);
  declareLinks(sim);
  declareMotion(sim);
  declareObstacles(sim);
  declareOrders(sim);
  declarePlayers(sim);
  declareQueues(sim);
  declareScenes(sim);
  declareScript(sim);
  declareSeats(sim);
  declareSpawning(sim);
  declareStimuli(sim);
  declareVehicles(sim);
}

void startSystems(Simulation& sim, std::uint64_t seed) {
  static_cast<WorldState&>(sim) = {};
  sim.seed = seed;
  sim.startTick = sim.ticksIn(sim.pack.settings.preRoll);
  startDestinations(sim);
  startLinks(sim);
  startQueues(sim);
  startScript(sim);
  startSeats(sim);
  startSpawning(sim);
  startVehicles(sim);
  movePlayers(sim);
}

// Each mend relies on those before it.
Status mendSystems(Simulation& sim, RestoreContext& restore) {
  // Who is there.
  if (!sim.agents.mend(sim.tables, restore)) {
    return Error{"the saved world is malformed: its list of agents is not possible"};
  }
  mendLifecycle(sim, restore);
  mendGroups(sim, restore);
  mendSpawning(sim, restore);
  mendScript(sim, restore);
  mendObstacles(sim, restore);
  // Where they are.
  mendVehicles(sim);
  mendLinks(sim, restore);
  mendOccupiedSeats(sim, restore);
  mendMotion(sim, restore);
  // What they hold.
  mendClaims(sim, restore);
  mendClaimedSeats(sim, restore);
  mendQueues(sim, restore);
  // What they are doing.
  mendOrders(sim, restore);
  mendGoals(sim, restore);
  mendStimuli(sim, restore);
  mendBehaviors(sim, restore);
  mendScenes(sim, restore);
  mendAnimation(sim, restore);
  return {};
}

}  // namespace throng
