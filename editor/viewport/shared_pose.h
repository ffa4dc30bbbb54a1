#pragma once

#include "simcore/pack/pack.h"
#include "simcore/world/agent_view.h"

namespace throng {

constexpr float sharedPosesASecond = 20;

/// The moment of a clip that can stand for a small figure's pose, so that others can use it too.
/// Its weight is 0 when none can. `pixels` is the figure's height.
ClipTime sharedPoseOf(const Pack& pack, const AgentView& agent, float pixels, float ahead);

}  // namespace throng
