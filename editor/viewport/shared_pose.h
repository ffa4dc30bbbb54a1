#pragma once

#include "simcore/pack/pack.h"
#include "simcore/world/agent_view.h"

namespace throng::inline editor {

constexpr float sharedPosesASecond = 20;

/// Returns a clip and a rounded time that approximate a small figure's pose, so that others can
/// share it. The weight is 0 if there is none. `pixels` is the figure's height.
ClipTime sharedPoseOf(const Pack& pack, const AgentView& agent, float pixels, float ahead);

}  // namespace throng::inline editor
