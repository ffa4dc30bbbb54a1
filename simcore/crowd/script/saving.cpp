#include "simcore/crowd/script/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeSignal(RowLayout& row, const Signal& signal) {
  row.object("node", signal.node, IdList::Nodes);
  row.integer("output", signal.output, 0);
  row.bits("agent", signal.agent);
}

void describeTimer(RowLayout& row, const Timer& timer) {
  row.object("node", timer.node, IdList::Nodes);
  row.bits("agent", timer.agent);
  row.deadline("due", timer.due);
}

void describePlayerInVolume(RowLayout& row, const PlayerInVolume& entry) {
  row.integer("player", entry.player, 0);
  row.object("volume", entry.volume, IdList::Volumes);
}

void declareSwitches(StateTables& tables, const std::string& name, Switches& switches) {
  const auto declare = [&](const char* kind, std::vector<Bool>& rows, IdList objects) {
    tables.perObject((name + "." + kind).c_str(), rows, objects,
                     [](RowLayout& row, const Bool& flag) { row.flag("isEnabled", flag); });
  };
  declare("destinations", switches.destinations, IdList::Destinations);
  declare("queuePoints", switches.queuePoints, IdList::QueuePoints);
  declare("volumes", switches.volumes, IdList::Volumes);
  declare("links", switches.links, IdList::Links);
}

Switches switchesInPack(const Pack& pack) {
  const auto of = []<class T>(const std::vector<T>& objects) {
    std::vector<Bool> switches(objects.size());
    std::ranges::transform(objects, switches.begin(), &T::isEnabled);
    return switches;
  };
  return {of(pack.destinations), of(pack.queuePoints), of(pack.volumes), of(pack.links)};
}

/// Where a patch has changed a switch, the patch wins. Elsewhere the saved switch stands.
void mendSwitches(Simulation& sim, RestoreContext& restore) {
  ScriptState& own = ownScript(sim);
  const Switches patched = switchesInPack(sim.pack);
  for (const auto kind :
       {&Switches::destinations, &Switches::queuePoints, &Switches::volumes, &Switches::links}) {
    for (std::size_t index = 0; index < (patched.*kind).size(); ++index) {
      if ((patched.*kind)[index] != (own.switchesAtStart.*kind)[index]) {
        (own.switches.*kind)[index] = (patched.*kind)[index];
        restore.haveWaysChanged = true;
      }
    }
  }
  own.switchesAtStart = patched;
  sim.navigation.follow(own.switches);
}

}  // namespace

void startScript(Simulation& sim) {
  ScriptState& own = ownScript(sim);
  own.switches = own.switchesAtStart = switchesInPack(sim.pack);
  own.broadcasts.resize(sim.pack.nodes.size());
  own.counts.resize(sim.pack.nodes.size());
  for (const LevelVariable& variable : sim.pack.settings.variables) {
    own.variables.push_back({variable.value, variable.value});
  }
}

void declareScript(Simulation& sim) {
  ScriptState& own = ownScript(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("script", 1);
  tables.list("signals", own.signals, describeSignal);
  tables.list("timers", own.timers, describeTimer);
  declareSwitches(tables, "switches", own.switches);
  declareSwitches(tables, "switchesAtStart", own.switchesAtStart);
  tables.memories("agentsInVolumes", own.agentsInVolumes, IdList::Volumes);
  tables.list("playersInVolumes", own.playersInVolumes, describePlayerInVolume);
  tables.perObject("variables", own.variables, IdList::Variables,
                   [](RowLayout& row, const Variable& variable) {
                     row.amount("value", variable.value);
                     row.amount("atStart", variable.atStart);
                   });
  tables.perObject(
      "counts", own.counts, IdList::Nodes,
      [](RowLayout& row, const std::int32_t& count) { row.integer("count", count, 0); });
  tables.single("clock", own.hoursAhead,
                [](RowLayout& row, const float& hours) { row.number("hoursAhead", hours, 0, 24); });
}

void mendScript(Simulation& sim, RestoreContext& restore) {
  ScriptState& own = ownScript(sim);
  const auto lacksOutput = [&](Index node, Index output) {
    return node == noIndex || !isIndexOf(output, sim.pack.nodes[node].type->outputs);
  };
  std::erase_if(own.signals,
                [&](const Signal& signal) { return lacksOutput(signal.node, signal.output); });
  std::erase_if(own.timers, [&](const Timer& timer) { return lacksOutput(timer.node, 0); });
  std::erase_if(own.playersInVolumes,
                [](const PlayerInVolume& entry) { return entry.volume == noIndex; });
  mendSwitches(sim, restore);
  for (std::size_t index = 0; index < own.variables.size(); ++index) {
    if (const float patched = sim.pack.settings.variables[index].value;
        patched != own.variables[index].atStart) {
      own.variables[index] = {patched, patched};
    }
  }
}

}  // namespace throng
