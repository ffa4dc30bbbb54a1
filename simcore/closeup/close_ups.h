#pragma once

#include <map>
#include <memory>

#include "simcore/anim/poser.h"
#include "simcore/base/parallel.h"
#include "simcore/closeup/shot.h"

namespace throng {

class CloseUp;

/// The close-ups of one viewer of one run. It holds all that a pose carries from frame to frame,
/// for only the agents that are being posed. A world never reads it.
class CloseUps {
 public:
  struct Subject {
    const AgentView* agent = nullptr;
    CloseUpRequest request;
    std::span<BoneMatrix> matrices;  ///< One for each of its bones.
  };

  CloseUps();
  CloseUps(CloseUps&& other) noexcept;
  CloseUps& operator=(CloseUps&& other) noexcept;
  ~CloseUps();

  /// No agent may be there twice. The poses are the same on any number of threads.
  void pose(const Moment& moment, std::span<const Subject> subjects,
            const ParallelFor& parallelFor = {});
  /// For a scrub, a restore, or another pack.
  void forget();

  /// These are as of the agent's last close-up.
  std::optional<Vec3> eyesOf(const AgentView& agent) const;
  Index matchedClipOf(const AgentView& agent) const;

 private:
  /// An agent's number and its look, which tells those of different seeds apart.
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  std::map<Key, std::unique_ptr<CloseUp>> agents_;
  std::vector<CloseUp*> posed_;
};

}  // namespace throng
