#include "simcore/audit/audit.h"
#include "simcore/audit/ranges.h"
#include "simcore/spawn/intake.h"

namespace throng {

using namespace audit;

namespace {

bool isSound(const Pack& pack, const SourceState& source, std::span<const Index> agentLists) {
  Entries entries;
  for (const Index list : agentLists) {
    if (!isInOrNone(list, pack.agentLists)) {
      return false;
    }
    addEntries(pack, list, entries);
  }
  return isInOrNone(source.nextEntry, entries) && areFinite(source.credit) &&
         areCounts(source.spawned, source.age, source.alive);
}

bool areSourcesSound(const Pack& pack, const WorldState& state) {
  for (std::size_t index = 0; index < state.spawners.size(); ++index) {
    if (!isSound(pack, state.spawners[index], {&pack.spawners[index].agentList.index, 1})) {
      return false;
    }
  }
  const PopulationState& population = state.population;
  const bool hasStarted = population.source.isRunning || population.source.alive > 0;
  return isSound(pack, state.guests, {}) &&
         isSound(pack, population.source, population.agentLists) &&
         (isIn(population.manager, pack.managers) ||
          (population.manager == noIndex && !hasStarted));
}

bool isSound(const Pack& pack, const ScriptState& script) {
  const auto hasOutput = [&](Index node, Index output) {
    return isIn(node, pack.nodes) && isIn(output, pack.nodes[node].type->outputs);
  };
  const auto isSignal = [&](const Signal& signal) { return hasOutput(signal.node, signal.output); };
  const auto isTimer = [&](const Timer& timer) { return hasOutput(timer.node, 0); };
  const auto isAlarm = [&](const Alarm& alarm) {
    return isInOrNone(alarm.node, pack.nodes) && areFinite(alarm.position) && alarm.radius >= 0;
  };
  return std::ranges::all_of(script.signals, isSignal) &&
         std::ranges::all_of(script.timers, isTimer) && std::ranges::all_of(script.alarms, isAlarm);
}

bool areLinksSound(const PlaceStates& places) {
  const auto isLink = [](const LinkState& link) {
    return areCounts(link.riders[0], link.riders[1], link.batch, link.turnedAt, link.busyAt);
  };
  const auto isTransit = [](const TransitState& transit) {
    return areCounts(transit.nextDeparture, transit.nextArrival);
  };
  return std::ranges::all_of(places.links, isLink) &&
         std::ranges::all_of(places.transits, isTransit);
}

bool isPlayer(const PlayerState& player) {
  return areFinite(player.position, player.velocity, player.yaw, player.fieldOfView,
                   player.eyeHeight);
}

bool isObstacle(const Obstacle& obstacle) {
  return areFinite(obstacle.position) && areModest(obstacle.velocity, obstacle.height) &&
         isBetween(obstacle.radius, 0.01F, 100);
}

}  // namespace

std::string_view auditSurroundings(const Simulation& world, const WorldState& state) {
  return firstFault({
      {areSourcesSound(world.pack, state), "a source of agents"},
      {isSound(world.pack, state.script), "the script"},
      {areLinksSound(state.places), "a link"},
      {std::ranges::all_of(state.players, isPlayer), "a player"},
      {std::ranges::all_of(state.obstacles, isObstacle), "an obstacle"},
  });
}

}  // namespace throng
