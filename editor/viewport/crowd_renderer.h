#pragma once

#include <unordered_map>

#include "editor/preview/preview.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/figure.h"
#include "model/character_set/character_set.h"
#include "simcore/anim/post_process/crowd_post_process.h"

namespace throng::inline editor {

/// Turns a frame into posed figures. Agents out of view are culled, and near ones get the pose
/// post-process. Small ones get a coarser LOD and fewer bones, and share poses.
class CrowdRenderer {
 public:
  /// `lodBias` is 1 for full quality, and less for coarser LODs.
  explicit CrowdRenderer(float lodBias, ParallelFor parallelFor = threadPool())
      : lodBias_(lodBias), parallelFor_(std::move(parallelFor)) {}

  /// Sets a function that gives each agent's whole figure a single sRGB colour.
  void setPainter(std::function<Vec3(const AgentView&)> painter) { painter_ = std::move(painter); }

  /// Sets the steps to skip, as a sum of `PostProcessStep`s.
  void setSkipped(std::uint32_t steps) {
    skipped_ = steps;
    postProcess_.forget();
  }
  /// Sets the number of the agent that the camera looks out of, or 0 for none.
  void setFirstPerson(std::uint32_t number) { firstPerson_ = number; }
  const CrowdPostProcess& postProcess() const { return postProcess_; }
  /// Returns the world position of the agent's eyes at `ahead`, using its last head pose.
  Vec3 eyesOf(const Pack& pack, const AgentView& agent, float ahead) const;

  /// `ahead` is the seconds from the frame's tick to the moment to show.
  const InstanceBatches& stage(const Frame& frame, const CharacterSet& characterSet,
                               const Camera& camera, float ahead);
  /// Returns the result of the last call to `stage`.
  const InstanceBatches& instanceBatches() const { return instanceBatches_; }

 private:
  /// A piece of an archetype's mesh, and its batch at each LOD once that is known.
  struct Garment {
    Piece piece;
    std::array<Index, Skin::lodCount> batches{noIndex, noIndex, noIndex};
  };

  /// An archetype's garments, for each of its builds.
  using Costume = std::vector<std::vector<Garment>>;

  struct AgentDrawState {
    bool isInView = false;
    bool ownsPose = true;          ///< If false, another agent computes the shared pose.
    std::optional<float> closeUp;  ///< The distance, if near enough for the post-process.
    std::size_t level = 0;
    bool isSpeck = false;
    ClipTime sharedPose;  ///< A weight of 0 means that the pose is not shared.
    FigureInstance figure;
  };

  struct Prop {
    const WornProp* worn;
    std::size_t firstBone;
    std::size_t matrix;
  };

  void assignRoles(const Frame& frame, const Camera& camera, float ahead);
  void lineUp(const Frame& frame, const CharacterSet& characterSet);
  void gatherCostumes(const Pack& pack, const CharacterSet& characterSet);
  void dress(const Wardrobe& wardrobe, Costume& costume, std::uint32_t look,
             const AgentDrawState& role);
  void addProps(const AnimSet& animSet, std::uint32_t look, const AgentDrawState& role,
                const CharacterSet& characterSet);
  void pose(const Frame& frame, float ahead);
  void poseCloseUps(const Frame& frame, const Camera& camera, float ahead);
  std::span<BoneMatrix> matricesOf(const Frame& frame, std::size_t agent);
  void addVehicles(const Frame& frame, const CharacterSet& characterSet, float ahead);
  void addPlayers(const Frame& frame, const CharacterSet& characterSet, float ahead);

  float lodBias_;
  ParallelFor parallelFor_;
  std::function<Vec3(const AgentView&)> painter_;
  std::uint32_t skipped_ = 0;
  std::uint32_t firstPerson_ = 0;
  PackPtr pack_;  ///< The pack that the post-process state belongs to.
  CrowdPostProcess postProcess_;
  InstanceBatches instanceBatches_;
  std::vector<Costume> costumes_;
  std::vector<AgentDrawState> roles_;
  std::vector<Prop> props_;
  std::size_t matrixCount_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> sharedPoses_;
};

}  // namespace throng::inline editor
