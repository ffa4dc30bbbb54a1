#pragma once

#include <unordered_map>

#include "editor/preview/preview.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/figure.h"
#include "model/cast/cast.h"
#include "simcore/closeup/close_ups.h"

namespace throng {

/// Turns a frame into posed figures. Those out of view are left out, and near ones get close-ups.
/// Small ones get a coarser mesh and fewer bones, and share poses.
class Stager {
 public:
  /// `detail` is 1 for full quality, and less for less.
  explicit Stager(float detail, ParallelFor parallelFor = threadPool())
      : detail_(detail), parallelFor_(std::move(parallelFor)) {}

  /// With a painter, each figure is all of the one sRGB colour that it gives.
  void setPainter(std::function<Vec3(const AgentView&)> painter) { painter_ = std::move(painter); }

  /// A sum of `Step`s.
  void setSkipped(std::uint32_t steps) {
    skipped_ = steps;
    closeUps_.forget();
  }
  /// The camera is in the head of the agent with this number, or with 0 in nobody's.
  void setFirstPerson(std::uint32_t number) { firstPerson_ = number; }
  const CloseUps& closeUps() const { return closeUps_; }
  /// In the level, at `ahead`, with its head as it was last posed.
  Vec3 eyesOf(const Pack& pack, const AgentView& agent, float ahead) const;

  /// `ahead` is the seconds from the frame's tick to the moment to show.
  const Troupe& stage(const Frame& frame, const Cast& cast, const Camera& camera, float ahead);
  /// As it was last staged.
  const Troupe& troupe() const { return troupe_; }

 private:
  /// An archetype, as it is drawn.
  struct Costume {
    SkinPtr skin;
    std::vector<std::optional<Mount>> sockets;  ///< For each set of attachments.
  };

  struct Role {
    bool isInView = false;
    bool ownsPose = true;          ///< If not, another agent makes it.
    std::optional<float> closeUp;  ///< Its distance, if it is near enough for one.
    std::size_t level = 0;
    bool isSpeck = false;
    ClipTime sharedPose;  ///< With a weight of 0, it has a pose of its own.
    Figure figure;
  };

  struct Prop {
    const Mount* socket;
    Vec3 scale;
    std::size_t firstBone;
    std::size_t matrix;
  };

  void castRoles(const Frame& frame, const Camera& camera, float ahead);
  void lineUp(const Frame& frame, const Cast& cast);
  void addProps(const Archetype& archetype, const Costume& costume, std::uint32_t look,
                const Role& role, const Cast& cast);
  void pose(const Frame& frame, float ahead);
  void poseCloseUps(const Frame& frame, const Camera& camera, float ahead);
  std::span<BoneMatrix> matricesOf(const Frame& frame, std::size_t agent);
  void addPlayers(const Frame& frame, const Cast& cast, float ahead);

  float detail_;
  ParallelFor parallelFor_;
  std::function<Vec3(const AgentView&)> painter_;
  std::uint32_t skipped_ = 0;
  std::uint32_t firstPerson_ = 0;
  PackPtr pack_;  ///< That the close-ups are of.
  CloseUps closeUps_;
  Troupe troupe_;
  std::vector<Costume> costumes_;
  std::vector<Role> roles_;
  std::vector<Prop> props_;
  std::size_t matrixCount_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> sharedPoses_;
};

}  // namespace throng
