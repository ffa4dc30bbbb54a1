#include "simcore/anim/pose_blender.h"

#include <cmath>

namespace throng {
namespace {

float presenceAt(const Layer& layer, std::size_t bone) {
  return layer.mask.empty() ? layer.presence : layer.presence * layer.mask[bone];
}

}  // namespace

void PoseBlender::pose(const Rig& rig, const Mix& mix, std::span<BoneMatrix> matrices,
                       Bones which) {
  skipsFixedPositions_ = true;
  blend(rig, mix, which, {});
  chain(rig, mix.shift, matrices);
}

void PoseBlender::pose(const Rig& rig, const Mix& mix, std::vector<Joint>& joints,
                       std::span<const Joint> locomotion) {
  skipsFixedPositions_ = false;
  locomotionShares_.assign(rig.bones.size(), 0);
  blend(rig, mix, Bones::All, locomotion);
  joints.resize(joints_.size());
  for (std::size_t bone = 0; bone < joints.size(); ++bone) {
    const Index parent = rig.bones[bone].parent;
    const Joint own{glm::normalize(joints_[bone].rotation), joints_[bone].position};
    joints[bone] = parent == noIndex ? own : joints[parent] * own;
  }
}

void PoseBlender::blend(const Rig& rig, const Mix& mix, Bones which,
                        std::span<const Joint> locomotion) {
  const std::size_t count = rig.bones.size();
  joints_.assign(count, {Quat(0, 0, 0, 0), Vec3(0)});
  shares_.resize(count);
  unclaimed_.assign(count, 1);
  for (std::size_t bone = 0; which == Bones::Main && bone < count; ++bone) {
    if (rig.bones[bone].isMinor) {
      unclaimed_[bone] = 0;
      joints_[bone] = rig.referenceOf(static_cast<Index>(bone));
    }
  }
  for (std::size_t rank = mix.layers().size(); rank-- > 0;) {
    if (!takeShare(mix.layers(), rank)) {
      continue;
    }
    if (!locomotion.empty() && mix.layers()[rank].isLocomotion) {
      addLocomotion(rig, locomotion);
      continue;
    }
    for (const ClipTime& clip : mix.layers()[rank].clips) {
      addClip(rig, clip);
    }
  }
  shares_.swap(unclaimed_);
  addClip(rig, {.weight = 1});
}

bool PoseBlender::takeShare(std::span<const Layer> layers, std::size_t rank) {
  const Layer& layer = layers[rank];
  for (std::size_t bone = 0; bone < shares_.size(); ++bone) {
    shares_[bone] = unclaimed_[bone] * presenceAt(layer, bone);
  }
  std::array<float, Mix::capacity> rivalries{};
  for (std::size_t lower = 0; lower < rank; ++lower) {
    rivalries[lower] = competingPriority(layers[lower].priority, layer.priority);
  }
  const bool hasRivals = rank > 0 && rivalries[rank - 1] > 0;
  bool shows = false;
  for (std::size_t bone = 0; bone < shares_.size(); ++bone) {
    if (hasRivals) {
      float total = layer.priority;
      for (std::size_t lower = 0; lower < rank; ++lower) {
        total += rivalries[lower] * presenceAt(layers[lower], bone);
      }
      shares_[bone] *= layer.priority / total;
    }
    unclaimed_[bone] -= shares_[bone];
    shows |= shares_[bone] > 0;
  }
  return shows;
}

inline void PoseBlender::addJoint(std::size_t bone, const Joint& joint, float weight) {
  Joint& sum = joints_[bone];
  sum.rotation += joint.rotation * std::copysign(weight, glm::dot(sum.rotation, joint.rotation));
  sum.position += joint.position * weight;
}

void PoseBlender::addLocomotion(const Rig& rig, std::span<const Joint> locomotion) {
  for (std::size_t bone = 0; bone < joints_.size(); ++bone) {
    const Index parent = rig.bones[bone].parent;
    addJoint(
        bone,
        parent == noIndex ? locomotion[bone] : relativeTo(locomotion[parent], locomotion[bone]),
        shares_[bone]);
    locomotionShares_[bone] += shares_[bone];
  }
}

void PoseBlender::addClip(const Rig& rig, const ClipTime& clip) {
  const std::size_t count = joints_.size();
  if (clip.weight <= 0) {
    return;
  }
  if (clip.clip == noIndex) {
    for (std::size_t bone = 0; bone < count; ++bone) {
      if (shares_[bone] > 0) {
        addJoint(bone, rig.referenceOf(static_cast<Index>(bone)), shares_[bone] * clip.weight);
      }
    }
    return;
  }
  const Clip& source = rig.clips[clip.clip];
  const std::size_t spans = source.keys.size() / count - 1;
  const float frame =
      std::clamp(clip.time / source.duration, 0.0F, 1.0F) * static_cast<float>(spans);
  const std::size_t before = std::min(static_cast<std::size_t>(frame), spans - 1);
  const float after = frame - static_cast<float>(before);
  const Joint* keys = &source.keys[before * count];
  for (std::size_t bone = 0; bone < count; ++bone) {
    if (shares_[bone] > 0) {
      const Joint& from = keys[bone];
      const Joint& to = keys[bone + count];
      const float weight = shares_[bone] * clip.weight;
      Joint& sum = joints_[bone];
      const float signedWeight = std::copysign(weight, glm::dot(sum.rotation, from.rotation));
      sum.rotation +=
          from.rotation * (signedWeight * (1 - after)) + to.rotation * (signedWeight * after);
      if (!skipsFixedPositions_ || rig.bones[bone].mayTranslate) {
        sum.position += (from.position + (to.position - from.position) * after) * weight;
      }
    }
  }
}

void PoseBlender::chain(const Rig& rig, Vec2 shift, std::span<BoneMatrix> matrices) {
  // This is a loop of its own, so that no bone waits for its parent's square root.
  for (Joint& joint : joints_) {
    joint.rotation *= 1 / std::sqrt(glm::dot(joint.rotation, joint.rotation) + 1e-12F);
  }
  for (std::size_t index = 0; index < joints_.size(); ++index) {
    const Bone& bone = rig.bones[index];
    Joint& joint = joints_[index];
    if (bone.parent == noIndex) {
      joint.position = (bone.mayTranslate ? joint.position : bone.position) + atHeight(shift, 0);
    } else {
      joint.rotation = joints_[bone.parent].rotation * joint.rotation;
      joint.position = movedBy(
          matrices[bone.parent],
          bone.mayTranslate ? rig.bones[bone.parent].position + joint.position : bone.position);
    }
    matrices[index] = matrixOf(bone, joint);
  }
}

BoneMatrix matrixOn(const RigSocket& socket, const BoneMatrix& bone, Vec3 scale) {
  const glm::mat3 turn = glm::mat3_cast(socket.place.rotation);
  const glm::mat4 place(glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0),
                        glm::vec4(turn[2] * scale.z, 0), glm::vec4(socket.place.position, 1));
  return glm::transpose(place) * bone;
}

}  // namespace throng
