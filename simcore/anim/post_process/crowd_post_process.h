#pragma once

#include <map>
#include <memory>

#include "simcore/anim/pose_blender.h"
#include "simcore/anim/post_process/input.h"
#include "simcore/base/parallel.h"

namespace throng {

class PosePostProcess;

/// Runs the pose post-process for one viewer of one run. It holds the state that poses keep between
/// frames, only for the agents that are being posed. A world never reads it.
class CrowdPostProcess {
 public:
  struct PostProcessInput {
    const AnimatedAgent* agent = nullptr;
    PostProcessRequest request;
    std::span<BoneMatrix> matrices;  ///< One for each of the agent's bones.
  };

  CrowdPostProcess();
  CrowdPostProcess(CrowdPostProcess&& other) noexcept;
  CrowdPostProcess& operator=(CrowdPostProcess&& other) noexcept;
  ~CrowdPostProcess();

  /// Poses the subjects. No agent may be listed twice. The thread count does not affect the poses.
  void pose(const PostProcessFrame& frame, std::span<const PostProcessInput> subjects,
            const ParallelFor& parallelFor = {});
  /// Drops all state. Call it after a scrub, a restore or a change of assets.
  void forget();

  /// These return results from the last frame in which the agent was post-processed.
  std::optional<Vec3> eyesOf(const AnimatedAgent& agent) const;
  Index matchedClipOf(const AnimatedAgent& agent) const;

 private:
  /// An agent's number and its look. The look tells apart agents from runs with different seeds.
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  std::map<Key, std::unique_ptr<PosePostProcess>> agents_;
  std::vector<PosePostProcess*> posed_;
};

}  // namespace throng
