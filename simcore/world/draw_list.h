#pragma once

#include <functional>
#include <optional>

#include "simcore/anim/mix.h"
#include "simcore/base/frustum.h"
#include "simcore/base/rays.h"
#include "simcore/crowd/agent_handle.h"

namespace throng {

struct DrawnAgent;
struct Simulation;

struct DrawRequest {
  static constexpr std::size_t lodCount = 3;

  Vec3 eye{0};
  std::optional<Frustum> frustum;  ///< With none, the camera sees all round.
  float farthest = miss;
  float margin = 0;  ///< Those who are this many metres out of view are listed too.
  float ahead = 0;   ///< The seconds since the last step.
  std::size_t most = SIZE_MAX;
  // For each LOD but the last: the metres at which it ends, and the most who have it.
  std::array<float, lodCount - 1> lodDistances{12, 40};
  std::array<std::size_t, lodCount - 1> lodBudgets{SIZE_MAX, SIZE_MAX};
  /// Called on any thread, with a few at a time of those who fit.
  std::function<void(std::span<const DrawnAgent>)> put;
};

/// An agent as an instance to draw.
struct DrawnAgent {
  AgentId id = 0;
  std::uint32_t rank = 0;  ///< 0 for the nearest.
  glm::mat3 axes{1};       ///< Its left, up and forward, each times its scale.
  Vec3 position{0};
  Index archetype = noIndex;
  std::uint32_t look = 0;
  std::uint32_t lod = 0;
  bool isTaken = false;
  std::array<ClipTime, 2> clips;  ///< The two that show most. Their weights add up to 1.
};

/// Working memory, which is kept so that a steady frame allocates nothing.
struct DrawList {
  std::vector<std::uint32_t> ranks;
  std::vector<std::uint32_t> starts;
};

/// Returns how many agents are in view, with those who did not fit.
std::size_t fillDrawList(const Simulation& sim, const DrawRequest& request, DrawList& list);

}  // namespace throng
