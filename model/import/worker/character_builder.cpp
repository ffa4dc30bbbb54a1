#include "model/import/worker/character_builder.h"

#include <glm/gtc/matrix_inverse.hpp>

#include "model/geometry/shape.h"
#include "model/import/worker/scene/refusal.h"
#include "model/import/worker/skeleton.h"
#include "model/io/limits.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Checks the limits before any clip is sampled, since clips take memory for every bone.
void checkCharacterSize(const SourceScene& scene, const SceneSkeleton& skeleton) {
  if (skeleton.bones().size() > limit::bones) {
    throw Refusal("it has " + std::to_string(skeleton.bones().size()) +
                  " bones, and the limit is " + std::to_string(limit::bones));
  }
  for (const SourceAnimation& animation : scene.animations) {
    if (!(secondsOf(animation) <= limit::clipSeconds)) {
      throw Refusal("its clip " + inQuotes(animation.name) + " is longer than the limit of " +
                    std::to_string(limit::clipSeconds) + " s");
    }
  }
}

/// Gives a vertex its four heaviest bones. One that has no weights follows its node.
void weigh(SkinVertex& vertex, std::vector<JointWeight> weights, const SourcePart& part, Index node,
           const SceneSkeleton& skeleton) {
  const auto boneOf = [&](Index own) {
    return static_cast<float>(std::max(skeleton.boneOf(own), 0));
  };
  if (weights.empty()) {
    vertex.bones.x = boneOf(node);
    return;
  }
  std::ranges::stable_sort(weights, std::greater(), &JointWeight::weight);
  for (int rank = 0; rank < std::min<int>(4, static_cast<int>(weights.size())); ++rank) {
    vertex.bones[rank] = boneOf(part.joints[weights[rank].joint].node);
    vertex.weights[rank] = weights[rank].weight;
  }
  vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
}

Vec3 unitOrUp(Vec3 vector) {
  const Vec3 unit = glm::normalize(vector);
  return std::isfinite(unit.x + unit.y + unit.z) ? unit : Vec3(0, 1, 0);
}

/// Gives each triangle corners of its own, with its normal.
void shadeFlat(std::vector<SkinVertex>& vertices, std::vector<std::uint32_t>& indices) {
  std::vector<SkinVertex> corners;
  corners.reserve(indices.size());
  for (std::uint32_t& index : indices) {
    corners.push_back(vertices[std::exchange(index, static_cast<std::uint32_t>(corners.size()))]);
  }
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const SkinVertex* own = &corners[at - at % 3];
    corners[at].normal =
        unitOrUp(vectorAreaOf({own[0].position, own[1].position, own[2].position}));
  }
  vertices = std::move(corners);
}

void addCopy(Submesh& submesh, const SourcePart& part, const glm::mat4& placement, Index node,
             const SceneSkeleton& skeleton) {
  const SourceMesh& mesh = *part.mesh;
  const auto skinning = skinningOf(part, placement, node, skeleton.restTransforms());
  std::vector<SkinVertex> vertices(mesh.positions.size());
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    SkinVertex& vertex = vertices[index];
    vertex.position = transformPoint(skinning[index], mesh.positions[index]);
    vertex.color = mesh.material.color * (mesh.colors.empty() ? Vec3(1) : mesh.colors[index]);
    vertex.uv = mesh.uvs.empty() ? Vec2(0) : mesh.uvs[index];
    if (!mesh.normals.empty()) {
      vertex.normal =
          unitOrUp(glm::inverseTranspose(glm::mat3(skinning[index])) * mesh.normals[index]);
    }
    weigh(vertex, part.joints.empty() ? std::vector<JointWeight>() : mesh.weights[index], part,
          node, skeleton);
  }
  const bool isMirrored = glm::determinant(glm::mat3(skinning.back())) < 0;
  std::vector<std::uint32_t> indices = mesh.indices;
  for (std::size_t at = 0; isMirrored && at < indices.size(); at += 3) {
    std::swap(indices[at + 1], indices[at + 2]);
  }
  if (mesh.normals.empty()) {
    shadeFlat(vertices, indices);
  }
  for (const std::uint32_t index : indices) {
    submesh.indices.push_back(static_cast<std::uint32_t>(submesh.vertices.size()) + index);
  }
  submesh.vertices.insert(submesh.vertices.end(), vertices.begin(), vertices.end());
}

bool isSaneCharacter(const ImportedCharacter& imported) {
  const auto isNear = [](const auto& thing) { return glm::length(thing.position) < 1e5F; };
  return std::ranges::all_of(imported.bones, isNear) &&
         std::ranges::all_of(imported.submeshes,
                             [&](const Submesh& submesh) {
                               return std::ranges::all_of(submesh.vertices, isNear);
                             }) &&
         std::ranges::all_of(imported.recordings, [&](const SampledMotion& recording) {
           return std::ranges::all_of(recording.keys, isNear);
         });
}

}  // namespace

ImportedCharacter buildCharacter(const SourceScene& scene, bool isCapture) {
  const SceneSkeleton skeleton(scene);
  checkCharacterSize(scene, skeleton);
  ImportedCharacter imported{
      .bones = skeleton.bones(), .hasSkeleton = !skeleton.bones().empty(), .isCapture = isCapture};
  imported.bones.resize(std::max<std::size_t>(imported.bones.size(), 1), {"root"});
  for (Index node = 0; node < std::ssize(scene.nodes) && !isCapture; ++node) {
    for (const SourcePart& part : scene.nodes[node].parts) {
      if (part.isCollider || part.mesh->material.isInvisible) {
        continue;
      }
      const SourceMaterial& material = part.mesh->material;
      Submesh& submesh =
          imported.submeshes.emplace_back(Submesh{.texture = material.texture,
                                                  .isDoubleSided = material.isDoubleSided,
                                                  .material = material.name,
                                                  .mesh = scene.nodes[node].name});
      for (const glm::mat4& placement : part.placements) {
        addCopy(submesh, part, placement, node, skeleton);
      }
    }
  }
  for (std::size_t index = 0; imported.hasSkeleton && index < scene.animations.size(); ++index) {
    imported.recordings.push_back(skeleton.record(scene.animations[index]));
  }
  if (imported.submeshes.empty() && imported.recordings.empty()) {
    throw Refusal("it holds no triangles and no clips");
  }
  if (!isSaneCharacter(imported)) {
    throw Refusal("some of its positions are over 100 km away, or not numbers");
  }
  return imported;
}

}  // namespace throng::inline model
