#pragma once

namespace throng {

struct Simulation;

/// Lets each agent take its decisions for this tick: first its behaviour's, and then its goal's.
/// Agents compete for places, so they decide one at a time, oldest first.
void decideForAgents(Simulation& sim);

}  // namespace throng
