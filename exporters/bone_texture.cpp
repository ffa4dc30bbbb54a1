#include "exporters/bone_texture.h"

#include "simcore/anim/pose_blender.h"

namespace throng::inline exporters {
namespace {

/// The greatest texture height that graphics cards support.
constexpr int mostRows = 16384;

using Pose = std::vector<BoneMatrix>;

Pose poseAt(const Rig& rig, Index clip, float share) {
  Mix mix;
  mix.add({{ClipTime{clip, clip != noIndex ? rig.clips[clip].duration * share : 0, 1}}});
  Pose pose(rig.bones.size());
  PoseBlender().pose(rig, mix, pose);
  return pose;
}

/// Returns the most metres by which a blend of two neighbouring rows misses the pose between them.
float blendingErrorOf(const Rig& rig, Index clip, int spans) {
  constexpr float fleshRadius = 0.15F;
  const auto at = [&](double row) { return poseAt(rig, clip, static_cast<float>(row / spans)); };
  float worst = 0;
  for (int span = 0; span < spans; ++span) {
    const std::array poses = {at(span), at(span + 0.5), at(span + 1)};
    for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
      const BoneMatrix miss = (poses[0][bone] + poses[2][bone]) / 2.0F - poses[1][bone];
      for (int axis = 0; axis < 3; ++axis) {
        const Vec3 point = rig.bones[bone].position + glm::mat3(fleshRadius)[axis];
        worst = std::max(worst, glm::length(movedBy(miss, point)));
      }
    }
  }
  return worst;
}

}  // namespace

Result<std::vector<int>> rowsOfClips(const Rig& rig) {
  constexpr float tolerance = 0.001F;
  constexpr int mostRowsForFrame = 8;
  std::vector<int> rows;
  int room = mostRows - 1;
  for (const Clip& clip : rig.clips) {
    room -= rows.emplace_back(static_cast<int>(clip.keys.size() / rig.bones.size()));
  }
  if (room < 0) {
    return Error{"its clips have more than the " + std::to_string(mostRows) +
                 " frames that a texture can hold"};
  }
  for (Index clip = 0; clip < std::ssize(rows); ++clip) {
    const int spans = rows[clip] - 1;
    // The error falls with the square of the number of rows.
    const int wanted = static_cast<int>(std::sqrt(blendingErrorOf(rig, clip, spans) / tolerance));
    const int extra = spans * std::min({wanted, mostRowsForFrame - 1, room / spans});
    rows[clip] += extra;
    room -= extra;
  }
  return rows;
}

std::vector<glm::vec4> boneTexelsOf(const Rig& rig, std::span<const int> rows, const Axes& axes) {
  std::vector<glm::vec4> texels;
  const auto addRow = [&](Index clip, float share) {
    for (const BoneMatrix& own : poseAt(rig, clip, share)) {
      const BoneMatrix matrix = axes.modelMatrix(own);
      texels.insert(texels.end(), {matrix[0], matrix[1], matrix[2]});
    }
  };
  addRow(noIndex, 0);
  for (Index clip = 0; clip < std::ssize(rows); ++clip) {
    for (int row = 0; row < rows[clip]; ++row) {
      addRow(clip, static_cast<float>(row) / static_cast<float>(rows[clip] - 1));
    }
  }
  return texels;
}

}  // namespace throng::inline exporters
