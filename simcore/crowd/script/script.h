#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The level's script: its nodes and wires, the switches that it sets, and the volumes it watches.

inline const Switches& switchesOf(const Simulation& sim) {
  return sim.script->switches;
}

/// Returns the time of day, from 0 up to 24.
float hourOf(const Simulation& sim);
/// Moves the clock. The hours that it passes over fire no nodes.
void setHour(Simulation& sim, float hour);
void setVariable(Simulation& sim, Index variable, float value);
/// Tests a condition over the clock, the variables and an agent, who may be `noIndex`.
bool conditionHolds(const Simulation& sim, AgentIndex agent, std::string_view condition);

/// What goes into a script node.
struct Message {
  Index node = noIndex;
  std::string_view input;
  AgentHandle agent;
};

/// Sends something out of a node, at the start of the next tick.
void sendSignal(Simulation& sim, Index node, std::string_view output, AgentIndex agent = noIndex);
/// Delivers a message, and all that follows from it in this tick.
void sendMessage(Simulation& sim, const Message& message);
/// Fires the `OnGameEvent` nodes that wait for this name.
void fireGameEvent(Simulation& sim, std::string_view name, AgentHandle agent);
/// Switches the destination, queue point, link or volume that has this id, if there is one.
void setEnabled(Simulation& sim, std::string_view id, bool isEnabled);

/// Carries the last tick's signals, and those of timers that have run out, along their wires.
void runScript(Simulation& sim);
/// Brings gates, routes and queues into line with the switches, and the agents with those.
void followSwitches(Simulation& sim);
/// Hurts those who are in pain volumes, and signals who has entered a volume that is watched.
void applyVolumes(Simulation& sim);

void startScript(Simulation& sim);
void declareScript(Simulation& sim);
/// Drops what belonged to nodes that have gone, and takes up the switches that a patch has changed.
void mendScript(Simulation& sim, RestoreContext& restore);

}  // namespace throng
