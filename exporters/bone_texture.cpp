#include "exporters/bone_texture.h"

#include <numeric>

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

/// Returns, for each bone, the points that it moves farthest: those of its skin, or else of a prop.
std::vector<std::vector<Vec3>> extremesOf(const Rig& rig, const std::vector<Submesh>& mesh) {
  constexpr float propRadius = 0.15F;
  std::vector<Bounds> bounds(rig.bones.size());
  for (const Submesh& submesh : mesh) {
    for (const SkinVertex& vertex : submesh.vertices) {
      bounds[static_cast<std::size_t>(vertex.bones.x)].include(vertex.position);
    }
  }
  std::vector<std::vector<Vec3>> extremes(rig.bones.size());
  for (std::size_t bone = 0; bone < bounds.size(); ++bone) {
    for (int axis = 0;
         axis < 3 && bounds[bone].isEmpty() && rig.bones[bone].part != BodyPart::Ignore; ++axis) {
      extremes[bone].push_back(rig.bones[bone].position + glm::mat3(propRadius)[axis]);
    }
    for (int face = 0; face < 6 && !bounds[bone].isEmpty(); ++face) {
      extremes[bone].emplace_back(bounds[bone].centre())[face / 2] =
          (face % 2 == 0 ? bounds[bone].low : bounds[bone].high)[face / 2];
    }
  }
  return extremes;
}

/// Returns the most metres by which a blend of two neighbouring rows misses the pose between them.
float blendingErrorOf(const Rig& rig, std::span<const std::vector<Vec3>> extremes, Index clip,
                      int spans) {
  const auto at = [&](double row) { return poseAt(rig, clip, static_cast<float>(row / spans)); };
  float worst = 0;
  for (int span = 0; span < spans; ++span) {
    const std::array poses = {at(span), at(span + 0.5), at(span + 1)};
    for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
      const BoneMatrix miss = (poses[0][bone] + poses[2][bone]) / 2.0F - poses[1][bone];
      for (const Vec3 point : extremes[bone]) {
        worst = std::max(worst, glm::length(movedBy(miss, point)));
      }
    }
  }
  return worst;
}

}  // namespace

Result<std::vector<int>> rowsOfClips(const Rig& rig, const std::vector<Submesh>& mesh) {
  constexpr float finestTolerance = 0.001F;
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
  const std::vector<std::vector<Vec3>> extremes = extremesOf(rig, mesh);
  std::vector<float> errors(rows.size());
  for (Index clip = 0; clip < std::ssize(rows); ++clip) {
    errors[clip] = blendingErrorOf(rig, extremes, clip, rows[clip] - 1);
  }
  // Where there is too little room, every clip gives up the same accuracy.
  std::vector<int> extras(rows.size());
  float tolerance = finestTolerance;
  do {
    for (std::size_t clip = 0; clip < rows.size(); ++clip) {
      // The error falls with the square of the number of rows.
      const float wanted = std::sqrt(errors[clip] / tolerance);
      extras[clip] = (rows[clip] - 1) * static_cast<int>(std::fmin(wanted, mostRowsForFrame - 1));
    }
    tolerance *= 1.03F;
  } while (std::reduce(extras.begin(), extras.end()) > room && std::isfinite(tolerance));
  std::ranges::transform(rows, extras, rows.begin(), std::plus());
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
