#include "model/import/worker/skeleton.h"

#include "model/import/worker/unique_names.h"

namespace throng::inline model {
namespace {

/// Converts a matrix to a joint, dropping its scale and any mirroring.
Joint jointOf(const glm::mat4& matrix) {
  const Vec3 x = glm::normalize(Vec3(matrix[0]));
  const Vec3 z = glm::normalize(glm::cross(x, Vec3(matrix[1])));
  const Quat rotation = glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
  return {std::isfinite(glm::length(rotation)) ? rotation : Quat(1, 0, 0, 0), Vec3(matrix[3])};
}

/// Returns the times of the first and last keys. The first need not be 0. A lone key, which only
/// sets a constant, does not count.
std::pair<double, double> spanOf(const SourceAnimation& animation) {
  double first = INFINITY;
  double last = -INFINITY;
  for (const auto& [node, tracks] : animation.tracks) {
    for (const auto* times : {&tracks.translation.times, &tracks.rotation.times}) {
      if (times->size() > 1) {
        first = std::min(first, times->front());
        last = std::max(last, times->back());
      }
    }
  }
  return first < last ? std::pair(first, last) : std::pair(0.0, 0.0);
}

}  // namespace

double secondsOf(const SourceAnimation& animation) {
  const auto [first, last] = spanOf(animation);
  return std::max<double>(last - first, 1 / SampledMotion::framesASecond);
}

SceneSkeleton::SceneSkeleton(const SourceScene& scene)
    : scene_(scene),
      top_(rotationAbout(0, scene.isZUp ? -90 : 0) * scene.toMetres),
      rest_(scene.restTransforms(top_)) {
  std::vector<bool> moves(scene.nodes.size());
  for (const SourceAnimation& animation : scene.animations) {
    for (const auto& [node, tracks] : animation.tracks) {
      moves[node] = true;
    }
  }
  std::vector<bool> hasChildren(scene.nodes.size());
  for (std::size_t index = 1; index < scene.nodes.size(); ++index) {
    hasChildren[scene.nodes[index].parent] = true;
  }
  UniqueNames names;
  for (Index index = 0; index < std::ssize(scene.nodes); ++index) {
    const SourceNode& node = scene.nodes[index];
    const Index above = index > 0 ? boneOfNode_[node.parent] : noIndex;
    moves[index] = moves[index] || node.kind == SourceNode::Kind::Bone ||
                   (index > 0 && scene.nodes[node.parent].kind == SourceNode::Kind::Pivot &&
                    moves[node.parent]);
    const bool isSkinnedMesh =
        !node.parts.empty() && !hasChildren[index] && !node.parts.front().joints.empty();
    // Sockets, and bones in the middle of a chain, may weight no vertex.
    const bool isBone = node.kind != SourceNode::Kind::Pivot && !isSkinnedMesh &&
                        (moves[index] || (above != noIndex && node.parts.empty()));
    boneOfNode_.push_back(isBone ? static_cast<Index>(bones_.size()) : above);
    if (isBone) {
      const Joint rest = jointOf(rest_[index]);
      bones_.push_back({names.take(node.name), above, rest.position, rest.rotation});
      nodeOfBone_.push_back(index);
    }
  }
}

SampledMotion SceneSkeleton::record(const SourceAnimation& animation) const {
  const double first = spanOf(animation).first;
  const double seconds = secondsOf(animation);
  const auto spans = static_cast<int>(std::lround(seconds * SampledMotion::framesASecond));
  SampledMotion recording{animation.name, static_cast<float>(seconds)};
  std::vector<glm::mat4> placed(scene_.nodes.size());
  for (int frame = 0; frame <= spans; ++frame) {
    const double time = first + seconds * frame / spans;
    std::ranges::transform(scene_.nodes, placed.begin(), &SourceNode::local);
    for (const auto& [node, tracks] : animation.tracks) {
      const Trs& rest = scene_.nodes[node].rest;
      placed[node] = Trs{tracks.translation.at(time, rest.translation),
                         tracks.rotation.at(time, rest.rotation), tracks.scale.at(time, rest.scale)}
                         .matrix();
    }
    for (std::size_t index = 0; index < placed.size(); ++index) {
      placed[index] = (index > 0 ? placed[scene_.nodes[index].parent] : top_) * placed[index];
    }
    for (const Index node : nodeOfBone_) {
      recording.keys.push_back(jointOf(placed[node]));
    }
  }
  return recording;
}

}  // namespace throng::inline model
