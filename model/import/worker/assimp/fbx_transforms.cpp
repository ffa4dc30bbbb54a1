#include "model/import/worker/assimp/fbx_transforms.h"

#include <assimp/version.h>

#include "model/import/worker/assimp/assimp_math.h"

namespace throng::inline model {
namespace {

constexpr std::string_view chainMark = "_$AssimpFbx$_";
constexpr std::array factorOrder = {
    "Translation",  "RotationOffset", "RotationPivot",        "PreRotation",
    "Rotation",     "PostRotation",   "RotationPivotInverse", "ScalingOffset",
    "ScalingPivot", "Scaling",        "ScalingPivotInverse"};

/// Returns the factor that a node of a chain stands for, or an empty text for a real node.
std::string_view factorOf(std::string_view name) {
  const std::size_t mark = name.rfind(chainMark);
  return mark == std::string_view::npos ? "" : name.substr(mark + chainMark.size());
}

/// A bone's offset should be relative to the scene transform of its mesh's node. Assimp 5.4 uses
/// the local transform of the node above that node's chain instead.
void repairBoneOffsets(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parentPlace,
                       const aiMatrix4x4& used, std::set<unsigned>& repaired) {
  const std::string_view factor = factorOf(node.mName.C_Str());
  const aiMatrix4x4 place =
      factor.starts_with("Geometric") ? parentPlace : parentPlace * node.mTransformation;
  for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
    if (index < scene.mNumMeshes && repaired.insert(index).second) {
      const aiMesh& mesh = *scene.mMeshes[index];
      for (aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        bone->mOffsetMatrix *= aiMatrix4x4(used).Inverse() * place;
      }
    }
  }
  const bool endsChain =
      factor.empty() || (factor.starts_with("Geometric") && factor.ends_with("Inverse"));
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    repairBoneOffsets(scene, *child, place, endsChain ? node.mTransformation : used, repaired);
  }
}

}  // namespace

FbxChain readChain(const aiNode& top, const std::set<std::string>& animated) {
  FbxChain chain{&top};
  std::map<std::string_view, aiMatrix4x4> factors;
  for (; chain.node->mNumChildren == 1 && !factorOf(chain.node->mName.C_Str()).empty();
       chain.node = chain.node->mChildren[0]) {
    const std::string_view factor = factorOf(chain.node->mName.C_Str());
    factors[factor] = chain.node->mTransformation;
    if (factor.starts_with("Geometric")) {
      chain.geometric *= toGlm(chain.node->mTransformation);
    }
  }
  if (factors.empty()) {
    return chain;
  }
  // Assimp leaves out a factor that is neutral at rest, unless the last clip animates it.
  for (const char* factor : factorOrder) {
    const std::string name = chain.node->mName.C_Str() + std::string(chainMark) + factor;
    if (factors.contains(factor) || animated.contains(name)) {
      chain.pivots.push_back({.name = name,
                              .local = toGlm(factors[factor]),
                              .rest = Trs::of(toGlm(factors[factor])),
                              .kind = SourceNode::Kind::Pivot});
    }
  }
  return chain;
}

std::span<aiNode* const> realChildrenOf(const aiNode& node) {
  const std::span children(node.mChildren, node.mNumChildren);
  const std::string_view factor = children.size() == 1 ? factorOf(children[0]->mName.C_Str()) : "";
  return factor.starts_with("Geometric") && factor.ends_with("Inverse")
             ? realChildrenOf(*children[0])
             : children;
}

void correctForPivots(SourceAnimation& animation, const SourceScene& scene) {
  std::map<Index, NodeTracks> stilled;
  for (auto& [node, tracks] : animation.tracks) {
    // A post-rotation applies inverted. Assimp does that for the rest pose, and not for keys.
    if (scene.nodes[node].kind == SourceNode::Kind::Pivot) {
      if (factorOf(scene.nodes[node].name) == "PostRotation") {
        std::ranges::transform(tracks.rotation.values, tracks.rotation.values.begin(),
                               [](glm::quat key) { return glm::conjugate(key); });
      }
      continue;
    }
    // Keys on a real node hold its whole transform, so its pivots must add nothing.
    for (Index pivot = scene.nodes[node].parent; pivot != scene.ownerOf(node);
         pivot = scene.nodes[pivot].parent) {
      stilled[pivot] = {{{0}, {Vec3(0)}}, {{0}, {Trs().rotation}}, {{0}, {Vec3(1)}}};
      if (factorOf(scene.nodes[pivot].name) == "PostRotation") {
        const glm::quat inverse = scene.nodes[pivot].rest.rotation;
        for (glm::quat& key : tracks.rotation.values) {
          key = key * inverse * inverse;
        }
      }
    }
  }
  animation.tracks.merge(stilled);
}

void matchOlderAssimp(const aiScene& scene) {
  if (std::pair(aiGetVersionMajor(), aiGetVersionMinor()) >= std::pair(5U, 4U)) {
    // Assimp has put the file's axes in the root node.
    scene.mRootNode->mTransformation = aiMatrix4x4();
    std::set<unsigned> repaired;
    repairBoneOffsets(scene, *scene.mRootNode, {}, {}, repaired);
  }
}

void readAxes(const aiMetadata& settings, SourceScene& scene) {
  const auto axisOf = [&](const std::string& name) {
    int axis = 0;
    int sign = 1;
    settings.Get(name, axis);
    settings.Get(name + "Sign", sign);
    return glm::mat3(sign < 0 ? -1.0F : 1.0F)[std::clamp(axis, 0, 2)];
  };
  const Vec3 up = axisOf("UpAxis");
  Vec3 right = axisOf("CoordAxis");
  Vec3 front = axisOf("FrontAxis");
  // A file that gives only its up axis can leave two axes the same.
  if (glm::dot(glm::cross(right, up), front) == 0) {
    right = up.x == 0 ? Vec3(1, 0, 0) : Vec3(0, -up.x, 0);
    front = glm::cross(right, up);
  }
  scene.isZUp = up.z != 0;
  const glm::mat3 axes = scene.isZUp ? glm::mat3(right, -front, up) : glm::mat3(right, up, front);
  // The unit is in centimetres, and its type depends on Assimp's version.
  double asDouble = 0;
  float asFloat = 0;
  const bool hasUnit =
      settings.Get("UnitScaleFactor", asDouble) || settings.Get("UnitScaleFactor", asFloat);
  scene.toMetres =
      glm::transpose(axes) * (hasUnit ? static_cast<float>((asDouble + asFloat) / 100) : 1);
}

}  // namespace throng::inline model
