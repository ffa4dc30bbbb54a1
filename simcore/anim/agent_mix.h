#pragma once

#include "simcore/anim/animated_agent.h"
#include "simcore/anim/mix.h"

namespace throng {

/// Returns everything that an agent is playing, as layers of its rig's clips. `ahead` is the
/// seconds from the tick to a frame that falls between ticks, and may be negative.
Mix mixOf(const AnimAssets& assets, const AnimatedAgent& agent, float ahead = 0);

/// Returns the one clip that stands for the mix of a distant agent who only walks, runs or stands.
ClipTime roughClipOf(const AnimSet& animSet, const LocomotionState& gait, std::uint32_t look,
                     float age, float ahead);

}  // namespace throng
