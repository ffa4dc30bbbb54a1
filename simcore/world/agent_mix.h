#pragma once

#include "simcore/pack/pack.h"
#include "simcore/world/agent_view.h"

namespace throng {

/// All that an agent is playing, as clips of `pack.repertoires[agent.archetype].rig`. `ahead` is
/// for a frame that falls between ticks: a part of a tick in seconds, which may be negative.
Mix mixOf(const Pack& pack, const AgentView& agent, float ahead = 0);

}  // namespace throng
