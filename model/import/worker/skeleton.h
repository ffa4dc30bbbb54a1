#pragma once

#include "model/import/imported_character.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Which of a scene's nodes are bones, and how they move. All is in metres, with Y up.
class SceneSkeleton {
 public:
  explicit SceneSkeleton(const SourceScene& scene);

  /// Empty when nothing is skinned or animated.
  const std::vector<Bone>& bones() const { return bones_; }
  /// Returns a node's own bone, or else that of its nearest ancestor, or else `noIndex`.
  Index boneOf(Index node) const { return boneOfNode_[node]; }
  std::span<const glm::mat4> restTransforms() const { return rest_; }

  SampledMotion record(const SourceAnimation& animation) const;

 private:
  const SourceScene& scene_;
  glm::mat4 top_;
  std::vector<glm::mat4> rest_;
  std::vector<Bone> bones_;
  std::vector<Index> nodeOfBone_;
  std::vector<Index> boneOfNode_;
};

/// Returns an animation's duration, which is at least one frame.
double secondsOf(const SourceAnimation& animation);

}  // namespace throng::inline model
