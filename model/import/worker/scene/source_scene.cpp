#include "model/import/worker/scene/source_scene.h"

#include <glm/gtc/matrix_transform.hpp>

namespace throng::inline model {

Trs Trs::of(const glm::mat4& matrix) {
  const glm::mat3 axes(matrix);
  const Vec3 scale = Vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) *
                     (glm::determinant(axes) < 0 ? -1.0F : 1.0F);
  const glm::quat rotation =
      glm::quat_cast(glm::mat3(axes[0] / scale.x, axes[1] / scale.y, axes[2] / scale.z));
  return {Vec3(matrix[3]), std::isfinite(glm::length(rotation)) ? rotation : Trs().rotation, scale};
}

glm::mat4 Trs::matrix() const {
  return glm::translate(glm::mat4(1), translation) *
         glm::scale(glm::mat4_cast(glm::normalize(rotation)), scale);
}

std::vector<glm::mat4> SourceScene::restTransforms(const glm::mat4& top) const {
  std::vector<glm::mat4> transforms;
  transforms.reserve(nodes.size());
  for (const SourceNode& node : nodes) {
    transforms.push_back((node.parent == noIndex ? top : transforms[node.parent]) * node.local);
  }
  return transforms;
}

Index SourceScene::ownerOf(Index node) const {
  Index above = nodes[node].parent;
  while (above != noIndex && nodes[above].kind == SourceNode::Kind::Pivot) {
    above = nodes[above].parent;
  }
  return above;
}

std::vector<glm::mat4> skinningOf(const SourcePart& part, const glm::mat4& placement, Index node,
                                  std::span<const glm::mat4> restTransforms) {
  std::vector<glm::mat4> joints;
  joints.reserve(part.joints.size());
  for (const SkinJoint& joint : part.joints) {
    joints.push_back(restTransforms[joint.node] * joint.inverseBind * placement);
  }
  std::vector transforms(part.mesh->positions.size(), restTransforms[node] * placement);
  for (std::size_t vertex = 0; !joints.empty() && vertex < transforms.size(); ++vertex) {
    glm::mat4 sum(0);
    float total = 0;
    for (const auto& [joint, weight] : part.mesh->weights[vertex]) {
      sum += joints[joint] * weight;
      total += weight;
    }
    if (total > 0) {
      transforms[vertex] = sum / total;
    }
  }
  return transforms;
}

}  // namespace throng::inline model
